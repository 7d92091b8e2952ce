import type { Hint } from "@sweeplab/analysis";
import { messageOf, type Position, type Square } from "@sweeplab/core";

/** Gets a hint from somewhere that does not hold up the keys. */
export type AskForHint = (position: Position, near?: Square) => Promise<Hint>;

interface Question {
  readonly position: () => Position;
  readonly near?: Square;
  readonly onAnswer: (hint: Hint) => void;
}

/** Asks one question at a time. Only the newest matters, so those that it overtakes go unasked or unanswered. */
export class HintQueue {
  private readonly ask: AskForHint;
  private readonly onFailure: (cause: string) => void;
  private newest: Question | null = null;
  private isBusy = false;

  constructor(ask: AskForHint, onFailure: (cause: string) => void) {
    this.ask = ask;
    this.onFailure = onFailure;
  }

  put(question: Question): void {
    this.newest = question;
    if (!this.isBusy) void this.work();
  }

  /** The position has changed, so no answer is wanted. */
  withdraw(): void {
    this.newest = null;
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let question = this.newest; question !== null; question = this.newest) {
      try {
        const hint = await this.ask(question.position(), question.near);
        if (this.newest !== question) continue;
        this.newest = null;
        question.onAnswer(hint);
      } catch (error) {
        if (this.newest === question) this.newest = null;
        this.onFailure(messageOf(error));
      }
    }
    this.isBusy = false;
  }
}
