// The reasons for what was clicked.

import { fill, make, messageOf, part } from "./dom.js";
import { linkTo, show } from "./files.js";
import { ask } from "./server.js";

const pane = part("explanation");
let latest = 0;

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
  const row = (/** @type {Influence} */ { effect, values, entries, ...origin }) => make("tr", "",
    make("td", "figure", signed(effect)),
    make("td", "", make("span", "meter", stretch(0.5, 0.5 + effect / scale, effect < 0 ? "against" : ""))),
    make("td", "", linkTo(origin, origin.name)),
    make("td", "quiet", values.join("; "), ...fromEntries(entries)));
  return make("table", "", ...features.map(row));
}

/** @param {Finding} finding */
function card(finding) {
  const { score, threshold, gate, towards, features } = finding;
  return make("div", "card",
    make("div", "title",
      make("span", "words", finding.text),
      make("span", `pill ${finding.found ? "good" : ""}`, finding.outcome),
      make("span", "quiet push", [finding.task, finding.model].filter(Boolean).join(" · "))),
    ...finding.rules.map(trialLine),
    finding.decided_by === "default" && make("p", "quiet", "No rule decided, so the first class is taken."),
    score !== null && threshold !== null && make("p", "",
      make("span", "meter", stretch(0, score), stretch(threshold, threshold, "threshold")),
      ` score ${score.toFixed(2)}, threshold ${threshold.toFixed(2)}`),
    gate && make("p", "", make("span", "quiet", "Gate "),
      `${gate.score.toFixed(3)}, ${gate.score < gate.floor ? "under" : "over"} its floor of ${gate.floor.toFixed(3)}`),
    scoreLine("Likeliest", finding.classes.slice(0, 3)),
    scoreLine("Votes", finding.votes),
    features.length > 0 && make("p", "quiet", `Features for and against ${towards}`),
    features.length > 0 && featureTable(features),
    scoreLine("Tokens nearby", finding.neighbours, signed));
}

/** @param {Clause[]} clauses */
function readings(clauses) {
  const words = clauses.flatMap((clause) => clause.tokens).filter((token) => token.readings.length);
  const word = (/** @type {Clause["tokens"][0]} */ { text, readings: all }) => Object.assign(
    make("div", "", make("span", "words", text), ...all[0].map((line) => make("code", "", line))),
    { title: all.map(([lemma, tags]) => `${lemma} [${tags}]`).join("\n") });
  return make("div", "card readings", ...words.map(word));
}

/** The rule or entry that decided, or else the entry or feature that weighed most. @param {Finding} finding */
function cause({ rules, features }) {
  const decider = rules.find((trial) => trial.decided);
  const helping = features.filter((feature) => feature.effect > 0);
  return decider ?? helping.flatMap((feature) => feature.entries)[0] ?? helping[0];
}

/** @param {string} message */
export function hint(message = "Click a word, a unit or a relation to see why it is what it is.") {
  latest++;
  pane.classList.remove("open");
  fill(pane, [make("p", "quiet", message)]);
}

/** @param {object[]} requests @param {boolean} isClick Whether to go to the rule. A refresh leaves the editor alone. */
export async function explain(requests, isClick) {
  const own = ++latest;
  const answers = await Promise.allSettled(requests.map((request) => ask("explain", request)));
  if (own !== latest) return;
  const given = answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
  const refusals = answers.flatMap((answer) => (answer.status === "rejected" ? [messageOf(answer.reason)] : []));
  const findings = given.flatMap((answer) => answer.findings);
  const shown = findings.filter((finding) => finding.rules.length || finding.model || findings.length === 1);
  const notes = [...new Set(refusals)].map((message) => make("p", "quiet", message));
  fill(pane, [...shown.map(card), given[0] && readings(given[0].clauses), ...notes]);
  if (!isClick) return;
  pane.scrollTop = 0;
  const place = shown[0] && (shown[0].found || shown[0].rules.length > 0) && cause(shown[0]);
  if (place) await show(place.file, place.line);
}
