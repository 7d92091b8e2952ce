import { setFlagsFromString } from "node:v8";
import type { Hint } from "@sweeplab/analysis";
import { InputError, type Layout, messageOf, type Position, type Square } from "@sweeplab/core";
import type { GameRecord, MatchStart } from "@sweeplab/play";
import type { Move } from "@sweeplab/solver";
import { Tinypool } from "tinypool";
import type { Executor } from "../executor.js";
import { usableCores } from "../machine.js";
import { excerpt } from "../players/user-solver.js";
import type { Batch, RunSpec, SolverSpec } from "../spec.js";
import { type BatchResult, batchResultOf } from "../tally.js";
import type * as thread from "../worker.js";

type Tasks = Omit<typeof thread, "hint">;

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

/** Plays on this machine's threads. */
export class ThreadPool implements Executor {
  /** One batch at work on each thread, and one waiting. */
  readonly window: number;
  private readonly pool: Tinypool;
  private readonly traced = new Map<string, Int32Array>();

  constructor(threads: number = allCores()) {
    avoidAbortAtThreadEnd();
    this.window = 2 * threads;
    this.pool = new Tinypool({
      // The build puts the thread's entry point beside every other file.
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
      useAtomics: false,
      // The caller's own flags, such as --input-type, may not suit a thread.
      execArgv: [],
    });
  }

  /** Starts a pool, and refuses a user's module that cannot be loaded. */
  static async open(threads: number, solvers: readonly SolverSpec[]): Promise<ThreadPool> {
    const pool = new ThreadPool(threads);
    for (const solver of solvers.filter(({ kind }) => kind !== "built-in")) {
      try {
        await pool.run("load", solver, {});
      } catch (thrown) {
        await pool.close();
        throw new InputError(`The solver ${solver.name} cannot be loaded: ${excerpt(messageOf(thrown))}`);
      }
    }
    return pool;
  }

  async play(spec: RunSpec<SolverSpec>, batch: Batch): Promise<BatchResult> {
    const played = await Promise.all(
      spec.solvers.map((solver) => this.run("playGames", solver, { deal: spec.deals[batch.deal], batch })),
    );
    return batchResultOf(batch, played);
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

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private run<Name extends keyof Tasks>(
    name: Name,
    solver: SolverSpec,
    details: Omit<Parameters<Tasks[Name]>[0], keyof thread.Task>,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const wasTraced = this.traced.get(solver.revision) ?? new Int32Array(new SharedArrayBuffer(4));
    this.traced.set(solver.revision, wasTraced);
    return this.pool.run({ ...details, solver, wasTraced }, { name });
  }
}
