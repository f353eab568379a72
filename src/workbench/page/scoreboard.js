// Each rule, feature and entry over a corpus.

import { afterPause, braced, button, fill, find, make, messageOf, part, refill, worded } from "./dom.js";
import { fileEvents, linkTo, unsaved } from "./files.js";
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

/** Each with its name as matching sees it. @type {(Row & {folded: string})[]} */
let rows = [];
/** The filter, folded likewise. */
let wanted = "";
/** How many changes to the pack there have been, and how many of them the rows know of. */
let [changes, changesCounted] = [0, -1];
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

/** Under its name, so that the figures keep their room. @param {Row} row */
function remark({ idle, loses_to: rival, examples }) {
  if (idle) return make("div", "", make("span", "pill warn", idle), rival && ` to ${rival}`);
  return examples.length > 0 && Object.assign(make("div", "", braced(examples[0])), { title: examples.join("\n") });
}

/** A long name breaks after a dot or an underscore. @param {Row} row */
function nameOf(row) {
  const link = linkTo(row);
  fill(link, row.name.split(/(?<=[._])/).flatMap((piece) => [piece, make("wbr", "")]));
  return link;
}

/** A blank comes last in either direction. @param {Row} one @param {Row} other */
function compare(one, other) {
  const [mine, theirs] = [one[order.by], other[order.by]];
  return Number(mine === null) - Number(theirs === null) || order.sign * (Number(mine) - Number(theirs) || Number(one.hits) - Number(other.hits));
}

function draw() {
  const kinds = Object.entries(KINDS).filter(([own]) => rows.some((row) => row.kind === own));
  if (!kinds.some(([own]) => own === kind)) kind = kinds.at(-1)?.[0] ?? kind;
  refill(part("score-kinds"), kinds.map(([own, label]) => Object.assign(button(label, () => {
    kind = own;
    draw();
  }), { ariaPressed: String(own === kind) })));
  const chosen = rows
    .filter((row) => row.kind === kind && (row.idle || !idleOnly.checked) && row.folded.includes(wanted))
    .sort(compare);
  const figures = FIGURES.filter(([figure]) => chosen.some((row) => row[figure] !== null));
  const line = (/** @type {Row} */ row) => make("tr", "",
    make("td", "", nameOf(row), remark(row)),
    ...figures.map(([figure, written]) => make("td", "figure", row[figure] === null ? "" : written(row[figure]))));
  const head = make("tr", "", make("th", "", "name"), ...figures.map(([figure]) => heading(figure)));
  refill(part("scores"), [
    chosen.length ? make("table", "", head, ...chosen.slice(0, ROWS_SHOWN).map(line)) : make("p", "quiet", "Nothing to list."),
    chosen.length > ROWS_SHOWN && make("p", "quiet", `And ${chosen.length - ROWS_SHOWN} more: sort or filter to see them.`),
  ]);
}

const count = coalesced(async () => {
  const known = changes;
  fill(part("score-notes"), ["Counting…", make("progress", "")]);
  try {
    const board = await ask("scoreboard", { ...JSON.parse(topic.value || "{}"), on_data: corpus.value === "data", unsaved: unsaved() });
    const names = await ask("fold", board.rows.map((row) => row.name));
    rows = board.rows.map((row, at) => ({ ...row, folded: names[at] }));
    fill(part("score-notes"), [[...board.notes, ...board.problems].join("\n")]);
  } catch (error) {
    rows = [];
    fill(part("score-notes"), [make("b", "", ...worded(messageOf(error)))]);
  }
  changesCounted = known;
  part("score-stale").hidden = known === changes;
  draw();
});

/** The samples are counted again unasked. The task's data takes long, so there the table only says that it is stale. */
export function refreshScores() {
  if (!part("scores-pane").hidden && changes !== changesCounted && (corpus.value === "samples" || changesCounted < 0)) void count();
}

const refreshAfterPause = afterPause(600, refreshScores);
fileEvents.addEventListener("change", () => {
  changes++;
  part("score-stale").hidden = !rows.length;
  refreshAfterPause();
});

/** @param {PackInfo} pack */
export function listTopics(pack) {
  const chosen = topic.value;
  const option = (/** @type {string} */ task, /** @type {string | undefined} */ model) => {
    const value = JSON.stringify({ task, model });
    return new Option(model ? `${task} · ${model}` : task, value, false, value === chosen);
  };
  const lexicons = pack.lexicons.map((lexicon) => lexicon.name).filter((name) => !pack.models.some((model) => model.task === name));
  fill(topic, [...pack.models.map((model) => option(model.task, model.name)), ...lexicons.map((name) => option(name, undefined))]);
}

for (const chooser of [topic, corpus]) chooser.addEventListener("change", count);
idleOnly.addEventListener("input", draw);
filter.addEventListener("input", coalesced(async () => {
  [wanted] = await ask("fold", [filter.value]);
  draw();
}));
part("count").addEventListener("click", count);
