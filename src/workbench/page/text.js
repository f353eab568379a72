// The text pane: it has the text analysed as one types, and asks about what is pointed at.

import { fill, make, messageOf, part, shortcut, worded } from "./dom.js";
import { explain, hint } from "./explanation.js";
import { fileEvents, packInfo, showProblems, unsaved } from "./files.js";
import { hitEvents, listHits } from "./hits.js";
import { TREE, UNITS, drawLayers, drawMarks, scrollToSelection, shownMarks, switchedOff } from "./marks.js";
import { remembered } from "./memory.js";
import { NO_ANSWER, ask, coalesced, isRefusal } from "./server.js";
import { area, currentText, restoreTexts, showView, textEvents, view } from "./texts.js";
import { forgetFolds, nodeAt, pointAt, showTree, treeEvents } from "./tree.js";

/** @import { Lead } from "./explanation.js" */

const PARSER_STEPS = ["boundaries", "joins", "relations"];
const NOTHING = { has_markup: false, speech: null, marks: [], units: [], tree: null, notes: [], view: "" };

/** By task, or `parse`. @type {Record<string, string>} */
const models = {};
/** What was last found, and in which view of the text. @type {Analysis & {view: string}} */
let found = NOTHING;
/** What is being explained, how the text shows that, and the words that the user has selected. */
let asked = { questions: /** @type {Question[]} */ ([]), marks: /** @type {Colour[]} */ ([]), selection: /** @type {Stretch | undefined} */ (undefined) };
let asTyped = false;
/** Whether the last thing that the user did was to click in a text that can be edited. */
let mayTypeInText = false;

/** @param {string} learns */
const taskThatLearns = (learns) => packInfo().models.find((model) => model.learns === learns)?.task;

/** The tasks that mark text. The connectives are one even where they have no model. */
function markingTasks() {
  const { models, connectives } = packInfo();
  return [...new Set([...models.filter((model) => model.learns === "marks").map((model) => model.task), connectives ?? []].flat())];
}

function draw() {
  drawMarks(view(), found, asked.marks);
  listHits(shownMarks(found), found.view, asked.questions[0]?.at);
}

function drawTools() {
  /** @type {[string, string, number | null][]} */
  const layers = markingTasks().map((task) => [task, task === packInfo().connectives ? "connective" : "marked", found.marks.filter((mark) => mark.task === task).length]);
  if (taskThatLearns("relations")) layers.push([UNITS, "", found.units.length || null], [TREE, "", null]);
  drawLayers(layers, () => {
    draw();
    void analyse();
  });
  part("as-typed").hidden = !found.has_markup;
}

/** @param {string[]} notes */
function drawNotes(notes) {
  fill(part("notes"), notes.map((note) => make("div", "", ...worded(note))));
  part("notes").hidden = !notes.length;
}

/** @param {Lead} lead */
function explainAsked(lead) {
  const context = () => ({ text: currentText().source, as_typed: asTyped, unsaved: unsaved() });
  if (asked.questions.length) void explain(asked.questions, context, asked.selection, lead);
}

function forgetQuestion() {
  asked = { questions: [], marks: [], selection: undefined };
  pointAt();
  hint();
}

const analyse = coalesced(async () => {
  const [text, wasAsTyped] = [currentText(), asTyped];
  const { source, sample } = text;
  const withoutTree = switchedOff.has(TREE) && switchedOff.has(UNITS);
  try {
    const answer = await ask("analyse", { text: source, sample, models, as_typed: asTyped, without_tree: withoutTree, unsaved: unsaved() });
    showProblems(answer.problems);
    part("outdated").hidden = answer.compiles;
    if (text !== currentText() || wasAsTyped !== asTyped) return;
    const analysed = answer.sample ?? source;
    if (sample) text.source = analysed;
    if (text.source === analysed) showView(answer.found.speech);
    const [before, node] = [found, asked.questions[0]?.node];
    found = { ...answer.found, view: answer.found.speech ?? analysed };
    const askedNode = JSON.stringify(node === undefined ? null : spanOfNode(node));
    showTree(switchedOff.has(TREE) ? null : found.tree);
    // A question is about places and numbers, which have lost their meaning if these have changed.
    if (before.view !== found.view || (node !== undefined && askedNode !== JSON.stringify(spanOfNode(node)))) forgetQuestion();
    drawNotes(found.notes);
    draw();
    drawTools();
    if (answer.compiles) explainAsked("stay");
  } catch (error) {
    drawNotes(isRefusal(error, NO_ANSWER) ? [] : [messageOf(error)]);
  }
});

/** @param {number} number */
function spanOfNode(number) {
  const node = nodeAt(number);
  return node ? [node.first, node.split, node.last] : null;
}

/** @param {Question[]} questions @param {Colour[]} marks @param {Lead} lead @param {Stretch} [selection] */
function askAbout(questions, marks, lead, selection) {
  asked = { questions, marks, selection };
  part("explanation").classList.add("open");
  draw();
  scrollToSelection();
  explainAsked(lead);
}

/** @param {string} learns @returns {Question} */
const parserStep = (learns) => ({ task: taskThatLearns(learns), model: models.parse });

