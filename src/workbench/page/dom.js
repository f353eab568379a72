// Building the page. Strings only ever become text nodes.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  element.replaceChildren(fragment);
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @param {string} label @param {() => unknown} act */
export function button(label, act, className = "") {
  const element = make("button", className, label);
  element.addEventListener("click", act);
  return element;
}

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Cuts a text into spans, each with the classes of the ranges that cover it. An empty range covers the span after it.
 * @param {string} text
 * @param {Colour[]} ranges
 */
export function painted(text, ranges) {
  const cuts = new Set([0, text.length, ...ranges.flatMap(([start, end]) => [start, end])]);
  const edges = [...cuts].filter((edge) => edge <= text.length).sort((one, other) => one - other);
  const waiting = ranges.toSorted((one, other) => other[0] - one[0]);
  /** @type {Colour[]} */
  let open = [];
  return edges.slice(0, -1).map((edge, index) => {
    while (waiting.length && waiting[waiting.length - 1][0] <= edge) open.push(...waiting.splice(-1));
    open = open.filter(([start, end]) => end > edge || start === edge);
    const piece = text.slice(edge, edges[index + 1]);
    return open.length ? make("span", open.map(([, , name]) => name).join(" "), piece) : piece;
  });
}

/** Keeps ranges on their words through one edit, until the server sends new ones. @param {Colour[]} ranges @param {string} before @param {string} after */
export function shifted(ranges, before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const move = (/** @type {number} */ at) => (at <= head ? at : Math.max(head, at + after.length - before.length));
  return ranges.map(/** @returns {Colour} */ ([start, end, name]) => [move(start), move(end), name]);
}

/** A text with its `{{marks}}` highlighted. @param {string} text */
export function braced(text, className = "marked") {
  const pieces = text.split(/\{\{(.*?)\}\}/);
  return make("span", "words", ...pieces.map((piece, index) => (index % 2 ? make("span", className, piece) : piece)));
}

/** A message with its `quoted` names set as code. @param {string} message */
export const worded = (message) => message.split(/`(.*?)`/).map((piece, index) => (index % 2 ? make("code", "", piece) : piece));

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = part("toast");
  [element.textContent, element.hidden] = [message, false];
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 7000);
}
