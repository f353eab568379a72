// Retraining, with its progress.

import { afterPause, button, deliberate, fill, make, part, refill, worded } from "./dom.js";
import { fileEvents, packChanged, packInfo, unsaved } from "./files.js";
import { requireSaved } from "./saving.js";
import { ask, coalesced } from "./server.js";

/** In milliseconds. */
const POLL = 400;

/** @type {Answers["models"]} */
let models = [];
let isRunning = false;

/** @param {string} task @param {string} model */
async function train(task, model) {
  await requireSaved();
  await ask("train", { task, model });
  isRunning = true;
  await followTraining();
}

/** @param {Answers["models"][0]} model */
function modelLine({ task, name, staleness, score }) {
  const start = button("Train", deliberate(() => train(task, name)), staleness ? "primary" : "");
  return make("div", "model",
    make("div", "title",
      make("b", "", task),
      make("span", "quiet", name),
      staleness && make("span", "pill warn", "out of date"),
      make("span", "quiet push", score && `held-out ${score}`),
      Object.assign(start, { disabled: isRunning || !packInfo().folder })),
    staleness && make("p", "quiet", "It ", ...worded(staleness), "."));
}

function drawModels() {
  const stale = models.filter((model) => model.staleness);
  part("stale-count").textContent = stale.length ? String(stale.length) : "";
  const look = JSON.stringify([models, isRunning]);
  if (part("trainable").dataset.shows !== look) refill(part("trainable"), models.map(modelLine));
  part("trainable").dataset.shows = look;
}

const listModels = coalesced(async () => {
  // While the pack has never compiled, its errors are shown in the editor.
  models = await ask("models", { unsaved: unsaved() }).catch(() => models);
  drawModels();
});

export const followTraining = coalesced(async () => {
  const { running, subject, steps, results, error, seconds } = await ask("training");
  const [kind, state] = running ? ["warn", "training"] : error ? ["bad", "failed"] : ["good", "trained"];
  fill(part("progress"), [
    make("div", "title", make("b", "", subject), make("span", `pill ${kind}`, state), make("span", "quiet push", `${seconds.toFixed(0)} s`)),
    ...results.map(({ model, before, after }) => make("p", "result",
      `${model}, on documents held out. Before: `, make("b", "", before ?? "not recorded"), ". After: ", make("b", "", after ?? "too little gold to tell"), ".")),
    make("table", "", ...steps.map(([at, step]) => make("tr", "", make("td", "figure quiet", `${at.toFixed(1)} s`), make("td", "", step)))),
    running && make("progress", ""),
    error && make("p", "notice", ...worded(error)),
  ]);
  part("progress").hidden = !subject;
  if (isRunning && !running) packChanged();
  isRunning = running;
  drawModels();
  if (running) setTimeout(followTraining, POLL);
});

fileEvents.addEventListener("change", afterPause(600, listModels));
