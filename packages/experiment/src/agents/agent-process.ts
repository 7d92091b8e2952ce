import { messageOf } from "@sweeplab/core";
import { Child } from "../players/child.js";
import type { OnTrace } from "../players/player.js";
import { LENGTH_PER_SQUARE } from "../players/user-solver.js";
import type { AgentSpec } from "../spec.js";
import {
  type Answer,
  type EndedGame,
  type Greeting,
  HELLO,
  type Question,
  readGreeting,
  readReply,
  turnLine,
} from "./protocol.js";

/** Room in a reply for each game's `reason`. */
const LENGTH_PER_GAME = 2 ** 14;

/** One process of an agent, from its greeting to its last turn or first fault. */
export class AgentProcess {
  /** Whether a line that it owed never came, or made no sense. It has then been ended. */
  hasFailed = false;
  private readonly spec: AgentSpec;
  private readonly child: Child;
  /** The games that it has seen end since its last turn, by id. */
  private readonly ended = new Map<number, EndedGame>();

  constructor(spec: AgentSpec, onTrace: OnTrace) {
    this.spec = spec;
    this.child = new Child(spec.command, "the agent", onTrace);
  }

  greet(): Promise<Greeting> {
    const { startupSeconds: seconds } = this.spec;
    const late = `no answer to the hello within ${seconds} s. Flush after each line, or raise --startup.`;
    return this.exchange(HELLO, 0, seconds, late, readGreeting);
  }

  /** A fault of the whole process is the answer for each of the games. */
  async turn(questions: readonly Question[], seconds: number): Promise<Answer[]> {
    const line = turnLine(questions, [...this.ended.values()]);
    this.ended.clear();
    const longest = questions.reduce(
      (sum, { json: { view } }) => sum + LENGTH_PER_GAME + LENGTH_PER_SQUARE * view.width * view.height,
      0,
    );
    const late = `no reply within ${seconds} s. Flush after each line, or raise --timeout`;
    try {
      return await this.exchange(line, longest, seconds, late, (reply) => readReply(reply, questions));
    } catch (thrown) {
      return questions.map(() => messageOf(thrown));
    }
  }

  /** It hears of this in its next turn. */
  tell(game: EndedGame): void {
    this.ended.set(game.id, game);
  }

  isYetToHearOf(id: number): boolean {
    return this.ended.has(id);
  }

  /** Gives it a last turn, with the games that it has not yet seen end, and lets it exit. */
  async close(): Promise<void> {
    const lastTurn = this.ended.size > 0 ? turnLine([], [...this.ended.values()]) : null;
    await this.child.dismiss(lastTurn, this.spec.timeoutSeconds);
  }

  private async exchange<T>(
    line: string,
    longestReply: number,
    seconds: number,
    late: string,
    read: (reply: string) => T,
  ): Promise<T> {
    const { child } = this;
    try {
      child.send(line, longestReply);
      const reply = read(await child.nextLine(seconds, late));
      if (child.hasMore) throw new Error("the agent wrote more than one line in reply. Log to stderr");
      return reply;
    } catch (thrown) {
      this.hasFailed = true;
      child.end(messageOf(thrown));
      throw thrown;
    }
  }
}