/** What is marked there comes first, and then why the other tasks found nothing. @param {Stretch} at @param {Mark[]} marks @param {Lead} lead @param {Stretch} [selection] */
function askAboutWords(at, marks, lead, selection) {
  /** @type {Question[]} */
  const questions = marks.map(({ task, parts }) => ({ task, model: models[task], at: parts[0] }));
  for (const task of markingTasks()) {
    if (!switchedOff.has(task) && !questions.some((question) => question.task === task)) questions.push({ task, model: models[task], at });
  }
  if (found.units.length && !switchedOff.has(UNITS)) questions.push({ ...parserStep("boundaries"), at: [at[0], at[0] + 1] });
  const shown = selection ? [selection] : (marks[0]?.parts ?? [at]);
  askAbout(questions, shown.map(([start, end]) => [start, end, "asked"]), lead, selection);
  pointAt("unit", found.units.findLastIndex(([start]) => start <= at[0]));
}

/** Asks about the selection, or the word at the caret. @param {boolean} isKey */
function askAtCaret(isKey) {
  const { selectionStart: start, selectionEnd: end } = area;
  if (view() !== found.view) return;
  // Its own line is enough to find a word's edges, and quick in a long text.
  const lineStart = start && view().lastIndexOf("\n", start - 1) + 1;
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(view().slice(lineStart, end + 100));
  const word = [start, start - 1].map((at) => words.containing(at - lineStart)).find((each) => each?.isWordLike);
  /** @type {Stretch | undefined} */
  const at = start < end ? [start, end] : word && [lineStart + word.index, lineStart + word.index + word.segment.length];
  if (!at || at[1] - at[0] > 200) return;
  const marks = shownMarks(found).filter(({ parts }) => parts.some(([from, to]) => from < at[1] && at[0] < to));
  const isRepeated = asked.marks.some(([from, to]) => from <= start && start <= to);
  // A second click on the same words, or a drag, is someone who wants to edit the text.
  const lead = isKey || (start === end && (!isRepeated || area.readOnly)) ? "focus" : "show";
  mayTypeInText = !isKey && !area.readOnly;
  // A formula may start with a connective, and is then the one that is meant.
  marks.sort((one, other) => Number(one.is_connective) - Number(other.is_connective));
  askAboutWords(at, marks, lead, start < end ? at : undefined);
}

treeEvents.addEventListener("choose", (event) => {
  if (!(event instanceof CustomEvent) || view() !== found.view) return;
  const { node, unit, isClick } = event.detail;
  const lead = isClick ? "focus" : "show";
  if (node === undefined) {
    const [start, end] = found.units[unit];
    askAbout([{ ...parserStep("boundaries"), at: [start, start + 1] }], [[start, end, "spanned"]], lead);
    return pointAt("unit", unit);
  }
  const [{ first, split, last }, { units }] = [nodeAt(node), found];
  const questions = ["relations", "joins"].map((learns) => ({ ...parserStep(learns), node })).filter((question) => question.task);
  askAbout(questions, [[units[first][0], units[split][1], "spanned"], [units[split + 1][0], units[last][1], "spanned second"]], lead);
  pointAt("node", node);
});

hitEvents.addEventListener("choose", (event) => {
  if (!(event instanceof CustomEvent) || view() !== found.view) return;
  const { mark, isClick } = event.detail;
  area.setSelectionRange(mark.parts[0][0], mark.parts[0][0]);
  askAboutWords(mark.parts[0], [mark], isClick ? "focus" : "show");
});

/** @param {string} task @param {string[]} names */
function modelChooser(task, names) {
  if (!names.includes(models[task])) models[task] = names[0];
  const chooser = make("select", "", ...names.map((name) => new Option(name, name, false, name === models[task])));
  chooser.addEventListener("change", () => {
    models[task] = chooser.value;
    forgetQuestion();
    void analyse();
  });
  return names.length > 1 && make("label", "", task, chooser);
}

/** @param {PackInfo} pack */
export function listModelChoices(pack) {
  const namesOf = (/** @type {string | undefined} */ task) => pack.models.filter((model) => model.task === task).map((model) => model.name);
  const parsers = PARSER_STEPS.map((step) => namesOf(taskThatLearns(step))).reduce((all, own) => all.filter((name) => own.includes(name)));
  fill(part("models"), [...markingTasks().map((task) => modelChooser(task, namesOf(task))), modelChooser("parse", parsers)]);
}

export function restoreTextPane() {
  for (const layer of remembered("layers", [], () => [...switchedOff])) switchedOff.add(layer);
  restoreTexts();
}

textEvents.addEventListener("edit", () => {
  forgetQuestion();
  draw();
  void analyse();
});
textEvents.addEventListener("choose", () => {
  [found, asTyped, part("as-typed").ariaPressed] = [NOTHING, false, "false"];
  forgetQuestion();
  forgetFolds();
  showTree(null);
  draw();
  void analyse();
});
part("as-typed").addEventListener("click", () => {
  asTyped = !asTyped;
  part("as-typed").ariaPressed = String(asTyped);
  void analyse();
});
area.addEventListener("click", () => askAtCaret(false));
area.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  askAtCaret(true);
});
// That click may have taken the keyboard to the editor, but whoever types at once means the place that was clicked.
addEventListener("keydown", (event) => {
  if (!mayTypeInText || ["Shift", "Control", "Alt", "AltGraph", "Meta"].includes(event.key)) return;
  mayTypeInText = false;
  const letter = shortcut(event);
  const edits = letter ? ["a", "v"].includes(letter) : event.key.length === 1 || ["Backspace", "Delete", "Enter", "Dead", "Process"].includes(event.key);
  if (!edits || document.activeElement === area) return;
  event.stopPropagation();
  area.focus({ preventScroll: true });
}, { capture: true });
addEventListener("pointerdown", () => (mayTypeInText = false), { capture: true });
fileEvents.addEventListener("change", analyse);
hint();
