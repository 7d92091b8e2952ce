import { messageOf } from "@sweeplab/core";
import { Child } from "../child.js";
import type { Greeting, OnTrace } from "../player.js";
import type { ProgramSpec } from "../solver-spec.js";
import { type Answer, type EndedGame, HELLO, type Question, readGreeting, WIRE_FORMS } from "./wire-forms.js";

/** How long a reply may be before it is a flood: room for each game's `reason`, and for naming every square. */
const LENGTH_PER_GAME = 2 ** 14;
const LENGTH_PER_SQUARE = 20;

/** One process of a program, from its start to its last turn or its first fault. */
export class ProgramProcess {
  /** Whether it was ended for a fault, so that another must take its place. */
  hasFailed = false;
  private readonly child: Child;
  /** The games that have ended since its last turn, by id. */
  private readonly ended = new Map<number, EndedGame>();

  constructor(
    private readonly spec: ProgramSpec,
    onTrace: OnTrace,
  ) {
    this.child = new Child(spec.command, WIRE_FORMS[spec.kind].subject, onTrace);
  }

  /** An `exec:` program gets no hello, and takes one game a turn. */
  async greet(): Promise<Greeting> {
    const { kind, startupSeconds: seconds } = this.spec;
    if (kind === "exec") return { name: "", revision: "", batch: 1 };
    this.child.send(HELLO, 0);
    return this.reply(seconds, `no answer to the hello within ${seconds} s`, readGreeting);
  }

  /** A fault of the whole process is the answer for each of the games. */
  async turn(questions: readonly Question[], squares: number, seconds: number): Promise<Answer[]> {
    const { child, ended } = this;
    const form = WIRE_FORMS[this.spec.kind];
    const longestReply = LENGTH_PER_GAME * questions.length + LENGTH_PER_SQUARE * squares;
    child.send(form.turnLine(questions, [...ended.values()]), longestReply);
    ended.clear();
    const late = `no reply within ${seconds} s. Flush after each line, or raise the timeout`;
    try {
      return await this.reply(seconds, late, (line) => form.readReply(line, questions));
    } catch (thrown) {
      return questions.map(() => messageOf(thrown));
    }
  }

  /**
   * An agent hears of a game's end in its next turn. An `exec:` program never does, so after an error it is ended,
   * in case it has lost track of the game.
   */
  endGame(game: EndedGame): void {
    if (this.spec.kind === "agent") this.ended.set(game.id, game);
    else if (game.outcome === "error") this.fail("its game was an error");
  }

  isYetToHearOf(id: number): boolean {
    return this.ended.has(id);
  }

  /** Gives it a last turn, with the games that it has not yet seen end, and lets it exit. */
  async close(): Promise<void> {
    const lastTurn = this.ended.size > 0 ? WIRE_FORMS.agent.turnLine([], [...this.ended.values()]) : null;
    await this.child.dismiss(lastTurn, this.spec.timeoutSeconds);
  }

  fail(fault: string): void {
    this.hasFailed = true;
    this.child.end(fault);
  }

  /** Reads the one line that it owes. `late` is the fault if none comes in time. */
  private async reply<T>(seconds: number, late: string, read: (line: string) => T): Promise<T> {
    try {
      const reply = read(await this.child.nextLine(seconds, late));
      if (!this.child.hasMore) return reply;
      throw new Error(`${this.child.subject} wrote more than one line in reply. Log to stderr`);
    } catch (thrown) {
      this.fail(messageOf(thrown));
      throw thrown;
    }
  }
}
