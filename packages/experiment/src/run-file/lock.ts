// Only one process may write a run file. The writer holds a lock beside it, and touches that every second. A lock that
// has not been touched for a while was left by a process that was killed, and the next writer takes it over.
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@sweeplab/core";
import { lock } from "proper-lockfile";

/** A shorter time lets a killed run resume sooner. A longer one lets a busy writer miss more touches. */
const STALE_MS = 3000;
const TOUCH_MS = 1000;
/** A lock's time may be rounded up to the next second, so waiting this long sees a dead writer's lock go stale. */
const WAIT_MS = STALE_MS + 1500;
const RETRY_MS = 100;

// The library ends the process on this signal unless someone else listens. Node ignores it, so that writing past a
// limit on a file's size fails as a full disk does, and that must stay so.
process.on("SIGXFSZ", () => {});

/** Resolves to the function that frees the file. `onLost` is called if another process takes it all the same. */
export async function lockFile(path: string, onLost: () => void): Promise<() => Promise<void>> {
  const take = (suffix: string, onCompromised: () => void): Promise<() => Promise<void>> =>
    lock(`${path}.${suffix}`, { realpath: false, stale: STALE_MS, update: TOUCH_MS, onCompromised });
  for (const deadline = performance.now() + WAIT_MS; performance.now() < deadline; await sleep(RETRY_MS)) {
    try {
      // Taking over is two steps, to delete the stale lock and to make a new one. Two processes that did so at once
      // could both succeed, so they take turns, by a second lock that is held only for that moment.
      const endTurn = await take("turn", () => {});
      return await take("writer", onLost).finally(endTurn);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
  }
  throw inUse(path);
}

export function inUse(path: string): InputError {
  const text = `${path} is being written by another process.`;
  return new InputError("run-file-in-use", { path }, text, "Wait for it to end.");
}
