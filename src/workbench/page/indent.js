// Tab and Enter in the editor.

/** @import { Editor } from "./editor.js" */

const INDENT = "  ";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** After Escape, Tab leaves the editor, so that the keyboard is never trapped in it. */
let wasEscape = false;

/** @param {Editor} editor @param {KeyboardEvent} event */
export function indentOnKey(editor, event) {
  if (event.defaultPrevented || event.isComposing || MODIFIERS.includes(event.key)) return;
  const leaves = wasEscape;
  wasEscape = event.key === "Escape";
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { selectionStart: start, selectionEnd: end } = editor.area;
  if (event.key === "Tab" && !leaves) {
    event.preventDefault();
    if (start === end && !event.shiftKey) editor.history.edit([start, end], INDENT);
    else indentLines(editor, event.shiftKey);
  } else if (event.key === "Enter") {
    const { index, column } = editor.locate();
    const indent = editor.lines[index].slice(0, column).match(/^[ \t]+(?=\S)/);
    if (!indent) return;
    event.preventDefault();
    editor.history.edit([start, end], `\n${indent[0]}`);
    editor.area.scrollLeft = 0;
    editor.scrollToCaret();
  }
}

/** @param {Editor} editor @param {boolean} outwards */
function indentLines(editor, outwards) {
  const { selectionStart: start, selectionEnd: end } = editor.area;
  const [first, last] = [start, Math.max(start, end - 1)].map((offset) => editor.locate(offset).index);
  const lines = editor.lines.slice(first, last + 1);
  const moved = lines.map((line) => (outwards ? line.replace(/^( {1,2}|\t)/, "") : line && INDENT + line));
  const [from, before, after] = [editor.startOf(first), lines.join("\n"), moved.join("\n")];
  const newStart = start === from ? from : Math.max(from, start + moved[0].length - lines[0].length);
  editor.history.edit([from, from + before.length], after, [newStart, Math.max(newStart, end + after.length - before.length)]);
}
