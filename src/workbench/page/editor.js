// A textarea over a coloured copy of the lines in view, so that a long file costs no more to draw than a short one.

import { afterPaint, fill, make, painted, part, sharedEdges, shifted } from "./dom.js";
import { History } from "./history.js";
import { indentOnKey } from "./indent.js";
import { ask, coalesced } from "./server.js";

/** As in editor.css. */
export const LINE_HEIGHT = 20;
export const PADDING = 8;
/** So many lines above and below the view are coloured with it. */
const LINES_AROUND = 60;

const [frame, code, gutter] = ["editor", "code", "gutter"].map(part);

/** Fires `edit` after any change to a file, with the letter that was typed, if one was. */
export const editorEvents = new EventTarget();

/** The width of one letter, in pixels. */
export const letterWidth = () => part("ruler").getBoundingClientRect().width / 10;

/** How many letters wide the start of a line is. @param {string} text */
export const widthOf = (text) => [...text.replace(/\p{M}/gu, "")].reduce((width, letter) => width + (letter === "\t" ? 4 - (width % 4) : 1), 0);

/** One file, with its own textarea, history and scroll. */
export class Editor {
  area = make("textarea", "");
  /** @type {Problem[]} */
  problems = [];
  /** @type {string[]} */
  lines = [];
  /** What the finder has found: stretches of the text, in order. @type {Stretch[]} */
  matches = [];
  /** By a line's text, so that they stay with a line that moves. @type {Map<string, Colour[]>} */
  #colours = new Map();
  /** The first and last line that were pointed at. @type {Stretch} */
  #sought = [0, 0];

  /** @param {string} path @param {string} text */
  constructor(path, text) {
    this.path = path;
    Object.assign(this.area, { wrap: "off", spellcheck: false, ariaLabel: path, hidden: true });
    this.history = new History(this.area, (typed) => this.#changed(typed));
    this.history.open(text);
    this.lines = this.text.split("\n");
    this.area.addEventListener("scroll", () => this.draw());
    this.area.addEventListener("travel", () => this.scrollToCaret());
    this.area.addEventListener("keydown", (event) => indentOnKey(this, event));
    new ResizeObserver(() => this.draw()).observe(this.area);
    frame.append(this.area);
  }

  get text() {
    return this.history.text;
  }

  /** The offset at which a line, counted from 0, starts. @param {number} index */
  startOf(index) {
    return Math.min(this.text.length, this.lines.slice(0, index).reduce((start, line) => start + line.length + 1, 0));
  }

  /** The line of an offset, counted from 0, and the offset in that line. */
  locate(offset = this.area.selectionStart) {
    let index = 0;
    while (offset > this.lines[index].length && index + 1 < this.lines.length) offset -= this.lines[index++].length + 1;
    return { index, column: offset };
  }

  /** Takes up another version of the file as one step. The caret stays in its line. @param {string} text */
  replace(text) {
    const [{ index, column }, { scrollTop, scrollLeft }] = [this.locate(), this.area];
    const [lines, [head, tail]] = [text.split("\n"), sharedEdges(this.text, text)];
    // Of the lines that read as the caret's does, that nearest to where the edit would have moved it.
    const expected = this.area.selectionStart <= head ? index : index + lines.length - this.lines.length;
    const same = [...lines.keys()].filter((at) => lines[at] === this.lines[index]);
    const line = same.sort((one, other) => Math.abs(one - expected) - Math.abs(other - expected))[0] ?? Math.min(index, lines.length - 1);
    this.history.edit([head, this.text.length - tail], text.slice(head, text.length - tail));
    const caret = this.startOf(line) + Math.min(column, lines[line].length);
    this.area.setSelectionRange(caret, caret);
    this.area.scrollTo(scrollLeft, scrollTop + (line - index) * LINE_HEIGHT);
  }

  /** Brings lines into view and marks them, with the caret at the first one's text. They count from 1. @param {number} line */
  reveal(line, count = 1) {
    const index = Math.max(0, Math.min(line, this.lines.length) - 1);
    const caret = this.startOf(index) + this.lines[index].length - this.lines[index].trimStart().length;
    this.area.setSelectionRange(caret, caret);
    this.#sought = [index, index + count];
    this.area.scrollLeft = 0;
    this.scrollToCaret();
  }

  scrollToCaret() {
    const [{ area }, { index, column }] = [this, this.locate()];
    const [top, left] = [index * LINE_HEIGHT, widthOf(this.lines[index].slice(0, column)) * letterWidth()];
    if (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 4 * LINE_HEIGHT) {
      area.scrollTop = top - LINE_HEIGHT * Math.floor(area.clientHeight / 3 / LINE_HEIGHT);
    }
    if (left < area.scrollLeft || left > area.scrollLeft + area.clientWidth - 80) area.scrollLeft = left - area.clientWidth / 2;
    this.draw();
  }

  /** The first line in view, and the one after the last. @returns {Stretch} */
  #inView() {
    const first = Math.floor(this.area.scrollTop / LINE_HEIGHT);
    return [first, Math.min(this.lines.length, first + Math.ceil(this.area.clientHeight / LINE_HEIGHT) + 2)];
  }

