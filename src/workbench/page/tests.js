// The examples that fail, and the changes to the snapshots.

import { afterPause, braced, button, counted, deliberate, fill, find, make, messageOf, part } from "./dom.js";
import { fileEvents, goTo, linkTo, unsaved } from "./files.js";
import { remembered } from "./memory.js";
import { requireSaved } from "./saving.js";
import { ask, coalesced } from "./server.js";

const CHANGES_SHOWN = 100;
/** Tests wait for a pause in the typing, so that they never delay the text. In milliseconds. */
const PAUSE = 600;

/** A rejected change stays a failure until its cause is undone. @type {Set<string>} */
const rejected = new Set();
/** @type {Answers["test"]} */
let report = { examples: 0, failed: [], samples: 0, obstacle: null, changes: [] };

let drawn = "";

const pending = () => report.changes.filter((change) => !rejected.has(change.id));

/** @param {string} label */
const accepting = (label) => (Object.keys(unsaved()).length ? `Save and ${label.toLowerCase()}` : label);

/** @param {Change[]} changes */
async function accept(changes) {
  await requireSaved();
  await ask("accept", { ids: changes.map((change) => change.id) }).finally(run);
  // Not the next Accept, which a held key would press.
  part("tests").focus();
}

/** @param {Change} change */
async function reject(change) {
  if (!rejected.delete(change.id)) rejected.add(change.id);
  draw();
  const place = change.causes.find((cause) => "file" in cause);
  if (place && rejected.has(change.id)) await goTo(place);
  else part("tests").focus();
}

/** As `ritor test --accept` does, the page accepts nothing while an example fails. */
const isBlocked = () => report.failed.length > 0;

/** @param {Change} change @param {"before" | "after"} which */
function version(change, which) {
  const [sentence = change.sentence, ...notes] = change[which];
  const lines = (change[which].length ? notes : ["nothing found"]).map((note) => make("code", "", note));
  const words = braced(sentence, change.section === "connectives" ? "connective" : "marked");
  return make("div", `version ${which}`, make("span", "quiet", which), make("div", "", words, ...lines));
}

/** @param {Change} change */
function changeCard(change) {
  const isRejected = rejected.has(change.id);
  const causes = change.causes.flatMap((cause) => [` ${cause.kind} `, "file" in cause ? linkTo(cause, cause.name) : cause.name]);
  return make("div", `card change ${isRejected ? "rejected" : ""}`,
    make("div", "title",
      make("b", "", change.section),
      change.line ? linkTo({ file: change.sample, line: change.line }) : change.sample,
      change.judgement && make("span", `pill ${change.judgement === "gain" ? "good" : "bad"}`, change.judgement),
      button(isRejected ? "Reconsider" : "Reject", deliberate(() => reject(change)), "push"),
      !isRejected && Object.assign(button(accepting("Accept"), deliberate(() => accept([change])), "primary"), { disabled: isBlocked() })),
    version(change, "before"),
    version(change, "after"),
    causes.length > 0 && make("p", "quiet", "Because of", ...causes),
    isRejected && make("p", "", "Rejected: the snapshot stays as it was. Undo the cause, and this test passes again."));
}

/** @param {FailedExample} failed */
function exampleCard({ example, position }) {
  return make("div", "card",
    make("div", "title", make("span", "pill bad", example.verdict), make("b", "", `${example.kind} ${example.owner}`), linkTo(position)),
    make("p", "", braced(example.text)),
    make("p", "quiet", example.detail || "It is marked `failing`, and now passes: take the word away."));
}

/** @param {string} kind @param {string} words */
const badge = (kind, words) => Object.assign(part("test-count"), { className: `pill ${kind}`, textContent: words });

function draw() {
  const { examples, failed, samples, obstacle, changes } = report;
  const trouble = failed.length + changes.length + Number(obstacle !== null);
  badge(trouble ? (failed.length || obstacle ? "bad" : "warn") : "good", trouble ? String(trouble) : "✓");
  part("test-summary").textContent =
    `${examples - failed.length} of ${counted(examples, "example")} pass · ${counted(changes.length, "change")} in ${counted(samples, "sample")}`;
  Object.assign(find("accept-all", HTMLButtonElement), { hidden: pending().length < 2, disabled: isBlocked(), textContent: accepting(`Accept all ${pending().length}`) });
  fill(part("tests"), [
    obstacle && make("div", "card notice", obstacle),
    ...failed.map(exampleCard),
    isBlocked() && changes.length > 0 && make("p", "card notice", "Changes can be accepted once every example passes."),
    ...changes.slice(0, CHANGES_SHOWN).map(changeCard),
    changes.length > CHANGES_SHOWN && make("p", "quiet", `And ${changes.length - CHANGES_SHOWN} more.`),
    !trouble && make("p", "all-well", "All tests pass."),
  ]);
}

const run = coalesced(async () => {
  try {
    const answer = await ask("test", { unsaved: unsaved() });
    // Drawing it again would take a button from under the pointer or the keyboard.
    const look = JSON.stringify([answer, accepting("")]);
    if (look === drawn) return;
    [report, drawn] = [answer, look];
    draw();
  } catch (error) {
    drawn = "";
    badge("", "?");
    [part("test-summary").textContent, part("accept-all").hidden] = ["No tests were run.", true];
    fill(part("tests"), [make("div", "card notice", messageOf(error))]);
  }
});

export function restoreRejections() {
  for (const id of remembered("rejected", [], () => [...rejected])) rejected.add(id);
}

part("accept-all").addEventListener("click", deliberate(() => accept(pending())));
fileEvents.addEventListener("disk", run);
fileEvents.addEventListener("change", afterPause(PAUSE, run));
