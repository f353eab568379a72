// The pack's files: which are open, which is shown, and which have changed.

import { button, counted, fill, find, make, part, worded } from "./dom.js";
import { Editor, editorEvents } from "./editor.js";
import { remembered } from "./memory.js";
import { ask } from "./server.js";

/** @typedef {{editor: Editor, saved: string, version: string | null}} Opened A new file has no version. */

const chooser = find("file", HTMLSelectElement);

/** Fires `change` when the pack may act differently, `disk` when its files there have changed, and `show` for another file. */
export const fileEvents = new EventTarget();

/** @type {Map<string, Opened>} */
export const opened = new Map();
/** @type {PackInfo} */
let pack;
/** @type {Problem[]} */
let problems = [];
let current = "";
/** The file that was last asked for, which may still be on its way. */
let wanted = "";

/** @param {Opened} file */
export const isChanged = (file) => file.version === null || file.editor.text !== file.saved;
export const changed = () => [...opened.values()].filter(isChanged);
export const unsaved = () => Object.fromEntries(changed().map(({ editor }) => [editor.path, editor.text]));
export const shownFile = () => opened.get(current);
export const shownEditor = () => shownFile()?.editor;
export const packInfo = () => pack;

export function packChanged() {
  drawBar();
  fileEvents.dispatchEvent(new Event("change"));
}

export function drawBar() {
  const [dirty, file] = [new Set(changed().map(({ editor }) => editor.path)), shownFile()];
  const paths = [...new Set([...pack.files, ...opened.keys()])];
  const labels = paths.map((path) => (dirty.has(path) ? `${path} •` : path));
  if (labels.join() !== [...chooser.options].map((option) => option.text).join()) {
    fill(chooser, paths.map((path, at) => new Option(labels[at], path)));
  }
  if (chooser.value !== current) chooser.value = current;
  find("save", HTMLButtonElement).disabled = !pack.folder || !dirty.size;
  const state = dirty.size ? `${counted(dirty.size, "file")} not saved` : pack.folder ? "Saved" : "";
  if (part("saved").textContent !== state) part("saved").textContent = state;
  part("rename").hidden = part("discard").hidden = file?.version !== null;
  part("revert").hidden = !file?.version || !isChanged(file);
}

/** @param {string} path @param {string} text @param {string | null} version */
export function add(path, text, version) {
  const file = opened.get(path) ?? { editor: new Editor(path, text), saved: text, version };
  opened.set(path, file);
  return file;
}

/** Closes a file, with its edits. @param {Opened} file */
export async function drop({ editor }) {
  editor.area.remove();
  opened.delete(editor.path);
  pack = await ask("pack", { unsaved: unsaved() });
  if (editor.path === current) await show(opened.keys().next().value ?? firstFile());
  packChanged();
}

/** @param {string} path */
export async function show(path) {
  wanted = path;
  let file = opened.get(path);
  if (!file) {
    const { text, version } = await ask("open", { path }).finally(drawBar);
    file = add(path, text, version);
  }
  if (wanted !== path) return file.editor;
  current = path;
  for (const [own, { editor }] of opened) editor.area.hidden = own !== path;
  fileEvents.dispatchEvent(new Event("show"));
  drawBar();
  markProblems();
  return file.editor;
}

/** Shows a line of a file, and puts the keyboard there. @param {Place} place */
export async function goTo({ file, line }, { takesFocus = true } = {}) {
  const editor = await show(file);
  editor.reveal(line);
  if (takesFocus) editor.area.focus({ preventScroll: true });
}

/** Writes lines that the server has worded into their file, as an edit that can be undone. @param {Insertion} insertion */
export async function insert({ file, line, text, known }) {
  if (known === null) add(file, "", null);
  const editor = await show(file);
  if (editor.text !== (known ?? "")) throw new Error(`${file} has changed meanwhile, so nothing was written. Try again.`);
  const at = editor.startOf(line - 1);
  const lacksLineEnd = at > 0 && editor.text[at - 1] !== "\n";
  editor.history.edit([at, at], lacksLineEnd ? `\n${text}` : text);
  editor.reveal(line + Number(text.startsWith("\n")), text.trim().split("\n").length);
  editor.area.focus({ preventScroll: true });
}

