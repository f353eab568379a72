// Starts the workbench.

import "./divider.js";
import { messageOf, part, toast } from "./dom.js";
import { followDisk, listFiles, packChanged, packEvents, show, unsaved } from "./files.js";
import { count, listTopics } from "./scoreboard.js";
import { ask } from "./server.js";
import "./tests.js";
import { listChoices, loadSample } from "./text.js";
import { followTraining, listModels } from "./training.js";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(messageOf(event.reason));
});

let listed = "";

async function listPack() {
  const pack = await ask("pack", { unsaved: unsaved() });
  // Drawing a list again would close it under the pointer.
  if (JSON.stringify(pack) === listed) return pack;
  listed = JSON.stringify(pack);
  part("pack-name").textContent = `${pack.name || pack.language} pack`;
  part("folder").textContent = pack.folder;
  part("read-only").hidden = pack.folder !== null;
  for (const list of [listFiles, listChoices, listTopics, listModels]) list(pack);
  return pack;
}

const tabs = [...document.querySelectorAll("[role=tab]")];
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    for (const each of tabs) {
      each.ariaSelected = String(each === tab);
      part(each.getAttribute("aria-controls") ?? "").hidden = each !== tab;
    }
    if (!part("scores-pane").hidden) void count();
  });
}

const pack = await listPack();
const own = pack.files.filter((path) => path.startsWith(`rules/${pack.language}/`));
const firstTask = pack.models[0]?.task;
await show(own.find((path) => path.endsWith(`/${firstTask}.rules`)) ?? own.find((path) => path.endsWith(".rules")) ?? own[0]);
await loadSample(pack.files.findLast((path) => path.endsWith(".txt")) ?? "");
packChanged();
void followTraining();
packEvents.addEventListener("save", listPack);
addEventListener("focus", () => listPack().then(followDisk));
