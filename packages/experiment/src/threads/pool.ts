import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { setEnvironmentData } from "node:worker_threads";
import type { Hint } from "@sweeplab/analysis";
import type { GameRecord, MatchStart } from "@sweeplab/arena";
import { InputError, type Layout, messageOf, type Position, type Square } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { Tinypool } from "tinypool";
import { AgentThreads } from "../agents/agent-threads.js";
import type { Executor } from "../executor.js";
import { usableCores } from "../machine.js";
import { ENGINE_FLAGS, excerpt } from "../players/user-solver.js";
import type { AgentSpec, Batch, RunSpec, SolverSpec } from "../spec.js";
import { type BatchResult, batchResultOf } from "../tally.js";
import type * as thread from "../worker.js";

type Tasks = Omit<typeof thread, "hint" | "greet" | "dismiss">;

/** How long an agent has for its last turn, once the user has asked to stop. */
const LEAVING_MS = 1000;

export function allCores(): number {
  return usableCores();
}

/**
 * Node can abort the whole process if a thread ends while code is being optimised for it in the background. This
 * has new threads optimise their own code, which is the same work, and costs nothing while every core is busy.
 */
function avoidAbortAtThreadEnd(): void {
  setFlagsFromString("--no-concurrent-recompilation");
}

function startThreads(threads: number, concurrentTasksPerWorker = 1): Tinypool {
  avoidAbortAtThreadEnd();
  setEnvironmentData(
    ENGINE_FLAGS,
    process.execArgv.filter((flag) =>
      /^--(max[-_](old|semi|heap)|expose[-_]gc|harmony|js-|experimental-wasm)/.test(flag),
    ),
  );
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

export interface PoolOptions {
  /** How many each agent has. By default one, since each may load a model onto the same GPU. */
  readonly processes?: number;
  readonly onNote?: (sentence: string) => void;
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
  /** By their `place`. */
  private readonly agents = new Map<number | undefined, AgentThreads>();
  private readonly traced = new Map<string, Int32Array>();
  private readonly unfinished = { batches: 0, games: 0 };

  constructor(threads: number = allCores(), signal?: AbortSignal) {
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
        if (solver.kind === "module" || solver.kind === "program") await pool.run("load", solver, {});
        const greeted =
          solver.kind === "agent" && (await unlessStopped(pool.greet(solver, options), options.signal));
        pool.solvers.push(greeted || solver);
      } catch (thrown) {
        await pool.destroy();
        const fault = solver.kind === "agent" ? "did not start" : "cannot be loaded";
        throw new InputError(
          "uncoded",
          {},
          `The solver ${solver.name} ${fault}: ${excerpt(messageOf(thrown))}`,
        );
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

  /** As `hintFor`, but on a thread, so that a game's keys stay alive meanwhile. */
  hint(position: Position, near?: Square): Promise<Hint> {
    return this.pool.run({ position, near }, { name: "hint" });
  }

  async close(): Promise<void> {
    const leaving = [...this.agents.values()].map((agent) => agent.dismiss());
    await unlessStopped(Promise.all(leaving), this.signal, LEAVING_MS);
    await this.destroy();
  }

  private async destroy(): Promise<void> {
    await Promise.all([this.pool, ...this.agents.values()].map((threads) => threads.destroy()));
  }

  private async greet(named: AgentSpec, { processes = 1, onNote }: PoolOptions): Promise<AgentSpec> {
    const solver = { ...named, place: this.agents.size };
    const pools = Array.from({ length: processes }, () => startThreads(1, Number.POSITIVE_INFINITY));
    const agent = new AgentThreads({ solver, wasTraced: this.tracedFlagOf(solver) }, pools);
    this.agents.set(solver.place, agent);
    const greeted = await agent.greet();
    onNote?.(greeted.note);
    return greeted.solver;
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
    const agent = solver.kind === "agent" ? this.agents.get(solver.place) : undefined;
    return agent ? agent.run(name, task, games) : this.pool.run(task, { name });
  }
}
