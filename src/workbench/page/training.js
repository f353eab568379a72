// Retraining, with its progress.

import { button, fill, make, part, worded } from "./dom.js";
import { packChanged, saveAll } from "./files.js";
import { ask, coalesced } from "./server.js";

/** In milliseconds. */
const POLL = 400;

/** @type {PackInfo} */
let pack;
let isRunning = false;

/** @param {string} task @param {string} model */
async function train(task, model) {
  await saveAll();
  await ask("train", { task, model });
  isRunning = true;
  await followTraining();
}

/** @param {PackInfo} info */
export function listModels(info) {
  pack = info;
  const line = (/** @type {PackInfo["models"][0]} */ { task, name }) => make("div", "title",
    make("b", "", task),
    make("span", "quiet", name),
    Object.assign(button("Train", () => train(task, name), "push"), { disabled: isRunning || !pack.folder }));
  fill(part("trainable"), pack.models.filter((model) => model.is_stored).map(line));
}

export const followTraining = coalesced(async () => {
  const { running, subject, steps, error, seconds } = await ask("training");
  const [kind, state] = running ? ["warn", "training"] : error ? ["bad", "failed"] : ["good", "trained"];
  fill(part("progress"), [
    make("div", "title", make("b", "", subject), make("span", `pill ${kind}`, state), make("span", "quiet push", `${seconds.toFixed(0)} s`)),
    make("table", "", ...steps.map(([at, step]) => make("tr", "", make("td", "figure quiet", `${at.toFixed(1)} s`), make("td", "", step)))),
    running && make("progress", ""),
    error && make("p", "notice", ...worded(error)),
  ]);
  part("progress").hidden = !subject;
  if (isRunning && !running) packChanged();
  isRunning = running;
  listModels(pack);
  if (running) setTimeout(followTraining, POLL);
});
