import { setFlagsFromString } from "node:v8";
import type { Hint } from "@sweeplab/analysis";
import { type Deal, InputError, type Layout, messageOf, type Position, type Square } from "@sweeplab/core";
import type { GameRecord, MatchStart } from "@sweeplab/play";
import type { Move } from "@sweeplab/solver";
import { Tinypool } from "tinypool";
import type { Executor } from "../executor.js";
import { usableCores } from "../machine.js";
import { excerpt } from "../players/user-solver.js";
import type { Batch, RunSpec, SolverSpec } from "../spec.js";
import { type BatchResult, batchResultOf, type PlayedGames } from "../tally.js";
import { Scoreboard } from "./scoreboard.js";
import type { Task, Tasks } from "./tasks.js";

const WATCH_MS = 100;
/** Loading a module may take this long, however short its turns must be. */
const LOAD_SECONDS = 5;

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

/** Plays on this machine's threads. A user's solver that hangs or brings its thread down costs only that game. */
export class ThreadPool implements Executor {
  /** One batch at work on each thread, and one waiting. */
  readonly window: number;
  private readonly pool: Tinypool;
  private isClosed = false;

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
    // A module may run its thread out of memory between tasks. The pool replaces the thread.
    this.pool.on("error", () => {});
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
      spec.solvers.map((solver) => this.playGames(solver, spec.deals[batch.deal], batch)),
    );
    return batchResultOf(batch, played);
  }

  recordGame(solver: SolverSpec, layout: Layout, start: MatchStart): Promise<GameRecord> {
    return this.run("recordGame", solver, { layout, start }).catch((thrown) => ({
      outcome: "error",
      moves: [],
      error: excerpt(messageOf(thrown)),
    }));
  }

  chooseMoves(solver: SolverSpec, position: Position): Promise<readonly Move[]> {
    return this.run("chooseMoves", solver, { position });
  }

  /** As `hintFor`, but on a thread, so that a game's keys stay alive meanwhile. */
  hint(position: Position, near?: Square): Promise<Hint> {
    return this.pool.run({ position, near }, { name: "hint" });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.destroy();
  }

  private async playGames(solver: SolverSpec, deal: Deal, batch: Batch): Promise<PlayedGames> {
    const scoreboard = Scoreboard.forGames(batch.count);
    const causes: string[] = [];
    let cpuMicros = 0;
    while (!scoreboard.isFull) {
      try {
        const stint = await this.run("playGames", solver, { deal, batch }, scoreboard);
        cpuMicros += stint.cpuMicros;
        if (stint.error !== null) causes.push(stint.error);
      } catch (thrown) {
        if (this.isClosed || solver.kind === "built-in") throw thrown;
        if (!scoreboard.isFull) scoreboard.add("error", 0, false);
        causes.push(excerpt(messageOf(thrown)));
      }
    }
    return { ...scoreboard.games(), causes, settledAtStart: scoreboard.settledAtStart, cpuMicros };
  }

  private async run<Name extends keyof Tasks>(
    name: Name,
    solver: SolverSpec,
    details: Omit<Parameters<Tasks[Name]>[0], keyof Task>,
    scoreboard: Scoreboard = Scoreboard.forGames(0),
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.isClosed) throw new Error("The threads have been stopped.");
    const task = { ...details, solver, scoreboard: scoreboard.memory };
    // A program is timed by its thread. A module runs in the thread itself, so it can only be timed from here.
    if (solver.kind !== "module") return this.pool.run(task, { name });
    const { timeoutSeconds } = solver;
    const hang = new AbortController();
    let seen = { turns: 0, ticks: 0 };
    scoreboard.turns = 0;
    const watch = setInterval(() => {
      const limit = seen.turns === 1 ? Math.max(timeoutSeconds, LOAD_SECONDS) : timeoutSeconds;
      if (scoreboard.turns !== seen.turns) seen = { turns: scoreboard.turns, ticks: 0 };
      else if (seen.turns !== 0 && ++seen.ticks * WATCH_MS >= limit * 1000) hang.abort();
    }, WATCH_MS);
    try {
      return await this.pool.run(task, { name, signal: hang.signal });
    } catch (thrown) {
      throw hang.signal.aborted ? new Error(`no reply within ${timeoutSeconds} s`) : thrown;
    } finally {
      clearInterval(watch);
    }
  }
}
