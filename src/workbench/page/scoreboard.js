// Each rule, feature and entry over a corpus.

import { braced, button, fill, find, make, messageOf, part } from "./dom.js";
import { linkTo, unsaved } from "./files.js";
import { ask, coalesced } from "./server.js";

const ROWS_SHOWN = 300;
const KINDS = { rule: "Rules", exclusion: "Exclusions", group: "Groups", feature: "Features", entry: "Entries" };

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @type {[Figure, (figure: number) => string][]} */
const FIGURES = [
  ["hits", String],
  ["won", String],
  ["precision", percent],
  ["recall", percent],
  ["importance", percent],
  ["weight", (weight) => weight.toFixed(2)],
];

const [topic, corpus] = ["score-topic", "score-corpus"].map((id) => find(id, HTMLSelectElement));
const [filter, idleOnly] = ["score-filter", "score-idle"].map((id) => find(id, HTMLInputElement));

/** @type {Row[]} */
let rows = [];
let kind = "feature";
/** @type {{by: Figure, sign: number}} */
let order = { by: "importance", sign: -1 };

/** @param {Figure} figure */
function heading(figure) {
  const arrow = order.by === figure ? (order.sign < 0 ? " ↓" : " ↑") : "";
  return make("th", "figure", button(figure + arrow, () => {
    order = { by: figure, sign: order.by === figure ? -order.sign : -1 };
    draw();
  }, "link"));
}

/** @param {Row} row */
function remark({ idle, loses_to: rival, examples }) {
  if (idle) return make("td", "", make("span", "pill warn", idle), rival && ` to ${rival}`);
  return Object.assign(make("td", "", braced(examples[0] ?? "")), { title: examples.join("\n") });
}

function draw() {
  const kinds = Object.entries(KINDS).filter(([own]) => rows.some((row) => row.kind === own));
  if (!kinds.some(([own]) => own === kind)) kind = kinds.at(-1)?.[0] ?? kind;
  fill(part("score-kinds"), kinds.map(([own, label]) => Object.assign(button(label, () => {
    kind = own;
    draw();
  }), { ariaPressed: String(own === kind) })));
  const wanted = filter.value.toLowerCase();
  const chosen = rows
    .filter((row) => row.kind === kind && (row.idle || !idleOnly.checked) && row.name.toLowerCase().includes(wanted))
    .sort((one, other) => order.sign * ((one[order.by] ?? -1e9) - (other[order.by] ?? -1e9) || Number(one.hits) - Number(other.hits)));
  const figures = FIGURES.filter(([figure]) => chosen.some((row) => row[figure] !== null));
  const line = (/** @type {Row} */ row) => make("tr", "",
    make("td", "", linkTo(row, row.name)),
    ...figures.map(([figure, written]) => make("td", "figure", row[figure] === null ? "" : written(row[figure]))),
    remark(row));
  const head = make("tr", "", make("th", "", "name"), ...figures.map(([figure]) => heading(figure)), make("th", "", "example"));
  fill(part("scores"), [
    chosen.length ? make("table", "", head, ...chosen.slice(0, ROWS_SHOWN).map(line)) : make("p", "quiet", "Nothing to list."),
    chosen.length > ROWS_SHOWN && make("p", "quiet", `And ${chosen.length - ROWS_SHOWN} more: sort or filter to see them.`),
  ]);
}

export const count = coalesced(async () => {
  fill(part("score-notes"), ["Counting…", make("progress", "")]);
  try {
    const board = await ask("scoreboard", { ...JSON.parse(topic.value || "{}"), on_data: corpus.value === "data", unsaved: unsaved() });
    rows = board.rows;
    fill(part("score-notes"), [[...board.notes, ...board.problems].join("\n")]);
  } catch (error) {
    rows = [];
    fill(part("score-notes"), [messageOf(error)]);
  }
  draw();
});

/** @param {PackInfo} pack */
export function listTopics(pack) {
  const chosen = topic.value;
  const option = (/** @type {string} */ task, /** @type {string | undefined} */ model) => {
    const value = JSON.stringify({ task, model });
    return new Option(model ? `${task} · ${model}` : task, value, false, value === chosen);
  };
  const lexicons = pack.lexicons.filter((name) => !pack.models.some((model) => model.task === name));
  fill(topic, [...pack.models.map((model) => option(model.task, model.name)), ...lexicons.map((name) => option(name, undefined))]);
}

for (const chooser of [topic, corpus]) chooser.addEventListener("change", count);
for (const input of [filter, idleOnly]) input.addEventListener("input", draw);
part("count").addEventListener("click", count);
