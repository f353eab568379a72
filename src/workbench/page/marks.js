// The marks under the text, and the switches of their layers.

import { fill, make, painted, part, shifted } from "./dom.js";

export const [UNITS, TREE] = ["discourse units", "tree"];

const [paper, backdrop] = ["paper", "marks"].map(part);

/** The layers that are switched off: tasks, the units and the tree. @type {Set<string>} */
export const switchedOff = new Set();
/** What each line on the page shows, so that only those that change are drawn again. @type {string[]} */
let drawn = [];

/** @param {Mark} mark */
export const classOf = (mark) => (mark.is_connective ? "connective" : "marked");

/** @param {Analysis} found */
export const shownMarks = (found) => found.marks.filter((mark) => !switchedOff.has(mark.task));

/**
 * @param {string} text
 * @param {Analysis & {view: string}} found It may be of the text before its last edit.
 * @param {Colour[]} selection
 */
export function drawMarks(text, found, selection) {
  /** @type {Colour[]} */
  const ranges = switchedOff.has(UNITS) ? [] : found.units.slice(1).map(([start]) => [start, start, "unit"]);
  for (const mark of shownMarks(found)) {
    for (const [start, end] of mark.parts) ranges.push([start, end, classOf(mark)]);
  }
  const waiting = shifted([...ranges, ...selection], found.view, text).sort((one, other) => other[0] - one[0]);
  /** @type {Colour[]} */
  let open = [];
  let start = 0;
  const lines = text.split("\n").map((line) => {
    const [from, to] = [start, start + line.length];
    while (waiting.length && waiting[waiting.length - 1][0] <= to) open.push(...waiting.splice(-1));
    const own = open.map(/** @returns {Colour} */ ([begin, end, name]) => [Math.max(begin, from) - from, Math.min(end, to) - from, name]);
    [open, start] = [open.filter(([, end]) => end > to + 1), to + 1];
    return { line, own, look: `${own.join()}\n${line}` };
  });
  let [head, tail] = [0, 0];
  const most = Math.min(drawn.length, lines.length);
  while (head < most && drawn[head] === lines[head].look) head++;
  while (tail < most - head && drawn.at(-1 - tail) === lines.at(-1 - tail)?.look) tail++;
  const [old, fresh] = [[...backdrop.children], document.createDocumentFragment()];
  // A line feed gives an empty line its height.
  for (const { line, own } of lines.slice(head, lines.length - tail)) fresh.append(make("div", "", ...painted(line, own), !line && "\n"));
  for (const row of old.slice(head, old.length - tail)) row.remove();
  backdrop.insertBefore(fresh, old[old.length - tail] ?? null);
  drawn = lines.map(({ look }) => look);
}

/** Scrolls the text to its selection, unless the start of that is in view. */
export function scrollToSelection() {
  const [own, frame] = [backdrop.querySelector(".asked, .spanned")?.getClientRects()[0], paper.getBoundingClientRect()];
  if (own && (own.top < frame.top || own.bottom > frame.bottom)) paper.scrollBy(0, own.top - frame.top - frame.height / 3);
}

/** @param {[name: string, className: string, count: number | null][]} layers @param {() => void} onSwitch */
export function drawLayers(layers, onSwitch) {
  const legend = part("legend");
  const names = JSON.stringify(layers.map(([name]) => name));
  if (legend.dataset.shows !== names) {
    fill(legend, layers.map(([name, className]) => {
      const box = Object.assign(make("input", ""), { type: "checkbox", checked: !switchedOff.has(name) });
      box.addEventListener("change", () => {
        switchedOff[box.checked ? "delete" : "add"](name);
        onSwitch();
      });
      return make("label", "", box, make("span", className, name), make("span", "count"));
    }));
  }
  legend.dataset.shows = names;
  legend.querySelectorAll(".count").forEach((count, at) => (count.textContent = ` ${layers[at][2] ?? ""}`));
}
