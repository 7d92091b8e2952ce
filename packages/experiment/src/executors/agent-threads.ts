import { agentStarted, type Greeting, type SolverSpec } from "@sweeplab/arena/players";
import { InputError, messageOf, type Notice, NoticeError } from "@sweeplab/core";
import type { Tinypool } from "tinypool";
import type { PlayedGames } from "../tally/tally.js";
import { startSolver, startThreads } from "./start-threads.js";
import type { GamesTask, Task } from "./thread.js";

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
  private readonly threads: { readonly pool: Tinypool; games: number }[];

  constructor(processes: number) {
    this.threads = Array.from({ length: processes }, () => ({ pool: startThreads(1, Infinity), games: 0 }));
  }

  /** Starts the processes, and gives the solver with the revision that they state. */
  async start(task: Task, onNote?: (told: Notice) => void): Promise<SolverSpec> {
    const { solver } = task;
    const { name } = solver;
    const starting = this.threads.map(({ pool }) => startSolver(pool, task));
    const greetings = (await Promise.all(starting)) as Greeting[];
    const [{ revision, batch }] = greetings;
    const other = greetings.find((greeting) => greeting.revision !== revision);
    if (other) {
      const text = `The processes of ${name} state different revisions, "${revision}" and "${other.revision}".`;
      throw new InputError("revisions-differ", { name }, text, "State one.");
    }
    this.wantedGames = TURNS_AHEAD * batch * greetings.length;
    onNote?.(agentStarted(name, greetings[0], greetings.length));
    return revision ? { ...solver, revision: `${solver.revision}+${revision}` } : solver;
  }

  /** Gives a batch to the process that has the fewest games. */
  async play(task: GamesTask): Promise<PlayedGames> {
    const thread = this.threads.reduce((least, next) => (next.games < least.games ? next : least));
    thread.games += task.batch.count;
    try {
      return await thread.pool.run(task, { name: "playGames" });
    } catch (thrown) {
      // Games fail one by one, as errors. A batch fails as a whole only if the agent cannot be started again.
      throw new NoticeError("agent-lost", { name: task.solver.name }, messageOf(thrown));
    } finally {
      thread.games -= task.batch.count;
    }
  }

  async abandon(): Promise<void> {
    await Promise.all(this.threads.map(({ pool }) => pool.run(null, { name: "abandon" })));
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
