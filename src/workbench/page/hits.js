// The list of what is marked in the text, and stepping through it.

import { make, part, refill } from "./dom.js";
import { classOf } from "./marks.js";

const list = part("hits");

/** Fires `choose` with a mark, and whether it was clicked. */
export const hitEvents = new EventTarget();

/** @type {Mark[]} */
let hits = [];
let text = "";
/** The stretch of the text that is asked about. @type {Stretch | undefined} */
let asked;
let drawn = "";

/** Of two hits on the same words, the one that was stepped to. */
let stepped = -1;
function currentHit() {
  const isAsked = (/** @type {Mark | undefined} */ hit) => hit?.parts[0].join() === asked?.join();
  return hits[stepped] && isAsked(hits[stepped]) ? stepped : hits.findIndex(isAsked);
}

/** @param {Mark[]} marks @param {string} view @param {Stretch | undefined} stretch */
export function listHits(marks, view, stretch) {
  [hits, text, asked] = [marks, view, stretch];
  draw();
}

/** @param {number} at @param {boolean} isClick */
function choose(at, isClick) {
  stepped = at;
  hitEvents.dispatchEvent(new CustomEvent("choose", { detail: { mark: hits[at], isClick } }));
}

function draw() {
  const current = currentHit();
  part("hit-count").textContent = current < 0 ? `Hits ${hits.length}` : `Hit ${current + 1} of ${hits.length}`;
  if (list.hidden) return;
  const rows = hits.map((hit) => [classOf(hit), hit.parts.map((part) => text.slice(...part)).join(" … "), hit.label]);
  if (drawn !== JSON.stringify(rows)) {
    refill(list, rows.map(([kind, words, label], at) => {
      const row = make("div", "", make("span", `words ${kind}`, words), make("span", "quiet", ` ${label}`));
      row.addEventListener("click", () => choose(at, true));
      return Object.assign(row, { role: "option" });
    }));
  }
  drawn = JSON.stringify(rows);
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  list.children[current]?.setAttribute("aria-selected", "true");
  list.children[current]?.scrollIntoView({ block: "nearest" });
}

/** @param {1 | -1} way */
function step(way) {
  if (!hits.length) return;
  const [current, from] = [currentHit(), asked?.[0] ?? -1];
  const nearest = way > 0 ? Math.max(0, hits.findIndex((hit) => hit.parts[0][0] > from)) : hits.findLastIndex((hit) => hit.parts[0][0] < from);
  choose(((current < 0 ? nearest : current + way) + hits.length) % hits.length, false);
}

part("next-hit").addEventListener("click", () => step(1));
part("previous-hit").addEventListener("click", () => step(-1));
part("hit-count").addEventListener("click", () => {
  list.hidden = !list.hidden;
  part("hit-count").ariaPressed = String(!list.hidden);
  draw();
});
list.addEventListener("keydown", (event) => {
  if (event.key === "ArrowDown" || event.key === "ArrowUp") step(event.key === "ArrowUp" ? -1 : 1);
  else if (event.key === "Enter" && currentHit() >= 0) choose(currentHit(), true);
  else return;
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key !== "F8") return;
  event.preventDefault();
  step(event.shiftKey ? -1 : 1);
});
