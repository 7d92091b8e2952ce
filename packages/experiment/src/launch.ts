import type { Executor } from "./executor.js";
import type { RunPlan } from "./plan.js";
import type { RunResult } from "./result.js";
import { playRun, type RunHooks } from "./run.js";
import { RunFile } from "./run-file/writer.js";
import { allCores, ThreadPool } from "./threads/pool.js";

export interface LaunchOptions extends RunHooks {
  readonly workers?: number;
  /** The address of a queue, to play on in place of this machine's threads. */
  readonly queue?: string;
  /** The path of a run file. */
  readonly out?: string;
  readonly onNote?: (sentence: string) => void;
}

async function openExecutor({ spec, games }: RunPlan, options: LaunchOptions): Promise<Executor> {
  const { workers = allCores(), queue, onNote = () => {} } = options;
  if (queue !== undefined) return (await import("./queue/index.js")).connectQueue(queue, onNote);
  return ThreadPool.open(Math.min(workers, games * spec.deals.length * spec.solvers.length), spec.solvers);
}

/** Plays a plan, and opens and closes all that it needs. */
export async function launchRun(plan: RunPlan, options: LaunchOptions): Promise<RunResult> {
  const { out, onNote, onGames } = options;
  const executor = await openExecutor(plan, options);
  let file: RunFile | undefined;
  try {
    if (out !== undefined) file = await RunFile.open(out, plan);
    const faulty = file?.faulty.length ? " The batches that had errors are played again." : "";
    if (file?.storedSeconds || faulty)
      onNote?.(
        `Resuming ${out}.${onGames ? " Its games are played again, since it holds only their sums." : faulty}`,
      );
    return await playRun({ ...options, ...plan, executor, file });
  } finally {
    file?.close();
    await executor.close();
  }
}
