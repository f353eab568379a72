// A textarea over a coloured copy of the lines in view, so that a long file costs no more to draw than a short one.

import { fill, make, painted, part, shifted } from "./dom.js";
import { ask, coalesced } from "./server.js";

/** As in editor.css. */
const LINE_HEIGHT = 20;

const [frame, code, gutter] = ["editor", "code", "gutter"].map(part);

/** One file. Each has its own textarea, and so its own undo history and scroll. */
export class Editor {
  area = make("textarea", "");
  /** @type {Problem[]} */
  problems = [];
  /** @type {string[]} */
  #lines = [];
  /** The lines as they were last coloured. @type {string[]} */
  #knownLines = [];
  /** @type {Colour[][]} */
  #colours = [];
  #sought = 0;

  /** @param {string} path @param {string} text @param {() => void} onEdit */
  constructor(path, text, onEdit) {
    this.path = path;
    Object.assign(this.area, { wrap: "off", spellcheck: false, ariaLabel: path, hidden: true });
    this.area.addEventListener("input", () => {
      this.#sought = 0;
      this.#changed();
      onEdit();
    });
    this.area.addEventListener("scroll", () => this.draw());
    this.area.addEventListener("keydown", (event) => this.#keepIndent(event));
    new ResizeObserver(() => this.draw()).observe(this.area);
    frame.append(this.area);
    this.replace(text);
  }

  /** @param {string} text */
  replace(text) {
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.#changed();
  }

  /** Brings a line into view and marks it, with the caret at its start. @param {number} line */
  reveal(line) {
    const { area } = this;
    const [top, start] = [(line - 1) * LINE_HEIGHT, this.#lines.slice(0, line - 1).join("\n").length + Number(line > 1)];
    area.setSelectionRange(start, start);
    if (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 4 * LINE_HEIGHT) {
      area.scrollTop = top - LINE_HEIGHT * Math.floor(area.clientHeight / 3 / LINE_HEIGHT);
    }
    area.scrollLeft = 0;
    this.#sought = line;
    this.draw();
  }

  draw() {
    const { hidden, scrollTop, scrollLeft, clientHeight } = this.area;
    if (hidden) return;
    const first = Math.floor(scrollTop / LINE_HEIGHT);
    const rows = this.#lines.slice(first, first + clientHeight / LINE_HEIGHT + 3).map((_, at) => this.#row(first + at));
    fill(code, rows);
    fill(gutter, rows.map((row, at) => make("div", row.className, String(first + at + 1))));
    gutter.style.translate = `0 ${first * LINE_HEIGHT - scrollTop}px`;
    code.style.translate = `${-scrollLeft}px ${first * LINE_HEIGHT - scrollTop}px`;
  }

  /** @param {number} index */
  #row(index) {
    const line = this.#lines[index];
    const problems = this.problems.filter((problem) => problem.line === index + 1);
    const ranges = [...this.#coloursOf(index)];
    for (const { start, end } of problems) ranges.push([end > start ? start : Math.max(0, start - 1), end, "flaw"]);
    for (const gold of line.matchAll(/\{\{.*?\}\}/g)) ranges.push([gold.index + 2, gold.index + gold[0].length - 2, "gold"]);
    const kind = problems[0]?.severity ?? (index + 1 === this.#sought ? "sought" : "");
    return make("div", kind, ...painted(line, ranges), problems[0] && make("span", "aside", problems[0].message));
  }

  /** Until the server answers, a line has the colours of its former self, which may have moved. @param {number} index */
  #coloursOf(index) {
    const [line, known] = [this.#lines[index], this.#knownLines];
    const former = [index, index + known.length - this.#lines.length].find((at) => known[at] === line) ?? index;
    return shifted(this.#colours[former] ?? [], known[former] ?? "", line);
  }

  #changed() {
    this.#lines = this.area.value.split("\n");
    this.draw();
    void this.#recolour();
  }

  #recolour = coalesced(async () => {
    const lines = this.#lines;
    this.#colours = await ask("colours", { path: this.path, text: this.area.value });
    this.#knownLines = lines;
    this.draw();
  });

  /** @param {KeyboardEvent} event */
  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = this.area.value.slice(0, this.area.selectionStart);
    const indent = before.slice(before.lastIndexOf("\n") + 1).match(/^[ \t]+(?=\S)/);
    // The only way to type into a textarea that keeps its undo history.
    if (indent && document.execCommand("insertText", false, `\n${indent[0]}`)) event.preventDefault();
  }
}