  /** The rows on the page, by what each shows, so that a key draws only its own. @type {Map<string, HTMLElement>} */
  #rows = new Map();

  draw() {
    const { hidden, scrollTop, scrollLeft } = this.area;
    if (hidden) return;
    const [[first, end], rows] = [this.#inView(), new Map()];
    for (let [index, start] = [first, this.startOf(first)]; index < end; start += this.lines[index++].length + 1) {
      const look = this.#look(index, start);
      const key = JSON.stringify([index, look]);
      rows.set(key, this.#rows.get(key) ?? make("div", look.kind, ...painted(look.line, look.ranges), look.aside && make("span", "aside", look.aside)));
    }
    this.#rows = rows;
    const all = [...rows.values()];
    if (code.children.length !== all.length) fill(code, all);
    all.forEach((row, at) => code.children[at] !== row && code.children[at]?.replaceWith(row));
    if (code.children.length !== all.length) fill(code, all);
    const numbers = JSON.stringify([first, all.map((row) => row.className)]);
    if (gutter.dataset.shows !== numbers) fill(gutter, all.map((row, at) => make("div", row.className, String(first + at + 1))));
    gutter.dataset.shows = numbers;
    gutter.style.translate = `0 ${first * LINE_HEIGHT - scrollTop}px`;
    code.style.translate = `${-scrollLeft}px ${first * LINE_HEIGHT - scrollTop}px`;
    if (this.lines.slice(first, end).some((line) => !this.#colours.has(line))) this.#recolour().catch(() => {});
  }

  /** What a row shows. @param {number} index @param {number} start Its offset in the text. */
  #look(index, start) {
    const line = this.lines[index];
    const problems = this.problems.filter((problem) => problem.line === index + 1);
    const ranges = [...(this.#colours.get(line) ?? [])];
    for (const { start, end } of problems) ranges.push([end > start ? start : Math.max(0, start - 1), end, "flaw"]);
    for (const gold of line.matchAll(/\{\{.*?\}\}/g)) ranges.push([gold.index + 2, gold.index + gold[0].length - 2, "gold"]);
    for (const [from, to] of this.matches) {
      if (from >= start && from <= start + line.length) ranges.push([from - start, to - start, from === this.area.selectionStart ? "match current" : "match"]);
    }
    const isSought = this.#sought[0] <= index && index < this.#sought[1];
    return { line, ranges, kind: problems[0]?.severity ?? (isSought ? "sought" : ""), aside: problems[0]?.message };
  }

  /** @param {string | null} typed */
  #changed(typed) {
    const before = this.lines;
    this.lines = this.text.split("\n");
    this.#sought = [0, 0];
    // Until the server answers, the caret's line has the colours of its former self.
    const { index } = this.locate();
    const [former, line] = [before[index] ?? "", this.lines[index]];
    if (!this.#colours.has(line)) this.#colours.set(line, shifted(this.#colours.get(former) ?? [], former, line));
    editorEvents.dispatchEvent(new CustomEvent("edit", { detail: typed }));
    this.draw();
    this.#recolour().catch(() => {});
  }

  #recolour = coalesced(async () => {
    await afterPaint();
    const [first, end] = this.#inView();
    let from = Math.max(0, first - LINES_AROUND);
    // A rule file is read from the start of a statement, but any entry of a lexicon stands alone.
    while (from > 0 && !this.path.endsWith(".lex") && !/^[^\s#]/.test(this.lines[from])) from--;
    const lines = this.lines.slice(from, end + LINES_AROUND);
    const colours = await ask("colours", { path: this.path, text: lines.join("\n") });
    const kept = this.lines.slice(...this.#inView()).filter((line) => this.#colours.has(line));
    this.#colours = new Map(kept.map((line) => [line, this.#colours.get(line) ?? []]));
    lines.forEach((line, at) => this.#colours.set(line, colours[at] ?? []));
    this.draw();
  });
}