/** A link that goes to a place in the editor. @param {Place} place */
export function linkTo(place, label = `${place.file.split("/").at(-1)}:${place.line}`) {
  return Object.assign(button(label, () => goTo(place), "link"), { title: `${place.file}:${place.line}` });
}

function markProblems() {
  const editor = shownEditor();
  if (!editor) return;
  editor.problems = problems.filter((problem) => problem.file === current);
  editor.draw();
}

/** @param {Problem[]} all */
export function showProblems(all) {
  const errors = all.filter((problem) => problem.severity === "error").length;
  const [kind, words] = errors ? ["bad", counted(errors, "error")] : all.length ? ["warn", counted(all.length, "warning")] : ["good", "No errors"];
  Object.assign(part("status"), { className: `pill ${kind}`, textContent: words });
  if (JSON.stringify(all) === JSON.stringify(problems)) return;
  problems = all;
  markProblems();
  fill(part("problems"), all.map((problem) => {
    const item = make("li", problem.severity, linkTo(problem),
      make("b", "", ...worded(problem.message)), make("div", "quiet", ...worded(problem.hint)));
    item.addEventListener("click", () => goTo(problem));
    return item;
  }));
}

/** Asks for a new file's name, and gives its path. @param {string} suggestion */
async function askForPath(suggestion) {
  const name = prompt("A name that ends in .rules or .lex, or in .txt for a sample", suggestion)?.trim();
  if (!name) return undefined;
  const folders = { rules: `rules/${pack.language}`, lex: `lexicons/${pack.language}`, txt: `snapshots/${pack.language}/samples` };
  const folder = Object.entries(folders).find(([extension]) => name.endsWith(`.${extension}`));
  if (!folder) throw new Error("The name must end in .rules, .lex or .txt.");
  const path = `${folder[1]}/${name}`;
  // The server says whether the pack can have such a file.
  pack = await ask("pack", { unsaved: { ...unsaved(), [path]: "" } });
  return path;
}

async function createFile() {
  const path = await askForPath("mine.rules");
  if (!path) return;
  if (!pack.files.includes(path)) add(path, "", null);
  await goTo({ file: path, line: 1 });
  packChanged();
}

async function renameFile() {
  const file = shownFile();
  const path = file && (await askForPath(file.editor.path.split("/").at(-1) ?? ""));
  if (!path || path === file.editor.path) return;
  if (pack.files.includes(path) || opened.has(path)) throw new Error(`There is a file ${path} already.`);
  opened.delete(file.editor.path);
  opened.set(path, file);
  file.editor.path = file.editor.area.ariaLabel = path;
  await show(path);
  packChanged();
}

async function discardFile() {
  const file = shownFile();
  if (file && (!file.editor.text.trim() || confirm(`Discard ${file.editor.path}, which was never saved?`))) await drop(file);
}

function revertFile() {
  const file = shownFile();
  file?.editor.replace(file.saved);
  file?.editor.area.focus({ preventScroll: true });
}

/** The rule file of the first task, or else any of the language's own files. */
function firstFile() {
  const own = pack.files.filter((path) => path.startsWith(`rules/${pack.language}/`));
  return own.find((path) => path.endsWith(`/${pack.models[0]?.task}.rules`)) ?? own.find((path) => path.endsWith(".rules")) ?? own[0];
}

/** @param {PackInfo} info */
export function listFiles(info) {
  pack = info;
  drawBar();
}

/** Opens the file that was shown before a reload, and brings back the edits that were not saved. */
export async function restoreFiles() {
  const drafts = () => changed().map(({ editor, saved, version }) => ({ path: editor.path, text: editor.text, saved, version }));
  for (const { path, text, saved, version } of remembered("drafts", [], drafts)) add(path, saved, version).editor.replace(text);
  const last = remembered("file", { file: "", line: 1 }, () => ({ file: current, line: (shownEditor()?.locate().index ?? 0) + 1 }));
  if (opened.has(last.file) || pack.files.includes(last.file)) await goTo(last, { takesFocus: false });
  else await show(firstFile());
}

editorEvents.addEventListener("edit", packChanged);
chooser.addEventListener("change", () => show(chooser.value));
part("new-file").addEventListener("click", createFile);
part("rename").addEventListener("click", renameFile);
part("discard").addEventListener("click", discardFile);
part("revert").addEventListener("click", revertFile);
