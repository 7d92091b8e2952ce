import { setFlagsFromString } from "node:v8";
import { type Greeting, shareEngineFlags } from "@sweeplab/arena/players";
import { InputError } from "@sweeplab/core";
import { Tinypool } from "tinypool";
import type { Started, Task } from "./thread.js";

/** Far more compiled code than a thread has. By default each reserves so much address space that few start under `ulimit -v`. */
const CODE_RANGE_MB = 32;

export function startThreads(threads: number, concurrentTasksPerWorker = 1): Tinypool {
  // Node can abort the whole process if a thread ends while code is being optimised for it in the background. This
  // has new threads optimise their own code, which is the same work, and costs nothing while every core is busy.
  setFlagsFromString("--no-concurrent-recompilation");
  shareEngineFlags();
  return new Tinypool({
    // The build puts the thread's entry point beside every other file.
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker,
    useAtomics: false,
    resourceLimits: { codeRangeSizeMb: CODE_RANGE_MB },
    // The caller's own flags, such as --input-type, may not suit a thread.
    execArgv: [],
  });
}

/** Starts a user's solver on one of the threads, and throws its refusal if there is one. */
export async function startSolver(pool: Tinypool, task: Task): Promise<Greeting | undefined> {
  const { greeting, refusal }: Started = await pool.run(task, { name: "start" });
  if (refusal) throw InputError.from(refusal);
  return greeting;
}
