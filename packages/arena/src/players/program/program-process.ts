import { COVERED, messageOf } from "@sweeplab/core";
import { Child } from "../child.js";
import type { Greeting, OnTrace } from "../player.js";
import { sharedFaults } from "../shared-fault.js";
import type { ProgramSpec } from "../solver-spec.js";
import { LEAST_PATIENCE_MS, type Pace } from "./pace.js";
import { awaitReply, type Line, type Standing, skipWaitingLines } from "./replies.js";
import {
  type Answer,
  type EndedGame,
  HELLO,
  type Question,
  readGreeting,
  standingAsGreeting,
  type Turn,
  WIRE_FORMS,
  type WireForm,
} from "./wire-forms.js";

/** How long a reply may be before it is a flood: room for each game's `reason`, and for naming every square. */
const LENGTH_PER_GAME = 2 ** 14;
const LENGTH_PER_SQUARE = 20;
/** The room for all of a turn's reasons. It is still 1,024 characters for each game of the fullest turn. */
const MOST_LENGTH_OF_REASONS = 2 ** 24;

export interface TurnResult {
  readonly answers: readonly Answer[];
  /** How long the turn went on after the reply had come. That is not the program's time. */
  readonly idleMs: number;
}

/** One process of a program, from its start to its last turn or its first fault. */
export class ProgramProcess {
  /** Whether it was ended for a fault, so that another must take its place. */
  hasFailed = false;
  private readonly form: WireForm;
  private readonly child: Child;
  /** The games that have ended since its last turn, by id. */
  private readonly ended = new Map<number, EndedGame>();
  private lastReply = "";
  /** Whether it has ever written a reply twice. */
  private hasDoubled = false;
  /** Whether a move in the game in play came from a line that may have been such a double. */
  private isInDoubt = false;

  constructor(
    private readonly spec: ProgramSpec,
    private readonly pace: Pace,
    onTrace: OnTrace,
  ) {
    this.form = WIRE_FORMS[spec.kind];
    this.child = new Child(spec.command, this.form.subject, onTrace);
  }

  /** An `exec:` program gets no hello, and takes one game a turn. */
  async greet(): Promise<Greeting> {
    const { kind, startupSeconds: seconds } = this.spec;
    if (kind === "exec") return { name: "", revision: "", batch: 1, guessesOnly: false };
    this.child.send(HELLO, 0);
    try {
      const { line } = await awaitReply(this.child, {
        seconds,
        late: `no answer to the hello within ${seconds} s`,
        squares: 0,
        standingOf: standingAsGreeting,
        glanceMs: LEAST_PATIENCE_MS,
        patienceMs: Infinity,
      });
      return readGreeting(line);
    } catch (thrown) {
      this.fail(messageOf(thrown));
      throw thrown;
    }
  }

  /** A fault of the whole process is the answer for each of the games. */
  async turn(questions: readonly Question[], squares: number, seconds: number): Promise<TurnResult> {
    const { child, form, pace } = this;
    const turn: Turn = { questions, ended: [...this.ended.values()] };
    this.ended.clear();
    const early = await skipWaitingLines(child);
    const reasons = Math.min(LENGTH_PER_GAME * questions.length, MOST_LENGTH_OF_REASONS);
    child.send(form.turnLine(turn), reasons + LENGTH_PER_SQUARE * squares);
    try {
      const { line, standing, ms, idleMs, skipped, hasRival } = await awaitReply(child, {
        seconds,
        late: `no reply within ${seconds} s. Flush after each line, or raise the timeout`,
        squares,
        standingOf: (heard) => this.standingOf(heard, turn),
        glanceMs: pace.glanceMs,
        patienceMs: pace.patienceMs,
      });
      pace.record(ms, standing, skipped.length > 0);
      this.hasDoubled ||= [...early, ...skipped].some(
        (text) => text === this.lastReply || text === line.text,
      );
      this.isInDoubt ||= standing === "likely";
      this.lastReply = line.text;
      const answers = hasRival
        ? sharedFaults(`${form.subject} wrote two different replies to one turn`, questions.length)
        : form.readReply(line, turn);
      return { answers, idleMs };
    } catch (thrown) {
      this.fail(messageOf(thrown));
      return { answers: sharedFaults(messageOf(thrown), questions.length), idleMs: 0 };
    }
  }

  /**
   * An agent hears of a game's end in its next turn. An `exec:` program never does, and its replies need name no game. So
   * if it may have lost track of this game, or may yet write a line for it, the next game gets a new process.
   */
  endGame(game: EndedGame): void {
    this.isInDoubt = false;
    if (this.spec.kind === "agent") this.ended.set(game.id, game);
    else if (game.outcome === "error" || this.hasDoubled) this.fail("it may be out of step");
  }

  isYetToHearOf(id: number): boolean {
    return this.ended.has(id);
  }

  /** Gives it a last turn, with the games that it has not yet seen end, and lets it exit. */
  async close(): Promise<void> {
    const ended = [...this.ended.values()];
    const lastTurn = ended.length > 0 ? this.form.turnLine({ questions: [], ended }) : null;
    await this.child.dismiss(lastTurn, this.spec.timeoutSeconds);
  }

  fail(fault: string): void {
    this.hasFailed = true;
    this.child.end(fault);
  }

  private standingOf(line: Line, turn: Turn): Standing {
    if (line.object === undefined) return "stray";
    if (!this.form.hasMove(line, turn)) return "misplaced";
    if (turn.questions.length === 0) return "reply";
    // An error would start an `exec:` program again, and a line that it writes as it starts would come again too.
    if (this.spec.kind === "exec" && this.lastReply === "")
      return this.opensAny(line, turn) ? "reply" : "misplaced";
    if (line.text !== this.lastReply) return "reply";
    // The last reply again. Its squares are open by now, unless an `exec:` program has gone on to a new game. There an
    // honest program may well begin with the square on which it ended.
    if (this.opensAny(line, turn)) return "likely";
    // A line too many in such a game shows that it began with a double, so the game must end as an error.
    return this.isInDoubt ? "reply" : "misplaced";
  }

  private opensAny(line: Line, turn: Turn): boolean {
    return this.form.readReply(line, turn).some((answer, at) => {
      const { view } = turn.questions[at];
      return typeof answer !== "string" && answer.some(({ row, col }) => view.at(row, col) === COVERED);
    });
  }
}
