// Starts the workbench, and watches its server and the disk.

import "./assist.js";
import "./divider.js";
import { messageOf, part, toast } from "./dom.js";
import { changed, fileEvents, listFiles, restoreFiles, shownEditor, unsaved } from "./files.js";
import "./finder.js";
import { keepAll, openMemory } from "./memory.js";
import { followDisk } from "./saving.js";
import { listTopics, refreshScores } from "./scoreboard.js";
import { NO_ANSWER, ask, coalesced, isRefusal } from "./server.js";
import { restoreRejections } from "./tests.js";
import { listModelChoices, restoreTextPane } from "./text.js";
import { listSamples } from "./texts.js";
import { followTraining } from "./training.js";

/** In milliseconds. */
const WATCH = 1000;

let listed = "";
/** The disk as the page last saw it. */
let stamp = "";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (isRefusal(event.reason, NO_ANSWER)) showOffline();
  else toast(messageOf(event.reason));
});

/** Once the server is back, everything is asked for again. */
function showOffline() {
  [part("offline").hidden, stamp] = [false, ""];
}

async function listPack() {
  const pack = await ask("pack", { unsaved: unsaved() });
  // Drawing a list again would close it under the pointer.
  if (JSON.stringify(pack) === listed) return pack;
  listed = JSON.stringify(pack);
  part("pack-name").textContent = `${pack.name || pack.language} pack`;
  part("folder").textContent = pack.folder;
  part("read-only").hidden = pack.folder !== null;
  for (const list of [listFiles, listModelChoices, listTopics]) list(pack);
  listSamples(pack.files);
  return pack;
}

const watch = coalesced(async () => {
  const now = await ask("stamp");
  part("offline").hidden = true;
  if (now === stamp) return;
  stamp = now;
  await followDisk();
  await Promise.all([listPack(), followTraining()]);
});

const tabs = [...document.querySelectorAll("[role=tab]")].filter((tab) => tab instanceof HTMLElement);

/** @param {HTMLElement} tab */
function showTab(tab) {
  for (const each of tabs) {
    each.ariaSelected = String(each === tab);
    part(each.getAttribute("aria-controls") ?? "").hidden = each !== tab;
  }
  refreshScores();
}

tabs.forEach((tab, at) => {
  tab.addEventListener("click", () => showTab(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const next = key === "ArrowRight" ? tabs[at + 1] : key === "ArrowLeft" ? tabs[at - 1] : undefined;
    next?.focus();
    next?.click();
  });
});

/** F6 goes round the editor and the parts of the pane that is shown. */
addEventListener("keydown", (event) => {
  if (event.key !== "F6") return;
  event.preventDefault();
  const all = [shownEditor()?.area, ...["text", "hits", "tree", "explanation", "tests", "scores", "trainable"].map(part)];
  const stops = all.filter((stop) => stop?.checkVisibility());
  const current = stops.findIndex((stop) => stop?.contains(document.activeElement));
  stops.at((current + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
});
addEventListener("beforeunload", (event) => {
  if (!keepAll() || changed().length) event.preventDefault();
});

openMemory(await listPack());
restoreRejections();
restoreTextPane();
await restoreFiles();
fileEvents.addEventListener("disk", watch);
addEventListener("focus", watch);
setInterval(() => document.hidden || watch(), WATCH);
await watch();
