// Saving, and keeping in step with what other programs do to the files.

import { button, deliberate, make, messageOf, part, refill, shortcut, toast } from "./dom.js";
import { changed, drawBar, drop, fileEvents, isChanged, linkTo, opened, packChanged } from "./files.js";
import { NO_ANSWER, ask, isRefusal } from "./server.js";

/** @import { Opened } from "./files.js" */
/** @typedef {{kind: "overlap", mine: string, disk: OnDisk, pieces: Piece[]}} Overlap A piece becomes a string once it is settled. */
/** @typedef {Overlap | {kind: "gone"} | {kind: "refused", message: string}} Trouble */

const [GONE, CHANGED_ON_DISK] = [404, 409];

/** Why a file cannot be saved. @type {Map<Opened, Trouble>} */
const troubles = new Map();

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** A look at the disk must not fall between a save and its answer. @template Result @param {() => Promise<Result>} work */
function inTurn(work) {
  const result = last.then(work).finally(draw);
  last = result.catch(() => {});
  return result;
}

/** Takes up the disk's version of a file. Edits made here are merged with it, unless the two overlap. @param {Opened} file */
async function follow(file) {
  const { editor } = file;
  const disk = await ask("open", { path: editor.path }).catch((error) => (isRefusal(error, GONE) ? null : Promise.reject(error)));
  if (!disk) {
    if (!isChanged(file)) await drop(file);
    else if (file.version !== null) troubles.set(file, { kind: "gone" });
    return;
  }
  const [known, mine] = [troubles.get(file), editor.text];
  if (known?.kind === "overlap" && known.mine === mine && known.disk.version === disk.version) return;
  if (known?.kind !== "refused") troubles.delete(file);
  if (disk.version === file.version) return;
  const hasEdits = isChanged(file);
  const pieces = hasEdits ? await ask("merge", { base: file.version ? file.saved : "", mine, theirs: disk.text }) : [disk.text];
  if (editor.text !== mine) return follow(file);
  if (!settle(file, { kind: "overlap", mine, disk, pieces })) return;
  // Otherwise Ctrl+Z, meant for one's own last word, would take back the other program's work.
  editor.history.forget();
  toast(`${editor.path} has changed on disk${hasEdits ? ", and your edits were merged with that" : ""}.`);
}

/** Puts a merge into the editor, if no overlap is left in it. @param {Opened} file @param {Overlap} merge */
function settle(file, merge) {
  if (merge.pieces.some((piece) => typeof piece !== "string")) {
    troubles.set(file, merge);
    return false;
  }
  troubles.delete(file);
  [file.saved, file.version] = [merge.disk.text, merge.disk.version];
  file.editor.replace(merge.pieces.join(""));
  return true;
}

/** Whether the file was saved. @param {Opened} file @returns {Promise<boolean>} */
async function save(file, mayMerge = true) {
  const { path, text } = file.editor;
  try {
    const { version } = await ask("save", { path, text, version: file.version });
    Object.assign(file, { saved: text, version });
    troubles.delete(file);
    return true;
  } catch (error) {
    if (isRefusal(error, NO_ANSWER)) throw error;
    if (!mayMerge || !isRefusal(error, CHANGED_ON_DISK)) {
      troubles.set(file, { kind: "refused", message: messageOf(error) });
      return false;
    }
    if (troubles.get(file)?.kind === "refused") troubles.delete(file);
    await follow(file);
    return !troubles.has(file) && save(file, false);
  }
}

/** Saves each changed file that can be saved, and tells whether that was all. */
export const saveAll = () => inTurn(async () => {
  let isWhole = true;
  for (const file of changed()) isWhole = (await save(file)) && isWhole;
  fileEvents.dispatchEvent(new Event("disk"));
  return isWhole;
});

/** Before a job that works on the saved pack. */
export async function requireSaved() {
  if (!(await saveAll())) throw new Error("A file could not be saved: see the notice over the editor.");
}

export const followDisk = () => inTurn(async () => {
  await Promise.allSettled([...opened.values()].map(follow));
  packChanged();
});

/** @param {Opened} file */
function download({ editor }) {
  const href = URL.createObjectURL(new Blob([editor.text]));
  Object.assign(make("a", ""), { href, download: editor.path.split("/").at(-1) }).click();
}

/** @param {Opened} file @param {Overlap} merge */
function overlaps(file, merge) {
  /** @param {number} at @param {string} lines */
  const choose = (at, lines) => deliberate(() => inTurn(async () => {
    // The pieces no longer add up to the text if that has been edited since.
    if (file.editor.text !== merge.mine) return follow(file);
    merge.pieces[at] = lines;
    settle(file, merge);
  }));
  const side = (/** @type {string} */ title, /** @type {string} */ lines) => make("div", "", make("b", "", title), make("pre", "", lines || "(deleted)"));
  return merge.pieces.map((piece, at) => typeof piece !== "string" && make("div", "overlap",
    side("Mine", piece.mine),
    side("On disk", piece.theirs),
    make("p", "",
      button("Keep mine", choose(at, piece.mine)),
      button("Take the disk's", choose(at, piece.theirs)),
      button("Keep both", choose(at, piece.mine.replace(/[^\n]$/, "$&\n") + piece.theirs)))));
}

/** @param {Opened} file @param {Trouble} trouble */
function notice(file, trouble) {
  const name = linkTo({ file: file.editor.path, line: 1 }, file.editor.path);
  const keep = button("Download my version", () => download(file));
  if (trouble.kind === "overlap") {
    return make("div", "notice", name, " has changed on disk, in lines that you have changed too.", keep, ...overlaps(file, trouble));
  } else if (trouble.kind === "refused") {
    return make("div", "notice", name, ` was not saved: ${trouble.message}`, keep);
  }
  const writeAgain = () => inTurn(async () => {
    file.version = null;
    await save(file);
    fileEvents.dispatchEvent(new Event("disk"));
  });
  const dropEdits = () => confirm(`Drop ${file.editor.path}, with your edits to it?`) && inTurn(() => drop(file));
  return make("div", "notice", name, " is no longer on disk.", button("Write it again", writeAgain), button("Drop it", dropEdits), keep);
}

function draw() {
  for (const file of troubles.keys()) {
    if (opened.get(file.editor.path) !== file || !isChanged(file)) troubles.delete(file);
  }
  refill(part("conflict"), [...troubles].map(([file, trouble]) => notice(file, trouble)));
  part("conflict").hidden = !troubles.size;
  drawBar();
}

// A file whose edits were undone or discarded is in no trouble, and follows the disk again.
fileEvents.addEventListener("change", () => {
  if ([...troubles.keys()].some((file) => !opened.has(file.editor.path) || !isChanged(file))) {
    draw();
    void followDisk();
  }
});
part("save").addEventListener("click", saveAll);
addEventListener("keydown", (event) => {
  if (shortcut(event) !== "s") return;
  event.preventDefault();
  void saveAll();
});
