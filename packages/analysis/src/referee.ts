import type { Size, View } from "@sweeplab/core";
import { Reasoner, SAFE, UNDECIDED } from "@sweeplab/inference";

/**
 * - `start`: the first square.
 * - `safe`: proved safe.
 * - `forced`: a guess, and no square was proved safe.
 * - `needless`: a guess, while some square was proved safe.
 * - `doomed`: proved a mine.
 */
export const GRADES = ["start", "safe", "forced", "needless", "doomed"] as const;
export type Grade = (typeof GRADES)[number];

/** What the referee makes of a click. */
export interface Grading {
  readonly grade: Grade;
  readonly risk: number;
  /** The least that any covered square had. */
  readonly leastRisk: number;
  /** Whether the position was too entangled to count. The grade then goes by what could be proved. */
  readonly isEstimated: boolean;
}

export const PROVED_SAFE: Grading = { grade: "safe", risk: 0, leastRisk: 0, isEstimated: false };

/** Grades a covered square by a reasoner that has proved all that it can. */
export function gradeSquare(reasoner: Reasoner, square: number): Grading {
  const { knowledge, counter } = reasoner;
  if (knowledge.state[square] === SAFE) return PROVED_SAFE;
  const hasSafe = knowledge.safeCount > 0;
  return {
    grade: knowledge.state[square] !== UNDECIDED ? "doomed" : hasSafe ? "needless" : "forced",
    risk: reasoner.riskAt(square),
    leastRisk: hasSafe ? 0 : counter.lowestRisk(),
    isEstimated: counter.verdict !== "exact",
  };
}

/**
 * One reasoner for many referees that take turns, since the tables of a count take megabytes. Each referee still
 * follows its own game with one clue and two, and comes here only where those fall short.
 */
export class SharedReasoner {
  private made: Reasoner | null = null;

  reasonerFor(size: Size): Reasoner {
    if (!this.made?.fits(size)) this.made = new Reasoner(size);
    return this.made;
  }
}

/** Follows a game through a player's view, and judges a covered square by its own count, just before it is clicked. */
export class Referee {
  private readonly view: View;
  private readonly sharedReasoner: SharedReasoner | undefined;
  /** Made at first need, since the built-in solvers seldom call for a referee. */
  private made: Reasoner | null = null;

  constructor(view: View, sharedReasoner?: SharedReasoner) {
    this.view = view;
    this.sharedReasoner = sharedReasoner;
  }

  /** The one that counts. */
  get reasoner(): Reasoner {
    return this.sharedReasoner?.reasonerFor(this.view) ?? this.own;
  }

  private get own(): Reasoner {
    this.made ??= new Reasoner(this.view);
    return this.made;
  }

  /** A square's mine probability: 0 only if the position proves it safe. */
  riskOf(row: number, col: number): number {
    const { own } = this;
    const square = own.knowledge.squareAt(row, col);
    if (this.isPlainlySafe(square) || own.knowledge.state[square] !== UNDECIDED) return own.riskAt(square);
    return this.counted("count").riskAt(square);
  }

  /** The grade of any click but the first. Unless the square is safe, `reasoner` is left settled. */
  grade(row: number, col: number): Grading {
    const square = this.own.knowledge.squareAt(row, col);
    return this.isPlainlySafe(square) ? PROVED_SAFE : gradeSquare(this.counted("settle"), square);
  }

  /** Every square's mine probability, by rows, with NaN on open squares. */
  probabilities(): Float64Array {
    this.own.update(this.view);
    this.own.deduce();
    return this.counted("settle").probabilities();
  }

  newGame(): void {
    this.made?.forget();
  }

  /** Whether a square is safe with no new count. If it is not, all that follows from one clue or two is proved. */
  private isPlainlySafe(square: number): boolean {
    const { own, view } = this;
    if (own.follows(view) && own.knowledge.state[square] === SAFE) return true;
    own.update(view);
    own.deduce();
    return own.knowledge.state[square] === SAFE;
  }

  /** What a count proves is brought back from the sharedReasoner, so that a referee judges alike with one and without. */
  private counted(how: "count" | "settle"): Reasoner {
    const { own, reasoner } = this;
    if (reasoner !== own) reasoner.copy(own);
    reasoner[how]();
    if (reasoner.knowledge.undecidedCount < own.knowledge.undecidedCount) own.copy(reasoner);
    return reasoner;
  }
}
