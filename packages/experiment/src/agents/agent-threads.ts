import { countOf } from "@sweeplab/core";
import type { Tinypool } from "tinypool";
import { excerpt } from "../players/user-solver.js";
import type { AgentSpec } from "../spec.js";
import type { Task } from "../worker.js";
import type { Greeting } from "./protocol.js";

/**
 * How many turns' worth of games are sent ahead. A batch comes back only with its longest game, and by then each
 * place in the turn has used up several short ones.
 */
const TURNS_AHEAD = 16;

/**
 * The processes of one agent. Each has a thread that holds its games and takes any number of batches at once, so
 * that small batches fill a turn together, and no other solver's work keeps the agent waiting.
 */
export class AgentThreads {
  /** How many unfinished games keep every turn full. */
  wantedGames = 0;
  private readonly task: Task & { solver: AgentSpec };
  private readonly threads: { readonly pool: Tinypool; games: number }[];

  constructor(task: Task & { solver: AgentSpec }, pools: readonly Tinypool[]) {
    this.task = task;
    this.threads = pools.map((pool) => ({ pool, games: 0 }));
  }

  /** Starts the processes. It gives the solver with the revision that they state, and a sentence on them. */
  async greet(): Promise<{ solver: AgentSpec; note: string }> {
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
    return {
      solver: revision
        ? { ...task.solver, revision: `${task.solver.revision}+${revision}`, notes: [] }
        : task.solver,
      note: `${task.solver.name} ${new Intl.ListFormat("en").format(facts.filter(Boolean))}.`,
    };
  }

  /** Gives a task of so many games to the process that has the fewest. */
  async run<Result>(name: string, task: Task, games: number): Promise<Result> {
    const thread = this.threads.reduce((least, next) => (next.games < least.games ? next : least));
    thread.games += games;
    return thread.pool.run(task, { name }).finally(() => {
      thread.games -= games;
    });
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
