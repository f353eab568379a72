// Talking to `ritor serve`.

/** The status of a request that got no answer. */
export const NO_ANSWER = 0;

export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} request A Blob is sent as it is.
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, request = {}) {
  // A browser takes long over a body that is a string, and a changed lexicon is sent at every key.
  const body = request instanceof Blob ? request : new Blob([JSON.stringify(request)]);
  const response = await fetch(`api/${name}`, { method: "POST", headers: { "content-type": "application/json" }, body })
    .catch(() => Promise.reject(new Refusal("ritor is not answering. Is `ritor serve` still running?", NO_ANSWER)));
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response.json();
}

/** Runs `work` one at a time. Calls made meanwhile become one more run, so keys never queue up. @param {() => Promise<void>} work */
export function coalesced(work) {
  let [isRunning, isDue] = [false, false];
  return async function run() {
    isDue = true;
    if (isRunning) return;
    [isRunning, isDue] = [true, false];
    try {
      await work();
    } finally {
      isRunning = false;
      if (isDue) void run();
    }
  };
}

/** @param {unknown} error @param {number} status */
export const isRefusal = (error, status) => error instanceof Refusal && error.status === status;
