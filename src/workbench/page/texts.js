// Which text is shown: a sample of the pack, or one of the user's own, which are all kept.

import { fill, find, make, part, sharedEdges, shortcut } from "./dom.js";
import { History } from "./history.js";
import { remembered } from "./memory.js";
import { ask } from "./server.js";

/** @import { Past } from "./history.js" */
/** @typedef {{name: string, source: string, sample?: string, past?: Past}} Text A sample has its path, and gets its source from the server. */

export const area = find("text", HTMLTextAreaElement);
const chooser = find("sample", HTMLSelectElement);
const picker = find("text-file", HTMLInputElement);

/** Fires `choose` for another text, and `edit` when this one is changed. */
export const textEvents = new EventTarget();

/** @type {Text[]} */
let own = [];
/** @type {string[]} */
let samples = [];
/** @type {Text} */
let current = { name: "", source: "" };

const history = new History(area, () => {
  // The sample itself is changed only in the editor.
  if (current.sample || !own.includes(current)) {
    const [head, tail] = sharedEdges(current.source, history.text);
    current = keep(current.sample && head + tail > current.source.length / 2 ? `${current.name}, edited` : "Typed text", "");
  }
  Object.assign(current, { source: history.text, past: history.past });
  textEvents.dispatchEvent(new Event("edit"));
  drawChooser();
});

export const currentText = () => current;
/** What the pane shows, to which all offsets refer. */
export const view = () => history.text;

/** @param {string} name @param {string} source */
function keep(name, source) {
  let number = 1;
  const numbered = () => (number > 1 ? `${name} ${number}` : name);
  while (own.some((text) => text.name === numbered())) number++;
  own.push({ name: numbered(), source });
  return own[own.length - 1];
}

/** Shows the speech of a text with markup, which cannot be edited, or else the text itself. @param {string | null} speech */
export function showView(speech) {
  area.readOnly = speech !== null;
  if (history.text === (speech ?? current.source)) return;
  if (speech === null) history.open(current.source, current.past);
  else history.open(speech);
}

/** @param {Text} text */
function choose(text) {
  current = text;
  area.readOnly = false;
  history.open(text.source, text.past);
  part("paper").scrollTop = 0;
  drawChooser();
  textEvents.dispatchEvent(new Event("choose"));
}

/** @param {string} path @returns {Text} */
const sampleAt = (path) => ({ name: path.split("/").at(-1) ?? "", source: "", sample: path });

function drawChooser() {
  const shown = JSON.stringify([own.map((text) => text.name), samples]);
  if (chooser.dataset.shows !== shown) {
    const group = (/** @type {string} */ label, /** @type {HTMLOptionElement[]} */ options) => options.length > 0 && Object.assign(make("optgroup", "", ...options), { label });
    fill(chooser, [
      new Option("A new text", ""),
      group("Yours", own.map((text) => new Option(text.name, `own:${text.name}`))),
      group("Samples", samples.map((path) => new Option(sampleAt(path).name, path))),
    ]);
  }
  chooser.dataset.shows = shown;
  chooser.value = current.sample ?? (own.includes(current) ? `own:${current.name}` : "");
  part("close-text").hidden = !own.includes(current);
}

/** @param {string[]} paths The pack's files. */
export function listSamples(paths) {
  samples = paths.filter((path) => path.endsWith(".txt"));
  drawChooser();
}

/** @param {string} value */
function chooseByValue(value) {
  const sample = samples.includes(value) ? sampleAt(value) : undefined;
  choose(own.find((text) => `own:${text.name}` === value) ?? sample ?? { name: "", source: "" });
}

export function restoreTexts() {
  own = remembered("texts", [], () => own.map(({ name, source }) => ({ name, source })));
  chooseByValue(remembered("text", samples.at(-1) ?? "", () => chooser.value));
}

// A paste may have turned the text into one with markup. To undo that, its own history must be back first.
area.addEventListener("keydown", (event) => {
  if (area.readOnly && shortcut(event) === "z" && !event.shiftKey && current.past?.done.length) showView(null);
}, { capture: true });
chooser.addEventListener("change", () => chooseByValue(chooser.value));
part("open-text").addEventListener("click", () => picker.click());
part("close-text").addEventListener("click", () => {
  if (current.source.trim() && !confirm(`Close “${current.name}”? Whatever you have typed in it is lost.`)) return;
  own = own.filter((text) => text !== current);
  choose(own.at(-1) ?? { name: "", source: "" });
});
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const { text } = await ask("decode", file).finally(() => (picker.value = ""));
  choose(own.find((known) => known.name === file.name && known.source === text) ?? keep(file.name, text));
});
