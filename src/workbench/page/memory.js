// What the page keeps through a reload. It stays in this tab, and apart for each pack.

/** @type {Map<string, () => unknown>} */
const keepers = new Map();
let prefix = "";

/** @param {PackInfo} pack */
export function openMemory(pack) {
  prefix = JSON.stringify([pack.folder, pack.language]);
}

/**
 * What was kept under a name before the reload, or else `fallback`. From now on, `current` gives what to keep.
 * @template Value
 * @param {string} name @param {Value} fallback @param {() => Value} current
 * @returns {Value}
 */
export function remembered(name, fallback, current) {
  keepers.set(name, current);
  return JSON.parse(sessionStorage.getItem(prefix + name) ?? "null") ?? fallback;
}

/** Whether all of it fitted into the browser's store. */
export function keepAll() {
  let fits = true;
  for (const [name, current] of keepers) {
    try {
      sessionStorage.setItem(prefix + name, JSON.stringify(current()));
    } catch {
      sessionStorage.removeItem(prefix + name);
      fits = false;
    }
  }
  return fits;
}

addEventListener("pagehide", keepAll);
