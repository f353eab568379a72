// Find, replace and go to a line, in the file that is shown.

import { find, part, shortcut } from "./dom.js";
import { editorEvents } from "./editor.js";
import { fileEvents, shownEditor } from "./files.js";

const [sought, replacement, lineNumber, matchCase] = ["sought", "replacement", "line-number", "match-case"].map((id) => find(id, HTMLInputElement));
const [bar, lineBar] = ["finder", "line-bar"].map(part);

function search() {
  const editor = shownEditor();
  if (!editor) return;
  const wanted = bar.hidden ? "" : sought.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found = wanted ? [...editor.text.matchAll(new RegExp(wanted, matchCase.checked ? "gu" : "giu"))] : [];
  editor.matches = found.map((match) => [match.index, match.index + match[0].length]);
  const current = editor.matches.findIndex(([start]) => start === editor.area.selectionStart);
  part("match-count").textContent = !wanted ? "" : !found.length ? "none" : current < 0 ? `${found.length} found` : `${current + 1} of ${found.length}`;
}

/** Selects a match: the one before the selection for -1, the one after it for 1, and for 0 the first from its start. @param {number} way */
function step(way) {
  const editor = shownEditor();
  search();
  if (!editor) return;
  const [{ matches, area }, from] = [editor, way > 0 ? editor.area.selectionEnd : editor.area.selectionStart];
  const match = way < 0 ? (matches.findLast(([start]) => start < from) ?? matches.at(-1)) : (matches.find(([start]) => start >= from) ?? matches[0]);
  if (match) area.setSelectionRange(...match);
  search();
  editor.scrollToCaret();
}

function replaceOne() {
  const editor = shownEditor();
  const current = editor?.matches.find(([start, end]) => start === editor.area.selectionStart && end === editor.area.selectionEnd);
  if (current) editor?.history.edit(current, replacement.value);
  step(0);
}

function replaceAll() {
  const editor = shownEditor();
  if (!editor?.matches.length) return;
  const { text, matches } = editor;
  const kept = [0, ...matches.map(([, end]) => end)].map((start, at) => text.slice(start, matches[at]?.[0]));
  editor.replace(kept.join(replacement.value));
  part("match-count").textContent = `${matches.length} replaced`;
}

/** @param {HTMLInputElement} input */
function open(input) {
  const editor = shownEditor();
  const selected = editor?.text.slice(editor.area.selectionStart, editor.area.selectionEnd);
  if (selected && !selected.includes("\n") && document.activeElement === editor?.area) sought.value = selected;
  [bar.hidden, lineBar.hidden] = [input === lineNumber, input !== lineNumber];
  input.focus();
  input.select();
  search();
  editor?.draw();
}

function close() {
  bar.hidden = lineBar.hidden = true;
  search();
  shownEditor()?.area.focus({ preventScroll: true });
  shownEditor()?.draw();
}

/** @param {HTMLElement} input @param {(event: KeyboardEvent) => void} act */
function onEnter(input, act) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    act(event);
  });
}

onEnter(sought, (event) => step(event.shiftKey ? -1 : 1));
onEnter(replacement, replaceOne);
onEnter(lineNumber, () => {
  close();
  if (lineNumber.valueAsNumber) shownEditor()?.reveal(Math.round(lineNumber.valueAsNumber));
});
for (const input of [sought, matchCase]) input.addEventListener("input", () => step(0));
part("find-previous").addEventListener("click", () => step(-1));
part("find-next").addEventListener("click", () => step(1));
part("replace-one").addEventListener("click", replaceOne);
part("replace-all").addEventListener("click", replaceAll);
part("close-finder").addEventListener("click", close);
part("open-finder").addEventListener("click", () => open(sought));
part("left").addEventListener("keydown", (event) => {
  const input = { f: sought, h: sought.value ? replacement : sought, g: lineNumber }[shortcut(event)];
  if (input) open(input);
  else if (event.key === "F3" && sought.value) step(event.shiftKey ? -1 : 1);
  else if (event.key === "Escape" && !event.defaultPrevented && !(bar.hidden && lineBar.hidden)) close();
  else return;
  event.preventDefault();
});
editorEvents.addEventListener("edit", search);
fileEvents.addEventListener("show", search);
