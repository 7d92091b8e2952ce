// A module's process needs the flags that Node gave V8, such as a larger heap. A thread has no flags of its own, so the
// main thread leaves them where every thread can find them.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const KEY = "sweeplab-engine-flags";
const ENGINE_FLAG = /^--(max[-_](old|semi|heap)|expose[-_]gc|harmony|js-|experimental-wasm)/;

export function engineFlags(): string[] {
  return (getEnvironmentData(KEY) as string[]) ?? process.execArgv.filter((flag) => ENGINE_FLAG.test(flag));
}

/** Call this on the main thread, before it starts the others. */
export function shareEngineFlags(): void {
  setEnvironmentData(KEY, engineFlags());
}
