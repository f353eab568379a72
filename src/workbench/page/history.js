// Undo and redo for one textarea. A browser has one history for a whole page, which mixes its files up.

import { sharedEdges, shortcut } from "./dom.js";

/** @typedef {{start: number, removed: string, inserted: string, selection: Stretch}} Step The selection is that before it. */
/** @typedef {{done: Step[], undone: Step[]}} Past */

const STEPS_KEPT = 2000;
/** The edits that run on into one step, by their `inputType`. */
const RUNS = new Map([
  ["insertText", "typing"],
  ["insertCompositionText", "typing"],
  ["deleteContentBackward", "back"],
  ["deleteContentForward", "forward"],
]);

export class History {
  /** @type {Past} */
  past = { done: [], undone: [] };
  /** The text, which is quicker to read here than from the textarea. */
  text = "";
  /** The step that is still growing: the text before it, its kind, and where it has left the caret. */
  #run = { before: "", kind: "", caret: -1, isInGap: false };
  /** @type {Stretch} */
  #selection = [0, 0];

  /** @param {HTMLTextAreaElement} area @param {(typed: string | null) => void} onChange */
  constructor(area, onChange) {
    this.area = area;
    this.onChange = onChange;
    area.addEventListener("keydown", (event) => {
      const letter = shortcut(event);
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      this.#travel(letter === "z" && !event.shiftKey);
    });
    area.addEventListener("beforeinput", (event) => {
      this.#selection = [area.selectionStart, area.selectionEnd];
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      // The browser also sends this to a textarea that does not have the focus.
      if (document.activeElement === area) this.#travel(event.inputType === "historyUndo");
    });
    area.addEventListener("input", (event) => {
      const input = event instanceof InputEvent ? event : new InputEvent("input");
      // Dictation and some keyboards insert many letters at once.
      const isBulk = !input.isComposing && [...(input.data ?? "")].length > 1;
      this.#record(isBulk ? "" : (RUNS.get(input.inputType) ?? ""), input.isComposing);
      onChange(input.inputType === "insertText" ? input.data : null);
    });
  }

  /** Starts on another text. @param {string} text @param {Past} past */
  open(text, past = { done: [], undone: [] }) {
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    [this.text, this.past, this.#run.kind] = [this.area.value, past, ""];
  }

  forget() {
    [this.past, this.#run.kind] = [{ done: [], undone: [] }, ""];
  }

  /** Makes an edit that is one step. @param {Stretch} stretch @param {string} text @param {Stretch} [selection] */
  edit([start, end], text, selection = [start + text.length, start + text.length]) {
    this.#selection = [this.area.selectionStart, this.area.selectionEnd];
    this.area.setRangeText(text, start, end);
    this.area.setSelectionRange(...selection);
    this.#record("", false);
    this.onChange(null);
  }

  /** @param {string} kind @param {boolean} isComposing */
  #record(kind, isComposing) {
    const [before, after, run] = [this.text, this.area.value, this.#run];
    if (before === after) return;
    const own = stepBetween(before, after, this.#selection);
    // A step is a word with the gap after it, so it ends where the next word begins.
    const isInGap = !/[\p{L}\p{N}]/u.test(own.inserted || own.removed);
    const goesOn = this.#selection.every((edge) => edge === run.caret) && (isInGap || !run.isInGap);
    const last = kind && kind === run.kind && (goesOn || isComposing) ? this.past.done.pop() : undefined;
    this.past.done.push(last ? stepBetween(run.before, after, last.selection) : own);
    this.past.done.splice(0, this.past.done.length - STEPS_KEPT);
    this.past.undone = [];
    this.#run = { before: last ? run.before : before, kind, caret: this.area.selectionEnd, isInGap };
    this.text = after;
  }

  /** @param {boolean} isBack */
  #travel(isBack) {
    const { area, past } = this;
    const step = area.readOnly ? undefined : (isBack ? past.done : past.undone).pop();
    if (!step) return;
    (isBack ? past.undone : past.done).push(step);
    const [present, wanted] = isBack ? [step.inserted, step.removed] : [step.removed, step.inserted];
    area.setRangeText(wanted, step.start, step.start + present.length, "end");
    if (isBack) area.setSelectionRange(...step.selection);
    [this.text, this.#run.kind] = [area.value, ""];
    this.onChange(null);
    area.dispatchEvent(new Event("travel"));
  }
}

/** @param {string} before @param {string} after @param {Stretch} selection @returns {Step} */
function stepBetween(before, after, selection) {
  const [start, tail] = sharedEdges(before, after);
  // A slice would keep its whole text in memory.
  const [removed, inserted] = [before, after].map((text) => structuredClone(text.slice(start, text.length - tail)));
  return { start, removed, inserted, selection };
}
