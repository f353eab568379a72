// The pack's files: which are open, which have changed, and saving them.

import { button, counted, fill, find, make, part, worded } from "./dom.js";
import { Editor } from "./editor.js";
import { Refusal, ask, coalesced } from "./server.js";

/** @typedef {{editor: Editor, saved: string, version: string | null}} Opened A new file has no version. */

const chooser = find("file", HTMLSelectElement);
const saveButton = find("save", HTMLButtonElement);

/** Fires `change` when the pack may act differently, and `save` when files were written. */
export const packEvents = new EventTarget();

/** @type {Map<string, Opened>} */
const opened = new Map();
/** @type {PackInfo} */
let pack;
/** @type {Problem[]} */
let problems = [];
let current = "";

/** @param {Opened} file */
const isChanged = (file) => file.version === null || file.editor.area.value !== file.saved;
const changed = () => [...opened].filter(([, file]) => isChanged(file));

export const unsaved = () => Object.fromEntries(changed().map(([path, file]) => [path, file.editor.area.value]));

export function packChanged() {
  drawBar();
  packEvents.dispatchEvent(new Event("change"));
}

function drawBar() {
  const dirty = new Set(changed().map(([path]) => path));
  const paths = [...new Set([...pack.files, ...opened.keys()])];
  const labels = paths.map((path) => (dirty.has(path) ? `${path} •` : path));
  if (labels.join() !== [...chooser.options].map((option) => option.text).join()) {
    fill(chooser, paths.map((path, at) => new Option(labels[at], path)));
  }
  chooser.value = current;
  saveButton.disabled = !pack.folder || !dirty.size;
  part("saved").textContent = dirty.size ? `${counted(dirty.size, "file")} not saved` : pack.folder && "Saved";
}

/** @param {string} path @param {string} text @param {string | null} version */
function add(path, text, version) {
  if (!opened.has(path)) opened.set(path, { editor: new Editor(path, text, packChanged), saved: text, version });
}

/** Shows a file, and in it a line. @param {string} path @param {number} [line] */
export async function show(path, line) {
  if (!opened.has(path)) {
    const { text, version } = await ask("open", { path });
    add(path, text, version);
  }
  current = path;
  for (const [own, { editor }] of opened) editor.area.hidden = own !== path;
  drawBar();
  markProblems();
  if (line) opened.get(path)?.editor.reveal(line);
}

/** A link that shows a place in the editor. @param {Place} place */
export function linkTo({ file, line }, label = `${file.split("/").at(-1)}:${line}`) {
  return Object.assign(button(label, () => show(file, line), "link"), { title: `${file}:${line}` });
}

function markProblems() {
  const editor = opened.get(current)?.editor;
  if (!editor) return;
  editor.problems = problems.filter((problem) => problem.file === current);
  editor.draw();
}

/** @param {Problem[]} all */
export function showProblems(all) {
  problems = all;
  markProblems();
  fill(part("problems"), all.map((problem) => {
    const item = make("li", problem.severity, linkTo(problem),
      make("b", "", ...worded(problem.message)), make("div", "quiet", ...worded(problem.hint)));
    item.addEventListener("click", () => show(problem.file, problem.line));
    return item;
  }));
}

/** @param {string} path @param {Opened} file */
async function reload(path, file, { keepsEdits = false } = {}) {
  const { text, version } = await ask("open", { path });
  if (keepsEdits && (version === file.version || isChanged(file))) return;
  Object.assign(file, { saved: text, version });
  file.editor.replace(text);
}

/** @param {string} path @param {Opened} file @param {string} message */
function offerWaysOut(path, file, message) {
  const download = () => {
    const href = URL.createObjectURL(new Blob([file.editor.area.value]));
    Object.assign(make("a", ""), { href, download: path.split("/").at(-1) }).click();
  };
  const discard = async () => {
    await reload(path, file);
    part("conflict").hidden = true;
    packChanged();
  };
  fill(part("conflict"), [`${message}.`, button("Download my version", download), button("Load the disk's", discard)]);
  part("conflict").hidden = false;
}

/** Saves every changed file. It fails if any is left unsaved. */
export async function saveAll() {
  try {
    for (const [path, file] of changed()) {
      const text = file.editor.area.value;
      const { version } = await ask("save", { path, text, version: file.version }).catch((error) => {
        if (error instanceof Refusal && error.status === 409) offerWaysOut(path, file, error.message);
        throw error;
      });
      Object.assign(file, { saved: text, version });
    }
    part("conflict").hidden = true;
  } finally {
    drawBar();
    packEvents.dispatchEvent(new Event("save"));
  }
}

/** Takes up what another program has saved, in the files that have no edits here. */
export async function followDisk() {
  await Promise.allSettled([...opened].map(([path, file]) => reload(path, file, { keepsEdits: true })));
  packChanged();
}

async function createFile() {
  const name = prompt("A name that ends in .rules or .lex, or in .txt for a sample", "mine.rules")?.trim();
  if (!name) return;
  const folders = { rules: `rules/${pack.language}`, lex: `lexicons/${pack.language}`, txt: `snapshots/${pack.language}/samples` };
  const folder = Object.entries(folders).find(([extension]) => name.endsWith(`.${extension}`));
  if (!folder) throw new Error("The name must end in .rules, .lex or .txt.");
  const path = `${folder[1]}/${name}`;
  // The server says whether the pack can have such a file.
  await ask("pack", { unsaved: { ...unsaved(), [path]: "" } });
  if (!pack.files.includes(path)) add(path, "", null);
  await show(path);
  packChanged();
}

/** @param {PackInfo} info */
export function listFiles(info) {
  pack = info;
  drawBar();
}

const save = coalesced(saveAll);
chooser.addEventListener("change", () => show(chooser.value));
saveButton.addEventListener("click", save);
part("new-file").addEventListener("click", createFile);
addEventListener("keydown", (event) => {
  // By the key's place, so that it works in any keyboard layout.
  if (!(event.ctrlKey || event.metaKey) || (event.code !== "KeyS" && event.key !== "s")) return;
  event.preventDefault();
  void save();
});
addEventListener("beforeunload", (event) => {
  if (changed().length) event.preventDefault();
});
