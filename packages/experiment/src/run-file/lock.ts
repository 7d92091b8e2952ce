import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { InputError } from "@sweeplab/core";

/** A process on another machine cannot be looked up, so a holder touches its lock, and a quiet lock is dead. */
const TOUCH_MS = 5_000;
const QUIET_MS = 30_000;
/** A lock is written just after it is made, so one that stays empty was cut off. */
const EMPTY_MS = 2_000;

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  try {
    // A process that was killed answers until its parent collects it.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

/** Who holds a lock, or null if it was left behind. */
function holderOf(lock: string): string | null {
  const stats = statSync(lock, { throwIfNoEntry: false });
  if (stats === undefined) return null;
  const quiet = Date.now() - stats.mtimeMs;
  const [, pid, host] = /^(\d+) (.*)\n$/.exec(readFileSync(lock, "utf8")) ?? [];
  if (pid === undefined) return quiet < EMPTY_MS ? "another process" : null;
  const isAlive =
    host === hostname() ? Number(pid) !== process.pid && isRunning(Number(pid)) : quiet < QUIET_MS;
  return isAlive ? `process ${pid} on ${host}` : null;
}

/**
 * Claims a file for writing, and returns the function that frees it. Lock libraries wait for a dead holder's lock
 * to age; this one asks whether the holder lives, so that a killed run can be resumed at once.
 */
export function lockFile(path: string): () => void {
  const lock = `${path}.lock`;
  for (;;) {
    try {
      writeFileSync(lock, `${process.pid} ${hostname()}\n`, { flag: "wx" });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const holder = holderOf(lock);
    if (holder !== null) {
      throw new InputError(
        "uncoded",
        {},
        `${path} is being written by ${holder}. Wait for it to end, or if it has, delete ${lock}.`,
      );
    }
    rmSync(lock, { force: true });
  }
  const toucher = setInterval(() => {
    try {
      utimesSync(lock, new Date(), new Date());
    } catch {
      // Someone has deleted the lock. The run can still go on.
    }
  }, TOUCH_MS).unref();
  return () => {
    clearInterval(toucher);
    rmSync(lock, { force: true });
  };
}
