import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits for some work, but no longer than `graceMs` past a signal, and then gives null. */
export async function unlessStopped<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
  graceMs = 0,
): Promise<T | null> {
  if (signal === undefined) return work;
  const done = new AbortController();
  const stopped = signal.aborted ? Promise.resolve() : once(signal, "abort", { signal: done.signal });
  const late = stopped.then(() => sleep(graceMs, null, { signal: done.signal }));
  return Promise.race([work, late]).finally(() => done.abort());
}
