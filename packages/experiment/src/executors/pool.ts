import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { GameRecord, MatchStart } from "@sweeplab/arena";
import { excerpt, type ProgramSpec, type SolverSpec, shareEngineFlags } from "@sweeplab/arena/players";
import { InputError, type Layout, messageOf, type Notice, type Position } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { Tinypool } from "tinypool";
import { usableCores } from "../plan/machine.js";
import type { Batch, RunSpec } from "../plan/spec.js";
import { type BatchResult, batchResultOf } from "../tally/tally.js";
import { AgentThreads } from "./agent-threads.js";
import type { Executor } from "./executor.js";
import type * as thread from "./thread.js";

type Tasks = Omit<typeof thread, "greet" | "dismiss">;

/** How long an agent has for its last turn, once the user has asked to stop. */
const LEAVING_MS = 1000;

function startThreads(threads: number, concurrentTasksPerWorker = 1): Tinypool {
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
    // The caller's own flags, such as --input-type, may not suit a thread.
    execArgv: [],
  });
}

/** Waits for some work, but no longer than `graceMs` past a signal. */
async function unlessStopped<T>(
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

function refusalOf({ kind, name }: SolverSpec, cause: string): InputError {
  if (kind === "module")
    return new InputError("solver-not-loaded", { name }, `The solver ${name} cannot be loaded: ${cause}`);
  return new InputError(
    "agent-not-started",
    { name },
    `The solver ${name} did not start: ${cause.replace(/\.$/, "")}.`,
    'An agent answers the hello with a line such as {"batch":64}, flushes it, and logs to stderr. If it needs longer, raise startup.',
  );
}

export interface PoolOptions {
  /** How many processes each agent has. By default one, since each may load a model onto the same GPU. */
  readonly processes?: number;
  readonly onNote?: (told: Notice) => void;
  /** Ends the wait for an agent to start or to leave. */
  readonly signal?: AbortSignal;
}

/** Plays on this machine's threads. */
export class ThreadPool implements Executor {
  /** Those that it was opened with, where each agent has the revision that it stated. */
  readonly solvers: SolverSpec[] = [];
  private readonly threads: number;
  private readonly pool: Tinypool;
  private readonly signal?: AbortSignal;
  /** By their `agentIndex`. */
  private readonly agents = new Map<number | undefined, AgentThreads>();
  private readonly traced = new Map<string, Int32Array>();
  private readonly unfinished = { batches: 0, games: 0 };

  constructor(threads: number = usableCores(), signal?: AbortSignal) {
    this.threads = threads;
    this.pool = startThreads(threads);
    this.signal = signal;
  }

  /** Starts a pool, and refuses a user's module that cannot be loaded, or an agent that cannot be greeted. */
  static async open(
    threads: number,
    solvers: readonly SolverSpec[],
    options: PoolOptions = {},
  ): Promise<ThreadPool> {
    const pool = new ThreadPool(threads, options.signal);
    for (const solver of solvers) {
      try {
        if (solver.kind === "module") await pool.run("load", solver, {});
        const greeted =
          solver.kind === "agent" && (await unlessStopped(pool.greet(solver, options), options.signal));
        pool.solvers.push(greeted || solver);
      } catch (thrown) {
        await pool.destroy();
        throw refusalOf(solver, excerpt(messageOf(thrown)));
      }
    }
    return pool;
  }

  /** One batch at work on each thread and one waiting, and more for as long as an agent has too few games. */
  get window(): number {
    const { batches, games } = this.unfinished;
    const isShort = [...this.agents.values()].some(({ wantedGames }) => games < wantedGames);
    return Math.max(2 * this.threads, isShort ? batches + 1 : 0);
  }

  async play(spec: RunSpec<SolverSpec>, batch: Batch): Promise<BatchResult> {
    const { unfinished } = this;
    unfinished.batches++;
    unfinished.games += batch.count;
    try {
      const task = { deal: spec.deals[batch.deal], batch };
      const played = spec.solvers.map((solver) => this.run("playGames", solver, task, batch.count));
      return batchResultOf(batch, await Promise.all(played));
    } finally {
      unfinished.batches--;
      unfinished.games -= batch.count;
    }
  }

  recordGame(solver: SolverSpec, layout: Layout, start: MatchStart): Promise<GameRecord> {
    return this.run("recordGame", solver, { layout, start });
  }

  chooseMoves(solver: SolverSpec, position: Position): Promise<readonly Move[]> {
    return this.run("chooseMoves", solver, { position });
  }

  async close(): Promise<void> {
    const leaving = [...this.agents.values()].map((agent) => agent.dismiss());
    await unlessStopped(Promise.all(leaving), this.signal, LEAVING_MS);
    await this.destroy();
  }

  private async destroy(): Promise<void> {
    await Promise.all([this.pool, ...this.agents.values()].map((threads) => threads.destroy()));
  }

  private async greet(named: ProgramSpec, { processes = 1, onNote }: PoolOptions): Promise<ProgramSpec> {
    const solver = { ...named, agentIndex: this.agents.size };
    const pools = Array.from({ length: processes }, () => startThreads(1, Number.POSITIVE_INFINITY));
    const agent = new AgentThreads({ solver, wasTraced: this.tracedFlagOf(solver) }, pools);
    this.agents.set(solver.agentIndex, agent);
    return agent.greet(onNote);
  }

  private tracedFlagOf({ revision }: SolverSpec): Int32Array {
    const flag = this.traced.get(revision) ?? new Int32Array(new SharedArrayBuffer(4));
    this.traced.set(revision, flag);
    return flag;
  }

  private run<Name extends keyof Tasks>(
    name: Name,
    solver: SolverSpec,
    details: Omit<Parameters<Tasks[Name]>[0], keyof thread.Task>,
    games = 1,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const task = { ...details, solver, wasTraced: this.tracedFlagOf(solver) };
    const agent = solver.kind === "agent" ? this.agents.get(solver.agentIndex) : undefined;
    return agent ? agent.run(name, task, games) : this.pool.run(task, { name });
  }
}
