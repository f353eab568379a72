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

/** @param {string} label @param {(event: MouseEvent) => unknown} act */
export function button(label, act, className = "") {
  const element = make("button", className, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * An action that is not safe to repeat. The second click of a double one does nothing, though another button may by
 * then be under the pointer, and nor does any click while the action runs.
 * @param {() => Promise<unknown>} act
 */
export function deliberate(act) {
  return async (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1 || acting) return;
    acting = true;
    await act().finally(() => (acting = false));
  };
}

let acting = false;

/** The Latin letter of a shortcut with Ctrl or ⌘. In another alphabet's layout, that of the key's place. @param {KeyboardEvent} event */
export function shortcut({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  return /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace(/^Key(.)$/, (_, letter) => letter.toLowerCase());
}

/** Runs `work` once its calls have paused. @param {number} milliseconds @param {() => unknown} work */
export function afterPause(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

/** Settles once the next frame has been painted. */
export const afterPaint = () => new Promise((settle) => requestAnimationFrame(() => setTimeout(settle)));

/** Fills an element anew. If the focus was inside, it goes to the control in the same place. @param {HTMLElement} element @param {Child[]} children */
export function refill(element, children) {
  const controls = () => [...element.querySelectorAll("button, select, summary")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  fill(element, children);
  const next = focused >= 0 && (controls()[focused] ?? element);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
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

/** How many units two texts share at their start, and then at their end. @param {string} before @param {string} after */
export function sharedEdges(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (tail < most - head && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)) tail++;
  // An edge must not part the two halves of a character.
  if (/[\ud800-\udbff]/.test(before[head - 1] ?? "")) head--;
  if (tail && /[\udc00-\udfff]/.test(before[before.length - tail])) tail--;
  return [head, tail];
}

/** Keeps ranges on their words through one edit, until the server sends new ones. @param {Colour[]} ranges @param {string} before @param {string} after */
export function shifted(ranges, before, after) {
  if (before === after) return ranges;
  const [head] = sharedEdges(before, after);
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
