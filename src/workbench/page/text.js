// The text, with its marks and its tree redrawn as one types.

import { counted, fill, find, make, messageOf, painted, part, shifted, worded } from "./dom.js";
import { explain, hint } from "./explanation.js";
import { packEvents, showProblems, unsaved } from "./files.js";
import { ask, coalesced } from "./server.js";

const PARSER_STEPS = ["boundaries", "joins", "relations"];

const area = find("text", HTMLTextAreaElement);
const samples = find("sample", HTMLSelectElement);
const picker = find("text-file", HTMLInputElement);
const tree = part("tree");

/** @type {PackInfo} */
let pack;
/** By task, or `parse`. @type {Record<string, string>} */
const models = {};
/** What was last found, and in which text. @type {Analysis & {text: string}} */
let found = { marks: [], units: [], svg: null, notes: [], text: "" };
/** What is being explained. @type {Question[]} */
let questions = [];

/** @param {string} learns */
const taskThatLearns = (learns) => pack.models.find((model) => model.learns === learns)?.task;

function drawMarks() {
  /** @type {Colour[]} */
  const ranges = found.units.slice(1).map(([start]) => [start, start, "unit"]);
  for (const mark of found.marks) {
    for (const [start, end] of mark.parts) ranges.push([start, end, mark.is_connective ? "connective" : "marked"]);
  }
  const asked = questions[0]?.at;
  if (asked) ranges.push([...asked, "asked"]);
  // The last line feed gives an empty last line its height.
  fill(part("marks"), [...painted(area.value, shifted(ranges, found.text, area.value)), "\n"]);
  tree.querySelector(".asked")?.classList.remove("asked");
  tree.querySelector(`[data-node="${questions[0]?.node}"]`)?.classList.add("asked");
}

/** @param {Analysis} analysis */
function drawTree({ svg }) {
  if (svg === found.svg) return;
  const picture = svg && new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const isNew = !tree.firstChild;
  fill(tree, [picture]);
  if (isNew) scrollToUnit(0);
}

/** A large tree is mostly empty space, so the view goes where the text is. @param {number} unit */
function scrollToUnit(unit) {
  const [own, frame] = [tree.querySelector(`[data-unit="${unit}"]`), tree].map((each) => each?.getBoundingClientRect());
  if (!own || !frame) return;
  tree.scrollBy(own.left + own.width / 2 - frame.left - frame.width / 2, Math.min(own.bottom + 16 - frame.bottom, own.top - 40 - frame.top));
}

/** @param {number} milliseconds */
function drawLegend(milliseconds) {
  const tasks = [...new Map(found.marks.map((mark) => [mark.task, mark.is_connective]))];
  const count = (/** @type {string} */ task) => found.marks.filter((mark) => mark.task === task).length;
  fill(part("legend"), [
    ...tasks.map(([task, isConnective]) => make("span", isConnective ? "connective" : "marked", `${task} ${count(task)}`)),
    found.units.length > 0 && make("span", "quiet", counted(found.units.length, "discourse unit")),
  ]);
  part("took").textContent = `${Math.round(milliseconds)} ms`;
  part("fit").hidden = !found.svg;
}

/** @param {Problem[]} problems */
function drawStatus(problems) {
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const [kind, words] = errors ? ["bad", counted(errors, "error")]
    : problems.length ? ["warn", counted(problems.length, "warning")] : ["good", "No errors"];
  Object.assign(part("status"), { className: `pill ${kind}`, textContent: words });
}

/** @param {string[]} notes */
function drawNotes(notes) {
  fill(part("notes"), notes.map((note) => make("div", "", ...worded(note))));
  part("notes").hidden = !notes.length;
}

/** @param {boolean} isClick */
function explainAsked(isClick) {
  if (questions.length) void explain(questions.map((question) => ({ ...question, text: area.value, unsaved: unsaved() })), isClick);
}

const analyse = coalesced(async () => {
  const [text, began] = [area.value, performance.now()];
  try {
    const answer = await ask("analyse", { text, models, unsaved: unsaved() });
    drawTree(answer.found);
    found = { ...answer.found, text };
    showProblems(answer.problems);
    drawStatus(answer.problems);
    drawNotes(found.notes);
    part("outdated").hidden = answer.compiles;
    drawMarks();
    drawLegend(performance.now() - began);
    if (answer.compiles) explainAsked(false);
  } catch (error) {
    drawNotes([messageOf(error)]);
  }
});

