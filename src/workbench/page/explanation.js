// The reasons for what was pointed at, and the edits that answer them.

import { button, deliberate, fill, make, messageOf, part, refill, toast, worded } from "./dom.js";
import { goTo, insert, linkTo, packInfo } from "./files.js";
import { followDisk } from "./saving.js";
import { ask } from "./server.js";

/** @typedef {"stay" | "show" | "focus"} Lead What the editor does about the cause. */
/** @typedef {{finding: Finding, question: Question}} Answered */

/** That of a place where there was nothing to decide. */
const LAST_RANK = 4;

const pane = part("explanation");
let [latest, drawn] = [0, ""];
/** That of the last click, which a refresh may overtake. @type {Lead} */
let pendingLead = "stay";
/** Whether the user has opened the figures. They then stay open for the next word. */
let showsFigures = false;

/** A bar between two shares of its length. @param {number} from @param {number} to */
function stretch(from, to, className = "") {
  const bar = make("span", className);
  bar.style.left = `${100 * Math.min(from, to)}%`;
  if (from !== to) bar.style.width = `${100 * Math.abs(to - from)}%`;
  return bar;
}

/** @param {number} number */
const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(2)}`;

/** @param {Citation[]} entries */
const fromEntries = (entries) => entries.flatMap((entry) => [" · ", linkTo(entry, `“${entry.name}”`)]);

/** @param {Trial} trial */
function trialLine(trial) {
  const { failure } = trial;
  const says = failure ? [": ", make("code", "", failure.condition), ` fails: ${failure.reason}`] : [` ${trial.says}`];
  const state = make("span", `pill ${failure ? "bad" : trial.decided ? "good" : ""}`, failure ? "fails" : trial.decided ? "decides" : "fires");
  return make("p", "", state, ` ${trial.kind} `, linkTo(trial, trial.name), ...says, ...fromEntries(trial.entries));
}

/** @param {string} title @param {Score[]} scores @param {(score: number) => string} written */
function scoreLine(title, scores, written = (score) => score.toFixed(2)) {
  const listed = scores.map(({ name, score }) => `${name} ${written(score)}`).join(" · ");
  return listed && make("p", "", make("span", "quiet", `${title} `), listed);
}

/** @param {Influence[]} features */
function featureTable(features) {
  const scale = 2 * Math.max(...features.map((feature) => Math.abs(feature.effect)));
  const row = (/** @type {Influence} */ { effect, description, values, entries, ...origin }) => make("tr", "",
    make("td", "figure", signed(effect)),
    make("td", "", make("span", "meter", stretch(0.5, 0.5 + effect / scale, effect < 0 ? "against" : ""))),
    make("td", "", linkTo(origin, description ?? origin.name),
      make("div", "quiet", description && `${origin.name}: `, values.join("; "), ...fromEntries(entries))));
  return make("table", "", ...features.map(row));
}

/** @param {Finding} finding */
function figures(finding) {
  const { score, threshold, gate, towards, features } = finding;
  return [
    ...finding.rules.map(trialLine),
    score !== null && (threshold !== null || !(gate || finding.classes.length)) && make("p", "",
      make("span", "meter", stretch(0, score), threshold !== null && stretch(threshold, threshold, "threshold")),
      ` score ${score.toFixed(2)}`, threshold !== null && `, threshold ${threshold.toFixed(2)}`),
    gate && make("p", "", make("span", "quiet", "Gate "),
      `${gate.score.toFixed(3)}, ${gate.score < gate.floor ? "under" : "over"} its floor of ${gate.floor.toFixed(3)}`),
    scoreLine("Likeliest", finding.classes.slice(0, 3)),
    scoreLine("Votes", finding.votes),
    features.length > 0 && make("p", "quiet", `Features for and against ${towards}`),
    features.length > 0 && featureTable(features),
    scoreLine("Tokens nearby", finding.neighbours, signed),
  ].filter(Boolean);
}

/**
 * The buttons that write an entry or a counter-example.
 * @param {Answered} answered @param {() => object} context @param {Stretch | undefined} selection
 */
function offers({ finding, question }, context, selection) {
  const { models, lexicons } = packInfo();
  const model = models.find((own) => own.task === finding.task);
  if (model && model.learns !== "marks") return [];
  const lexicon = lexicons.find((own) => own.name === (model ? model.lexicon : finding.task));
  /** @param {"add" | "object"} name @param {() => object} wish */
  const write = (name, wish) => deliberate(async () => {
    const wanted = wish();
    await followDisk();
    const insertion = await ask(name, { ...context(), ...question, ...wanted });
    await insert(insertion);
    toast(insertion.note);
  });
  const signals = (lexicon?.signals ?? []).map((signal) => new Option(signal, signal, false, signal === finding.signal));
  const signal = Object.assign(make("select", "", new Option("choose…", ""), ...signals), { ariaLabel: "What the new entry signals" });
  const canAdd = lexicon && (!finding.entry || (selection && selection.join() !== finding.at.join()));
  const add = write("add", () => {
    if (signals.length && !signal.value) {
      signal.focus();
      throw new Error("First choose what the new entry signals.");
    }
    return { at: selection ?? finding.at, signal: signal.value || null };
  });
  return [
    (finding.found || finding.entry) && button("This is wrong", write("object", () => ({ at: finding.at }))),
    canAdd && button(selection ? "Add the selection to the lexicon" : "Add this to the lexicon", add),
    canAdd && signals.length > 0 && make("label", "quiet", "under ", signal),
  ];
}

/** @param {Answered} answered @param {[string, string][]} key @param {() => object} context @param {Stretch | undefined} selection */
function card(answered, key, context, selection) {
  const { finding } = answered;
  const [[decision, ...reasons], { cause }, rows] = [finding.summary, finding, figures(finding)];
  const details = make("details", "", make("summary", "", "Figures"), ...rows,
    key.length > 0 && make("dl", "key", ...key.flatMap(([term, meaning]) => [make("dt", "", term), make("dd", "", meaning)])));
  details.open = showsFigures;
  details.firstChild?.addEventListener("click", () => (showsFigures = !details.open));
  return make("div", `card ${finding.found ? "found" : ""}`,
    make("p", "decision words", ...worded(decision)),
    make("p", "", ...worded(reasons.join(" "))),
    make("div", "title",
      ...offers(answered, context, selection),
      make("span", "quiet push", [finding.task, finding.model].filter(Boolean).join(" · ")),
      cause && linkTo(cause)),
    rows.length > 0 && details);
}

/** @param {Clause[]} clauses */
function readings(clauses) {
  const words = clauses.flatMap((clause) => clause.tokens).filter((token) => token.readings.length);
  const word = (/** @type {Clause["tokens"][0]} */ { text, readings: all }) => Object.assign(
    make("div", "", make("span", "words", text), ...all[0].map((line) => make("code", "", line))),
    { title: all.map(([lemma, tags]) => `${lemma} [${tags}]`).join("\n") });
  return make("div", "card readings", ...words.map(word));
}

/** @param {string} message */
export function hint(message = "Click a word, a unit or a relation to see why it is what it is. Ctrl+Enter asks at the caret.") {
  [latest, drawn, pendingLead] = [latest + 1, "", "stay"];
  pane.classList.remove("open");
  fill(pane, [make("p", "quiet", message)]);
}

/** Whether a task had anything to decide there: a model judged it, or an entry has its words. @param {Finding} finding */
const wasInQuestion = (finding) => finding.rank < LAST_RANK;

/** Whether a unit starts at a word matters less than any mark or miss. @param {Answered} answered */
function rank({ finding }) {
  const isParsers = packInfo().models.some((model) => model.task === finding.task && model.learns !== "marks");
  return isParsers ? LAST_RANK + 1 : finding.rank;
}

/**
 * @param {Question[]} questions
 * @param {() => object} context The text and the pack's edits, as they are at the time.
 * @param {Stretch | undefined} selection
 * @param {Lead} lead
 */
export async function explain(questions, context, selection, lead) {
  const own = ++latest;
  if (lead !== "stay") pendingLead = lead;
  const answers = await Promise.allSettled(questions.map((question) => ask("explain", { ...context(), ...question })));
  if (own !== latest) return;
  const given = answers.flatMap((answer, at) => (answer.status === "fulfilled" ? [{ ...answer.value, question: questions[at] }] : []));
  const refusals = answers.flatMap((answer) => (answer.status === "rejected" ? [messageOf(answer.reason)] : []));
  const all = given.flatMap(({ findings, question, key }) => {
    const decided = findings.filter(wasInQuestion);
    return (decided.length ? decided : findings.slice(-1)).map((finding) => ({ finding, question, key }));
  }).sort((one, other) => rank(one) - rank(other));
  const notes = [...new Set(refusals)].map((message) => make("p", "quiet", message));
  // Drawing the same again would undo a choice of signal.
  const look = JSON.stringify([given, refusals, selection]);
  if (look !== drawn) refill(pane, [...all.map((answered) => card(answered, answered.key, context, selection)), given[0] && readings(given[0].clauses), ...notes]);
  drawn = look;
  const [wanted, first] = [pendingLead, all[0]?.finding];
  pendingLead = "stay";
  if (wanted === "stay") return;
  pane.scrollTop = 0;
  if (first?.cause && wasInQuestion(first)) await goTo(first.cause, { takesFocus: wanted === "focus" });
}

// Whoever has begun to type keeps the keyboard where it is.
addEventListener("keydown", () => {
  if (pendingLead === "focus") pendingLead = "show";
}, { capture: true });
