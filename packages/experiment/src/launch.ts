import type { Executor } from "./executor.js";
import type { RunPlan } from "./plan.js";
import { agentSlips } from "./players/solver-spec.js";
import type { RunResult } from "./result.js";
import { playRun, type RunHooks } from "./run.js";
import { RunFile } from "./run-file/writer.js";
import { isAgent, type SolverSpec } from "./spec.js";
import { allCores, type PoolOptions, ThreadPool } from "./threads/pool.js";

export interface LaunchOptions extends RunHooks {
  /** How many threads, and how many processes of each agent. */
  readonly workers?: number;
  /** The address of a queue, to play on in place of this machine's threads. */
  readonly queue?: string;
  /** The path of a run file. */
  readonly out?: string;
  readonly onNote?: (sentence: string) => void;
}

/** An executor, and the solvers with the revisions that the agents among them state. */
async function openExecutor(
  { spec, games }: RunPlan,
  options: LaunchOptions,
): Promise<{ executor: Executor; solvers: readonly SolverSpec[] }> {
  const { workers, queue, signal, onNote = () => {} } = options;
  if (queue !== undefined) {
    const solvers = await greetOnly(spec.solvers, { onNote, signal });
    return { executor: await (await import("./queue/index.js")).connectQueue(queue, onNote), solvers };
  }
  const total = games * spec.deals.length;
  const threads = spec.solvers.every(isAgent) ? 1 : (workers ?? allCores());
  const executor = await ThreadPool.open(Math.min(threads, total * spec.solvers.length), spec.solvers, {
    processes: workers && Math.min(workers, total),
    onNote,
    signal,
  });
  return { executor, solvers: executor.solvers };
}

/** A queue's workers play the games, but a job must name the revision that an agent states. */
async function greetOnly(
  solvers: readonly SolverSpec[],
  options: PoolOptions,
): Promise<readonly SolverSpec[]> {
  const agents = solvers.filter(isAgent);
  if (agents.length === 0) return solvers;
  const pool = await ThreadPool.open(1, agents, options);
  await pool.close();
  return solvers.map((solver) => (isAgent(solver) ? pool.solvers[agents.indexOf(solver)] : solver));
}

/** Plays a plan, and opens and closes all that it needs. */
export async function launchRun(asked: RunPlan, options: LaunchOptions): Promise<RunResult> {
  const { out, signal, onNote, onGames } = options;
  const { executor, solvers } = await openExecutor(asked, options);
  const plan = { ...asked, spec: { ...asked.spec, solvers } };
  // A run that was stopped as an agent started does not know its revision, and leaves the run file alone.
  const isUnknown = signal?.aborted && solvers.some(isAgent);
  let file: RunFile | undefined;
  try {
    if (!isUnknown) for (const slip of agentSlips(solvers)) onNote?.(slip);
    if (out !== undefined && !isUnknown) file = await RunFile.open(out, plan);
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
