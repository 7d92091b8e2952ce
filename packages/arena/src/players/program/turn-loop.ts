// Continuous batching: one process plays many games at once, and as each game ends, the next takes its place.
//
// A neural network is fastest when it is asked about many positions together. So the games come in jobs, any number of
// which may be waiting, and every turn is filled from the oldest jobs up to the `batch` that the agent stated. With a
// batch of 3, a job of the games 0 and 1, and a job of the games 2 to 4:
//
//     turn 1:  0 1 2    game 1 ends
//     turn 2:  0 2 3    games 0 and 2 end, which finishes the first job
//     turn 3:  3 4
//
// An `exec:` program is the case of a batch of 1.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type View } from "@sweeplab/core";
import { wallClock } from "../clock.js";
import type { Greeting, OnTrace } from "../player.js";
import type { ProgramSpec } from "../solver-spec.js";
import { Pace } from "./pace.js";
import { ProgramProcess } from "./program-process.js";
import type { Answer, EndedGame, Question } from "./wire-forms.js";

/** What a turn holds at most, whatever `batch` an agent states. They bound the memory and the length of a line. */
const MOST_GAMES = 2 ** 14;
const MOST_SQUARES = 2 ** 22;

/** A run sends its first jobs one by one. So that the first turn is full, it waits until none has come for this long. */
const GATHER_MS = 20;

export interface GameInPlay extends Omit<Question, "id"> {
  /** Takes the answer to a turn, and gives the outcome, or null if the game goes on. */
  readonly take: (answer: Answer) => EndedGame["outcome"] | null;
}

/** Some games for the program to play, with consecutive ids. */
export interface Job {
  readonly firstId: number;
  readonly count: number;
  /** In place of the solver's own. */
  readonly timeoutSeconds?: number;
  /** Gives null for a game that is over before the program has a turn. */
  readonly begin: (nth: number) => GameInPlay | null;
}

interface OpenJob extends Job {
  begun: number;
  ended: number;
  micros: number;
  readonly resolve: (micros: number) => void;
  readonly reject: (error: unknown) => void;
}

interface OpenGame extends Question, GameInPlay {
  readonly job: OpenJob;
}

function squaresOf({ width, height }: View): number {
  return width * height;
}

/** How a process that was started again is not the solver that the first one was, or null if it is. */
function changeIn(greeting: Greeting, first: Greeting): string | null {
  const key = (["revision", "guessesOnly"] as const).find((name) => greeting[name] !== first[name]);
  if (key === undefined) return null;
  const [now, before] = [greeting[key], first[key]].map((value) => JSON.stringify(value));
  return `its ${key} is now ${now}, not ${before}. Keep it the same for a run.`;
}

/** Keeps one process of a program supplied with games, and starts another when that one fails. */
export class TurnLoop {
  private process: ProgramProcess | null = null;
  /** That of the first process, which every later one must match. */
  private greeting: Greeting | null = null;
  private readonly pace = new Pace();
  private readonly jobs = new Set<OpenJob>();
  /** By id. */
  private readonly games = new Map<number, OpenGame>();
  private squares = 0;
  private hasGathered = false;
  private working: Promise<void> | null = null;
  private isAbandoning = false;

  constructor(
    private readonly spec: ProgramSpec,
    private readonly onTrace: OnTrace,
  ) {}

  /** Starts a process, and gives what it says of itself. The first turn does this, if nobody has. */
  async start(): Promise<Greeting> {
    this.process = new ProgramProcess(this.spec, this.pace, this.onTrace);
    const greeting = await this.process.greet();
    this.greeting ??= { ...greeting, batch: Math.min(greeting.batch, MOST_GAMES) };
    const fault = changeIn(greeting, this.greeting);
    if (fault === null) return this.greeting;
    this.process.fail(fault);
    throw new Error(fault);
  }

  /** Resolves, once the job's games have ended, to their share of the turns' microseconds. */
  play(job: Job): Promise<number> {
    return new Promise((resolve, reject) => {
      this.jobs.add({ ...job, begun: 0, ended: 0, micros: 0, resolve, reject });
      this.working ??= this.work();
    });
  }

  /** Lets the turn in play finish, and gives up every job. */
  async abandon(): Promise<void> {
    this.isAbandoning = true;
    await this.working;
    this.isAbandoning = false;
    for (const id of this.games.keys()) this.process?.endGame({ id, outcome: "unfinished" });
    this.dropJobs(new Error("The games were given up."));
  }

  async close(): Promise<void> {
    await this.abandon();
    await this.process?.close();
  }

  private async work(): Promise<void> {
    try {
      await this.gatherFirstJobs();
      while (this.jobs.size > 0 && !this.isAbandoning) {
        if (this.process === null || this.process.hasFailed) await this.restart();
        else await this.takeTurn(this.process);
      }
    } catch (error) {
      this.dropJobs(error);
    }
    this.working = null;
  }

  private dropJobs(error: unknown): void {
    for (const { reject } of this.jobs) reject(error);
    this.jobs.clear();
    this.games.clear();
    this.squares = 0;
  }

  private async gatherFirstJobs(): Promise<void> {
    while (!this.hasGathered) {
      const known = this.jobs.size;
      await sleep(GATHER_MS);
      this.hasGathered = this.jobs.size === known;
    }
  }

  private async restart(): Promise<void> {
    await this.start().catch((thrown) => {
      throw new Error(
        `The solver ${this.spec.name} failed, and cannot be started again: ${messageOf(thrown)}`,
      );
    });
  }

  private async takeTurn(process: ProgramProcess): Promise<void> {
    this.fill(process);
    if (this.jobs.size === 0) return;
    const began = wallClock();
    const games = [...this.games.values()];
    const own = this.spec.timeoutSeconds;
    const seconds = [...this.jobs].reduce((most, job) => Math.max(most, job.timeoutSeconds ?? own), 0);
    const { answers, idleMs } = await process.turn(games, this.squares, seconds);
    const outcomes = games.map(({ take }, at) => take(answers[at]));
    // A program's work is done in another process, so the time that it was waited for stands in for its CPU time.
    const share = (wallClock() - began - 1000 * idleMs) / games.length;
    games.forEach(({ id, view, job }, at) => {
      const outcome = outcomes[at];
      job.micros += share;
      if (outcome === null) return;
      this.games.delete(id);
      this.squares -= squaresOf(view);
      process.endGame({ id, outcome });
      this.countEnded(job);
    });
  }

  /** Begins games, from the oldest job first, until the turn is full. */
  private fill(process: ProgramProcess): void {
    const { games } = this;
    const batch = this.greeting?.batch ?? 1;
    for (const job of this.jobs) {
      while (job.begun < job.count) {
        if (games.size >= batch || this.squares >= MOST_SQUARES) return;
        const id = job.firstId + job.begun;
        // Two runs on one queue may use the same id, and then the later game waits.
        if (games.has(id) || process.isYetToHearOf(id)) break;
        // This is timed apart from the turn, since a game that needs no guess may be played to its end here.
        const began = wallClock();
        const game = job.begin(job.begun++);
        job.micros += wallClock() - began;
        if (game === null) this.countEnded(job);
        else {
          games.set(id, { id, view: game.view, fields: game.fields, take: game.take, job });
          this.squares += squaresOf(game.view);
        }
      }
    }
  }

  private countEnded(job: OpenJob): void {
    if (++job.ended < job.count) return;
    this.jobs.delete(job);
    job.resolve(Math.round(job.micros));
  }
}
