import type { SolverSpec } from "@sweeplab/arena/players";
import { type Deal, InputError, type Notice } from "@sweeplab/core";
import type { Tinypool } from "tinypool";
import { usableCores } from "../plan/machine.js";
import type { Batch, RunSpec } from "../plan/spec.js";
import { type BatchResult, batchResultOf } from "../tally/tally.js";
import { AgentThreads } from "./agent-threads.js";
import type { Executor } from "./executor.js";
import { startSolver, startThreads } from "./start-threads.js";
import type { Dealt, Task } from "./thread.js";
import { unlessStopped } from "./unless-stopped.js";

/** How long an agent has for its last turn, once the user has asked to stop. */
const LEAVING_MS = 1000;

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
  private readonly pool: Tinypool;
  /** By their `agentIndex`. */
  private readonly agents = new Map<number | undefined, AgentThreads>();
  private readonly traced = new Map<string, Int32Array>();
  private readonly unfinished = { batches: 0, games: 0 };

  constructor(
    private readonly threads: number = usableCores(),
    private readonly signal?: AbortSignal | undefined,
  ) {
    this.pool = startThreads(threads);
  }

  /** Starts a pool, and refuses a user's module that cannot be loaded, or an agent that does not start. */
  static async open(
    threads: number,
    solvers: readonly SolverSpec[],
    options: PoolOptions = {},
  ): Promise<ThreadPool> {
    const pool = new ThreadPool(threads, options.signal);
    try {
      for (const solver of solvers) pool.solvers.push(await pool.start(solver, options));
      return pool;
    } catch (error) {
      await pool.destroy();
      throw error;
    }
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
      const deal = spec.deals[batch.deal];
      const dealt = deal.noGuess ? await this.withLayouts(deal, batch) : batch;
      const played = spec.solvers.map((solver) => {
        const task = { ...this.taskOf(solver), deal, batch: dealt };
        return this.agents.get(solver.agentIndex)?.play(task) ?? this.pool.run(task, { name: "playGames" });
      });
      return batchResultOf(batch, await Promise.all(played));
    } finally {
      unfinished.batches--;
      unfinished.games -= batch.count;
    }
  }

  async abandon(): Promise<void> {
    this.pool.cancelPendingTasks();
    await Promise.all([...this.agents.values()].map((agent) => agent.abandon()));
  }

  async close(): Promise<void> {
    const leaving = [...this.agents.values()].map((agent) => agent.dismiss());
    await unlessStopped(Promise.all(leaving), this.signal, LEAVING_MS);
    await this.destroy();
  }

  /** A no-guess layout costs more than a game on it, so it is made once, and outside every solver's time. */
  private async withLayouts(deal: Deal, batch: Batch): Promise<Batch> {
    const { layouts, refusal }: Dealt = await this.pool.run({ deal, batch }, { name: "dealLayouts" });
    if (refusal) throw InputError.from(refusal);
    return { ...batch, layouts };
  }

  private async destroy(): Promise<void> {
    await Promise.all([this.pool, ...this.agents.values()].map((threads) => threads.destroy()));
  }

  private async start(solver: SolverSpec, { processes = 1, onNote }: PoolOptions): Promise<SolverSpec> {
    if (solver.kind === "module") await startSolver(this.pool, this.taskOf(solver));
    if (solver.kind !== "agent") return solver;
    const agent = new AgentThreads(processes);
    const agentIndex = this.agents.size;
    this.agents.set(agentIndex, agent);
    const starting = agent.start(this.taskOf({ ...solver, agentIndex }), onNote);
    return (await unlessStopped(starting, this.signal)) ?? solver;
  }

  private taskOf(solver: SolverSpec): Task {
    const wasTraced = this.traced.get(solver.name) ?? new Int32Array(new SharedArrayBuffer(4));
    this.traced.set(solver.name, wasTraced);
    return { solver, wasTraced };
  }
}
