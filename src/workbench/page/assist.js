// Completion, help on hover, and going to a definition. The server knows the language; this only asks and shows.

import { afterPaint, afterPause, fill, make, part, shortcut, toast, worded } from "./dom.js";
import { LINE_HEIGHT, PADDING, editorEvents, letterWidth, widthOf } from "./editor.js";
import { fileEvents, goTo, shownEditor, unsaved } from "./files.js";
import { ask } from "./server.js";

/** @import { Editor } from "./editor.js" */
/** @typedef {{index: number, column: number}} Spot */

const [frame, list, tip] = ["editor", "completions", "tip"].map(part);

/** What is offered, for the word that ends at `caret`. Enter takes a term only once the user has chosen one. */
let offer = { terms: /** @type {Term[]} */ ([]), typed: "", caret: 0, current: 0, isChosen: false };
/** Counts the requests, so that a late answer is dropped. */
let latest = 0;

/** @param {Editor} editor @param {Spot} spot */
function question(editor, { index, column }) {
  return { path: editor.path, before: editor.lines[index].slice(0, column), after: editor.lines[index].slice(column) };
}

/** Shows a box under a place, or over it where there is no room. @param {HTMLElement} box @param {Editor} editor @param {Spot} spot */
function showAt(box, { area, lines }, { index, column }) {
  box.hidden = false;
  const left = area.offsetLeft + PADDING + widthOf(lines[index].slice(0, column)) * letterWidth() - area.scrollLeft;
  const top = index * LINE_HEIGHT - area.scrollTop;
  box.style.left = `${Math.max(0, Math.min(left, frame.clientWidth - box.offsetWidth - PADDING))}px`;
  const fitsBelow = top + LINE_HEIGHT + box.offsetHeight <= frame.clientHeight;
  box.style.top = `${fitsBelow ? top + LINE_HEIGHT : Math.max(0, top - box.offsetHeight)}px`;
}

function hide() {
  latest++;
  list.hidden = tip.hidden = true;
}

/** @param {Editor} editor */
function drawOffer(editor) {
  const rows = offer.terms.map((term, at) => {
    const row = make("div", "", make("code", "", term.name), make("span", "quiet", term.kind), at === offer.current && make("p", "", ...worded(term.help)));
    row.addEventListener("mousedown", (event) => {
      event.preventDefault();
      take(editor, term);
    });
    return Object.assign(row, { role: "option", ariaSelected: String(at === offer.current) });
  });
  fill(list, rows);
  showAt(list, editor, editor.locate(offer.caret - offer.typed.length));
  list.scrollTop = rows[offer.current].offsetTop - list.clientHeight / 3;
}

/** @param {Editor} editor @param {boolean} isAsked */
async function complete(editor, isAsked) {
  const [own, caret, asked] = [++latest, editor.area.selectionStart, question(editor, editor.locate())];
  await afterPaint();
  const { typed, terms } = await ask("complete", asked);
  if (own !== latest) return;
  const isWorthShowing = isAsked || (typed.length > 1 && terms[0]?.name !== typed);
  if (!terms.length || !isWorthShowing) return hide();
  offer = { terms, typed, caret, current: 0, isChosen: isAsked };
  drawOffer(editor);
}

/** @param {Editor} editor @param {Term} term */
function take(editor, term) {
  const caret = editor.area.selectionStart;
  // More letters may have been typed since the offer was made.
  editor.history.edit([offer.caret - offer.typed.length, Math.max(caret, offer.caret)], term.name);
}

/** @param {Editor} editor @param {Spot} spot */
const meanings = (editor, spot) => ask("meanings", { ...question(editor, spot), unsaved: unsaved() });

/** @param {Editor} editor @param {Spot} spot */
async function help(editor, spot) {
  const own = ++latest;
  const terms = await meanings(editor, spot);
  if (own !== latest || !terms.length) return;
  fill(tip, terms.map(({ name, kind, help, definition }) => make("div", "",
    make("code", "", name), make("span", "quiet", ` ${kind}`, definition && ` · ${definition.file}:${definition.line} · F12`),
    make("p", "", ...worded(help)))));
  showAt(tip, editor, spot);
}

/** @param {Editor} editor */
async function goToDefinition(editor) {
  const place = (await meanings(editor, editor.locate())).find((term) => term.definition)?.definition;
  if (place) await goTo(place);
  else toast("The pack has no definition of this word.");
}

/** The letter under the pointer. @param {Editor} editor @param {MouseEvent} event @returns {Spot | undefined} */
function spotUnder({ area, lines }, { clientX, clientY }) {
  const box = area.getBoundingClientRect();
  const index = Math.floor((clientY - box.top + area.scrollTop) / LINE_HEIGHT);
  const width = (clientX - box.left - PADDING + area.scrollLeft) / letterWidth();
  const line = lines[index] ?? "";
  for (let column = 0; column < line.length; column++) {
    if (widthOf(line.slice(0, column + 1)) > width) return line[column].trim() ? { index, column } : undefined;
  }
  return undefined;
}

/** Whether the key was one of the list's. @param {Editor} editor @param {KeyboardEvent} event */
function steerOffer(editor, { key, shiftKey }) {
  const way = { ArrowDown: 1, ArrowUp: offer.terms.length - 1 }[key];
  if (way !== undefined) {
    offer = { ...offer, current: (offer.current + way) % offer.terms.length, isChosen: true };
    drawOffer(editor);
  } else if ((key === "Tab" && !shiftKey) || (key === "Enter" && offer.isChosen)) take(editor, offer.terms[offer.current]);
  else if (key === "Escape") hide();
  else return false;
  return true;
}

frame.addEventListener("keydown", (event) => {
  const editor = shownEditor();
  if (!editor || event.isComposing) return;
  if (!list.hidden && steerOffer(editor, event)) return event.preventDefault();
  if (event.key.length > 1 || !tip.hidden) hide();
  if (shortcut(event) === "Space") void complete(editor, true);
  else if (event.key === "F1") void help(editor, editor.locate());
  else if (event.key === "F12" || shortcut(event) === "b") void goToDefinition(editor);
  else return;
  event.preventDefault();
}, { capture: true });

editorEvents.addEventListener("edit", (event) => {
  const editor = shownEditor();
  const isLetter = event instanceof CustomEvent && /^[\p{L}\p{N}_]$/u.test(event.detail ?? "");
  if (editor && isLetter) complete(editor, false).catch(hide);
  else hide();
});

/** @type {MouseEvent | undefined} */
let pointer;
const helpOnceStill = afterPause(400, () => {
  const editor = shownEditor();
  const spot = editor && pointer && list.hidden && !pointer.buttons && spotUnder(editor, pointer);
  if (spot) help(editor, spot).catch(hide);
});
frame.addEventListener("mousemove", (event) => {
  [pointer, tip.hidden] = [event, true];
  helpOnceStill();
});
frame.addEventListener("mouseleave", () => ([pointer, tip.hidden] = [undefined, true]));
frame.addEventListener("click", (event) => {
  const editor = shownEditor();
  hide();
  if (editor && (event.ctrlKey || event.metaKey)) void goToDefinition(editor);
});
frame.addEventListener("focusout", hide);
frame.addEventListener("wheel", (event) => event.target instanceof HTMLTextAreaElement && hide(), { passive: true });
fileEvents.addEventListener("show", hide);
