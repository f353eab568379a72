// The text's tree, with folding and zoom. The server draws it.

import { afterPause, fill, part } from "./dom.js";
import { ask, coalesced } from "./server.js";

/** @typedef {{first: number, split: number, last: number}} TreeNode */

const ZOOMS = [0.5, 0.65, 0.8, 1, 1.25, 1.5];
/** In an overview, a span of up to this share of the units is one row. */
const OVERVIEW_SHARE = 1 / 6;
const SVG = "http://www.w3.org/2000/svg";

const pane = part("tree");

/** Fires `choose` with a unit's or a node's number, and whether to go to the cause. */
export const treeEvents = new EventTarget();

/** As the server gave it. @type {string | null} */
let written = null;
/** @type {TreeNode[]} */
let nodes = [];
/** By their spans, which outlast an edit to a rule as a node's number does not. @type {Set<string>} */
const folded = new Set();
let zoom = ZOOMS.indexOf(1);
/** A selector for what is asked about. */
let asked = "";

/** @param {TreeNode} node */
const spanOf = ({ first, last }) => `${first}-${last}`;

/** @param {number} number */
export const nodeAt = (number) => nodes[number];

const draw = coalesced(async () => {
  const [tree, own] = [written, nodes];
  part("tree-pane").hidden = !tree;
  if (!tree) return fill(pane, []);
  const numbers = [...own.keys()].filter((number) => folded.has(spanOf(own[number])));
  const svg = await ask("draw", { tree, folded: numbers, width: Math.floor((pane.clientWidth - 12) / ZOOMS[zoom]) });
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const side of ["width", "height"]) picture.setAttribute(side, String(Number(picture.getAttribute(side)) * ZOOMS[zoom]));
  if (picture.getAttribute("text-anchor") !== "middle") picture.querySelectorAll("[data-node]").forEach(addFoldMark);
  fill(pane, [picture]);
  part("overview").ariaPressed = String(numbers.length > 0);
  markAsked();
});

/** Puts ⊖ after a node's relation, or ⊕ before a folded one's words. @param {Element} group */
function addFoldMark(group) {
  const [mark, isFolded] = [document.createElementNS(SVG, "tspan"), group.hasAttribute("data-folded")];
  mark.classList.add("fold");
  mark.textContent = isFolded ? "⊕ " : " ⊖";
  group.lastElementChild?.[isFolded ? "prepend" : "append"](mark);
}

/** @param {string | null} tree */
export function showTree(tree) {
  if (tree === written) return;
  [written, nodes] = [tree, tree ? JSON.parse(tree).nodes : []];
  void draw();
}

export function forgetFolds() {
  folded.clear();
  pane.scrollTop = 0;
}

function markAsked() {
  pane.querySelector(".asked")?.classList.remove("asked");
  if (asked) pane.querySelector(asked)?.classList.add("asked");
}

/** Marks a unit or a node, and brings it into view. @param {"unit" | "node"} [kind] @param {number} [number] */
export function pointAt(kind, number) {
  asked = kind ? `[data-${kind}="${number}"]` : "";
  markAsked();
  pane.querySelector(".asked > text:last-of-type")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Element | null | undefined} group @param {boolean} isClick */
function choose(group, isClick) {
  if (!(group instanceof SVGElement)) return;
  const { node, unit } = group.dataset;
  treeEvents.dispatchEvent(new CustomEvent("choose", { detail: node ? { node: Number(node), isClick } : { unit: Number(unit), isClick } }));
}

/** @param {Element | null} group @param {boolean} folds */
function fold(group, folds) {
  const node = nodes[Number(group?.getAttribute("data-node") ?? NaN)];
  if (!node) return;
  folded[folds ? "add" : "delete"](spanOf(node));
  void draw();
}

/** @param {number} way */
function zoomBy(way) {
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, zoom + way));
  void draw();
}

/** Moves to the unit or the node that is next in the text. @param {number} way */
function step(way) {
  const place = (/** @type {Element} */ group) => {
    const node = nodes[Number(group.getAttribute("data-node") ?? NaN)];
    return node ? node.split + 0.5 : Number(group.getAttribute("data-unit"));
  };
  const groups = [...pane.querySelectorAll("[data-node], [data-unit]")].sort((one, other) => place(one) - place(other));
  const current = groups.findIndex((group) => group.matches(".asked"));
  choose(groups[Math.max(0, Math.min(groups.length - 1, current + way))], false);
}

pane.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const group = target.closest("[data-node], [data-unit]");
  if (target.matches(".fold")) fold(group, !group?.hasAttribute("data-folded"));
  else choose(group, true);
});
pane.addEventListener("keydown", (event) => {
  const current = pane.querySelector(".asked");
  const act = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    ArrowLeft: () => fold(current, true),
    ArrowRight: () => fold(current, false),
    Enter: () => choose(current, true),
    "+": () => zoomBy(1),
    "=": () => zoomBy(1),
    "-": () => zoomBy(-1),
  }[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});
part("enlarge").addEventListener("click", () => (part("enlarge").ariaPressed = String(part("enlarge").ariaPressed !== "true")));
part("zoom-in").addEventListener("click", () => zoomBy(1));
part("zoom-out").addEventListener("click", () => zoomBy(-1));
part("overview").addEventListener("click", () => {
  const [unfolds, most] = [part("overview").ariaPressed === "true", Math.max(2, (nodes.length + 1) * OVERVIEW_SHARE)];
  folded.clear();
  if (!unfolds) nodes.filter(({ first, last }) => last - first < most).forEach((node) => folded.add(spanOf(node)));
  void draw();
});
let width = 0;
const drawOnceResized = afterPause(100, draw);
new ResizeObserver(() => {
  if (width && pane.offsetWidth && pane.offsetWidth !== width) drawOnceResized();
  width = pane.offsetWidth || width;
}).observe(pane);