/** @param {Question[]} asked */
function askAbout(asked) {
  questions = asked;
  part("explanation").classList.add("open");
  drawMarks();
  explainAsked(true);
}

/** @param {string} learns @returns {Question} */
const parserStep = (learns) => ({ task: taskThatLearns(learns), model: models.parse });

/** What is marked at the caret comes first, and then why the other tasks found nothing there. */
function clickText() {
  const caret = area.selectionStart;
  if (caret !== area.selectionEnd || area.value !== found.text) return;
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(area.value);
  const word = [caret, caret - 1].map((at) => words.containing(at)).find((each) => each?.isWordLike);
  if (!word) return;
  /** @type {[number, number]} */
  const at = [word.index, word.index + word.segment.length];
  /** @type {Question[]} */
  const asked = found.marks.flatMap(({ task, parts }) =>
    parts.filter(([start, end]) => start < at[1] && at[0] < end).map((own) => ({ task, model: models[task], at: own })));
  const others = [...pack.lexicons, ...pack.models.filter((model) => model.learns === "marks").map((model) => model.task)];
  for (const task of new Set(others)) {
    if (!asked.some((question) => question.task === task)) asked.push({ task, model: models[task], at });
  }
  if (found.svg) asked.push({ ...parserStep("boundaries"), at });
  askAbout(asked);
  part("marks").querySelector(".asked")?.scrollIntoView({ block: "nearest" });
  scrollToUnit(found.units.findLastIndex(([start]) => start <= at[0]));
}

/** @param {MouseEvent} event */
function clickTree({ target }) {
  const group = target instanceof Element && target.closest("[data-node], [data-unit]");
  if (!(group instanceof SVGElement) || area.value !== found.text) return;
  const { node, unit } = group.dataset;
  askAbout(node
    ? ["relations", "joins"].map((learns) => ({ ...parserStep(learns), node: Number(node) }))
    : [{ ...parserStep("boundaries"), at: found.units[Number(unit)] }]);
}

function textChanged() {
  questions = [];
  hint();
  drawMarks();
  void analyse();
}

/** @param {Blob} file */
async function load(file) {
  area.value = (await ask("decode", file)).text;
  found = { marks: [], units: [], svg: null, notes: [], text: area.value };
  fill(tree, []);
  part("paper").scrollTop = 0;
  textChanged();
}

/** @param {string} path */
export async function loadSample(path) {
  samples.value = path;
  if (path) await load(new Blob([unsaved()[path] ?? (await ask("open", { path })).text]));
}

/** @param {string} task @param {string[]} names */
function modelChooser(task, names) {
  if (!names.includes(models[task])) models[task] = names[0];
  const chooser = make("select", "", ...names.map((name) => new Option(name, name, false, name === models[task])));
  chooser.addEventListener("change", () => {
    models[task] = chooser.value;
    textChanged();
  });
  return make("label", "", task, chooser);
}

/** Lists the pack's samples and models. @param {PackInfo} info */
export function listChoices(info) {
  pack = info;
  const [chosen, paths] = [samples.value, pack.files.filter((path) => path.endsWith(".txt"))];
  const options = paths.map((path) => new Option(path.split("/").at(-1), path, false, path === chosen));
  fill(samples, [new Option("Samples", ""), ...options]);
  const namesOf = (/** @type {string | undefined} */ task) => pack.models.filter((model) => model.task === task).map((model) => model.name);
  const marking = new Set(pack.models.filter((model) => model.learns === "marks").map((model) => model.task));
  const parsers = PARSER_STEPS.map((step) => namesOf(taskThatLearns(step))).reduce((all, own) => all.filter((name) => own.includes(name)));
  fill(part("models"), [...[...marking].map((task) => modelChooser(task, namesOf(task))), parsers.length > 0 && modelChooser("parse", parsers)]);
}

area.addEventListener("input", () => {
  samples.value = "";
  textChanged();
});
part("fit").addEventListener("click", () => {
  part("fit").ariaPressed = String(tree.classList.toggle("fitted"));
  scrollToUnit(0);
});
area.addEventListener("click", clickText);
tree.addEventListener("click", clickTree);
samples.addEventListener("change", () => loadSample(samples.value));
part("open-text").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  [picker.value, samples.value] = ["", ""];
  if (file) await load(file);
});
packEvents.addEventListener("change", analyse);
hint();
