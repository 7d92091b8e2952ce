import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type ViewJson } from "@sweeplab/core";
import type { OnTrace } from "../players/player.js";
import type { AgentSpec } from "../spec.js";
import { wallClock } from "../threads/clock.js";
import { AgentProcess } from "./agent-process.js";
import type { Answer, EndedGame, Greeting, Question } from "./protocol.js";

/** What a turn holds at most, whatever `batch` an agent states. */
const MOST_GAMES = 2 ** 14;
const MOST_SQUARES = 2 ** 22;

/** A run sends its first batches one by one, and the first turn waits until none has come for this long. */
const GATHER_MS = 20;

export interface GameInPlay {
  readonly json: ViewJson;
  /** Takes the answer to a turn, and gives the outcome, or null if the game goes on. */
  readonly take: (answer: Answer) => EndedGame["outcome"] | null;
}

/** Some games for an agent to play, with consecutive ids. */
export interface Errand {
  readonly firstId: number;
  readonly count: number;
  readonly timeoutSeconds: number;
  /** Gives null for a game that is over before the agent has a turn. */
  begin(nth: number): GameInPlay | null;
}

interface Progress {
  readonly errand: Errand;
  begun: number;
  left: number;
  micros: number;
  readonly resolve: (micros: number) => void;
  readonly reject: (error: unknown) => void;
}

interface Place extends Question {
  readonly take: GameInPlay["take"];
  readonly progress: Progress;
}

function squaresOf({ json: { view } }: Question): number {
  return view.width * view.height;
}

/** Keeps one process of an agent supplied with games, from any number of errands at once, oldest first. */
export class Agent {
  private readonly spec: AgentSpec;
  private readonly onTrace: OnTrace;
  private process: AgentProcess;
  private greeting: Greeting = { name: "", revision: "", batch: 1 };
  private readonly errands = new Set<Progress>();
  /** The games in play, by id. */
  private readonly places = new Map<number, Place>();
  private squares = 0;
  private gathered: Promise<void> | null = null;
  private working: Promise<void> | null = null;
  private isClosed = false;

  constructor(spec: AgentSpec, onTrace: OnTrace) {
    this.spec = spec;
    this.onTrace = onTrace;
    this.process = new AgentProcess(spec, onTrace);
  }

  async greet(): Promise<Greeting> {
    const greeting = await this.process.greet();
    this.greeting = { ...greeting, batch: Math.min(greeting.batch, MOST_GAMES) };
    return this.greeting;
  }

  /** Resolves, once its games have ended, to their share of the turns' microseconds. */
  play(errand: Errand): Promise<number> {
    return new Promise((resolve, reject) => {
      this.errands.add({ errand, begun: 0, left: errand.count, micros: 0, resolve, reject });
      this.working ??= this.work();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.working;
    for (const id of this.places.keys()) this.process.tell({ id, outcome: "unfinished" });
    await this.process.close();
  }

  private async work(): Promise<void> {
    try {
      this.gathered ??= this.gather();
      await this.gathered;
      while (this.errands.size > 0 && !this.isClosed) {
        if (this.process.hasFailed) await this.restart();
        else await this.takeTurn();
      }
    } catch (error) {
      for (const { reject } of this.errands) reject(error);
      this.errands.clear();
      this.places.clear();
      this.squares = 0;
    }
    this.working = null;
  }

  private async gather(): Promise<void> {
    for (let known = 0; known < this.errands.size; await sleep(GATHER_MS)) known = this.errands.size;
  }

  private async restart(): Promise<void> {
    const { spec, greeting, process: failed } = this;
    this.process = new AgentProcess(spec, this.onTrace);
    try {
      const { revision } = await this.process.greet();
      if (revision === greeting.revision) return;
      await this.process.close();
      this.process = failed;
      throw new Error(
        `its revision is now "${revision}", not "${greeting.revision}". Keep it the same for a run.`,
      );
    } catch (thrown) {
      throw new Error(`The solver ${spec.name} failed, and cannot be started again: ${messageOf(thrown)}`);
    }
  }

  private async takeTurn(): Promise<void> {
    const began = wallClock();
    this.fill();
    if (this.errands.size === 0) return;
    const places = [...this.places.values()];
    // The runs on a queue may differ in their time-outs.
    const seconds = [...this.errands].reduce((most, { errand }) => Math.max(most, errand.timeoutSeconds), 0);
    const answers = await this.process.turn(places, seconds);
    const outcomes = places.map(({ take }, at) => take(answers[at]));
    const share = (wallClock() - began) / places.length;
    places.forEach((place, at) => {
      const { id, progress } = place;
      const outcome = outcomes[at];
      progress.micros += share;
      if (outcome === null) return;
      this.places.delete(id);
      this.squares -= squaresOf(place);
      this.process.tell({ id, outcome });
      this.countEnded(progress);
    });
  }

  private fill(): void {
    const { places, process } = this;
    for (const progress of this.errands) {
      const { errand } = progress;
      while (progress.begun < errand.count) {
        if (places.size >= this.greeting.batch || this.squares >= MOST_SQUARES) return;
        const id = errand.firstId + progress.begun;
        // Two runs on one queue may use the same id, and then the later game waits.
        if (places.has(id) || process.isYetToHearOf(id)) break;
        const game = errand.begin(progress.begun++);
        if (game === null) this.countEnded(progress);
        else {
          const place = { id, json: game.json, take: game.take, progress };
          places.set(id, place);
          this.squares += squaresOf(place);
        }
      }
    }
  }

  private countEnded(progress: Progress): void {
    if (--progress.left > 0) return;
    this.errands.delete(progress);
    progress.resolve(Math.round(progress.micros));
  }
}
