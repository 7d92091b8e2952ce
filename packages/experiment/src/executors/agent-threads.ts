import { excerpt, type Greeting, type ProgramSpec } from "@sweeplab/arena/players";
import { countOf, messageOf, type Notice, notice } from "@sweeplab/core";
import type { Tinypool } from "tinypool";
import { failure } from "../failure.js";
import type { Task } from "./thread.js";

/**
 * How many turns' worth of games are sent ahead. A batch comes back only when its longest game ends. By then many
 * short games have ended too, and there must be others to take their places.
 */
const TURNS_AHEAD = 16;

/**
 * The processes of one agent. Each has a thread that holds its games and takes any number of batches at once, so
 * that small batches fill a turn together, and no other solver's work keeps the agent waiting.
 */
export class AgentThreads {
  /** How many unfinished games keep every turn full. */
  wantedGames = 0;
  private readonly task: Task<ProgramSpec>;
  private readonly threads: { readonly pool: Tinypool; games: number }[];

  constructor(task: Task<ProgramSpec>, pools: readonly Tinypool[]) {
    this.task = task;
    this.threads = pools.map((pool) => ({ pool, games: 0 }));
  }

  /** Starts the processes, and gives the solver with the revision that they state. */
  async greet(onNote?: (told: Notice) => void): Promise<ProgramSpec> {
    const { task, threads } = this;
    const greetings: Greeting[] = await Promise.all(
      threads.map(({ pool }) => pool.run(task, { name: "greet" })),
    );
    const [{ name, revision, batch }] = greetings;
    const other = greetings.find((greeting) => greeting.revision !== revision);
    if (other)
      throw new Error(
        `its processes state different revisions, "${revision}" and "${other.revision}". State one.`,
      );
    this.wantedGames = TURNS_AHEAD * batch * threads.length;
    const facts = [
      name && `is ${excerpt(name)}`,
      revision && `has revision ${excerpt(revision)}`,
      `takes up to ${countOf(batch, "game")} a turn`,
      `runs as ${countOf(threads.length, "process", "processes")}`,
    ];
    const { solver } = task;
    const text = `${solver.name} ${new Intl.ListFormat("en").format(facts.filter(Boolean))}.`;
    onNote?.(notice("agent-started", { name: solver.name, batch, processes: threads.length }, text));
    return revision ? { ...solver, revision: `${solver.revision}+${revision}`, warning: undefined } : solver;
  }

  /** Gives a task of so many games to the process that has the fewest. */
  async run<Result>(name: string, task: Task, games: number): Promise<Result> {
    const thread = this.threads.reduce((least, next) => (next.games < least.games ? next : least));
    thread.games += games;
    try {
      return await thread.pool.run(task, { name });
    } catch (thrown) {
      // Games fail one by one, as errors. A batch fails as a whole only if the agent cannot be started again.
      if (name !== "playGames") throw thrown;
      throw failure(notice("agent-lost", { name: task.solver.name }, messageOf(thrown)));
    } finally {
      thread.games -= games;
    }
  }

  /** Lets each process finish its turn, hear of its last games and exit. */
  async dismiss(): Promise<void> {
    await Promise.allSettled(this.threads.map(({ pool }) => pool.run(null, { name: "dismiss" })));
  }

  /** A process does not outlive its thread. */
  async destroy(): Promise<void> {
    await Promise.all(this.threads.map(({ pool }) => pool.destroy()));
  }
}
