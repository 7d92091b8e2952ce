import { isAgent, type SolverSpec } from "@sweeplab/arena/players";
import { type Notice, notice } from "@sweeplab/core";
import type { Executor } from "./executors/executor.js";
import { ThreadPool } from "./executors/pool.js";
import { unlessStopped } from "./executors/unless-stopped.js";
import { type Entrant, isPlayer, isStored } from "./pairing/entrants.js";
import { usableCores } from "./plan/machine.js";
import type { RunPlan } from "./plan/plan.js";
import { checkUnchanged } from "./repeat/check-unchanged.js";
import { referenceGames } from "./repeat/reference-games.js";
import type { RunResult } from "./results/result.js";
import { playRun, type RunHooks } from "./run.js";
import type { RunFile } from "./run-file/writer.js";

export interface LaunchOptions extends RunHooks {
  /** How many threads, and how many processes of each agent. */
  readonly workers?: number;
  /** The address of a queue, to play on in place of this machine's threads. */
  readonly queue?: string;
  /** The path of a run file. */
  readonly out?: string;
  /** The user's word that a solver which does not repeat its games is the one that wrote the run file. */
  readonly sameSolver?: boolean;
  readonly onNote?: (told: Notice) => void;
}

/** An executor, and the solvers that play, with the revisions that the agents among them state. */
async function openExecutor(
  { spec: { solvers: entrants, ...boards }, games }: RunPlan<Entrant>,
  { workers, queue, signal, onNote = () => {} }: LaunchOptions,
): Promise<{ executor: Executor; solvers: readonly SolverSpec[] }> {
  const spec = { ...boards, solvers: entrants.filter(isPlayer) };
  if (queue === undefined) {
    const total = games * spec.deals.length;
    // Agents have threads of their own, but their no-guess layouts are made on the others.
    const needsThreads = spec.solvers.some((solver) => !isAgent(solver) || spec.deals[0].noGuess);
    const threads = needsThreads ? (workers ?? usableCores()) : 1;
    const options = { processes: workers && Math.min(workers, total), onNote, signal };
    const tasks = Math.max(total * spec.solvers.length, 1);
    const executor = await ThreadPool.open(Math.min(threads, tasks), spec.solvers, options);
    return { executor, solvers: executor.solvers };
  }
  // The queue's workers play the games, but a job must name the revision that an agent states, so it is asked here.
  const agents = spec.solvers.filter(isAgent);
  const pool = agents.length > 0 ? await ThreadPool.open(1, agents, { onNote, signal }) : null;
  await pool?.close();
  const solvers = spec.solvers.map((solver) => pool?.solvers[agents.indexOf(solver)] ?? solver);
  const { connectQueue } = await import("./queue/index.js");
  return { executor: await connectQueue(queue, onNote, () => referenceGames(spec)), solvers };
}

/** Gives no file if the run is stopped before its solvers are known to be the file's. */
async function openRunFile(
  path: string,
  plan: RunPlan<Entrant>,
  executor: Executor,
  { sameSolver, signal, onGames, onNote }: LaunchOptions,
): Promise<RunFile | undefined> {
  // The lock library listens for the process's signals, so it is loaded only for a run that needs it.
  const { RunFile } = await import("./run-file/writer.js");
  const file = await RunFile.open(path, plan);
  try {
    const resumption = { ...plan, executor, path, stored: file.stored, sameSolver, onNote };
    const check = await unlessStopped(checkUnchanged(resumption), signal);
    if (check === null) {
      await file.close();
      return undefined;
    }
    file.beginWriting();
    file.appendCheck(check);
  } catch (error) {
    await file.close();
    throw error;
  }
  let text = `Resuming ${path}.`;
  if (onGames)
    text += " Its games are played again, since it does not hold all that is to be written of them.";
  else if (file.faulty.length > 0) text += " The batches that had errors are played again.";
  if (file.storedSeconds > 0 || file.faulty.length > 0) onNote?.(notice("resuming", { path }, text));
  return file;
}

async function playPlan(asked: RunPlan<Entrant>, options: LaunchOptions): Promise<RunResult> {
  const { out, signal } = options;
  const { executor, solvers } = await openExecutor(asked, options);
  const players = asked.spec.solvers.filter(isPlayer);
  const entrants = asked.spec.solvers.map((one) => (isPlayer(one) ? solvers[players.indexOf(one)] : one));
  const plan = { ...asked, spec: { ...asked.spec, solvers: entrants } };
  // A run that was stopped as an agent started does not know its revision, and leaves the run file alone.
  const knowsRevisions = !(signal?.aborted && solvers.some(isAgent));
  let file: RunFile | undefined;
  try {
    if (out !== undefined && knowsRevisions) file = await openRunFile(out, plan, executor, options);
    return await playRun({ ...options, ...plan, executor, file });
  } finally {
    await Promise.all([file?.close(), executor.close()]);
  }
}

/** Plays a plan, and opens and closes all that it needs. */
export function launchRun(plan: RunPlan<Entrant>, options: LaunchOptions): Promise<RunResult> {
  return playPlan(plan, options).finally(() => {
    for (const solver of plan.spec.solvers.filter(isStored)) solver.close();
  });
}
