import type { View } from "@sweeplab/core";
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

/** Follows a game through a player's view, and judges a covered square by its own count, just before it is clicked. */
export class Referee {
  private readonly view: View;
  /** Made at first need, since the built-in solvers seldom call for a referee. */
  private made: Reasoner | null = null;

  constructor(view: View) {
    this.view = view;
  }

  get reasoner(): Reasoner {
    this.made ??= new Reasoner(this.view);
    return this.made;
  }

  /** A square's mine probability: 0 only if the position proves it safe. */
  riskOf(row: number, col: number): number {
    const square = this.deduceAt(row, col);
    if (this.reasoner.knowledge.state[square] === UNDECIDED) this.reasoner.count();
    return this.reasoner.riskAt(square);
  }

  /** The grade of any click but the first. Unless the square is safe, `reasoner` is left settled. */
  grade(row: number, col: number): Grading {
    const square = this.deduceAt(row, col);
    if (this.reasoner.knowledge.state[square] === SAFE) return PROVED_SAFE;
    this.reasoner.settle();
    return gradeSquare(this.reasoner, square);
  }

  /** Every square's mine probability, by rows, with NaN on open squares. */
  probabilities(): Float64Array {
    this.reasoner.update(this.view);
    this.reasoner.settle();
    return this.reasoner.probabilities();
  }

  private deduceAt(row: number, col: number): number {
    const { reasoner } = this;
    reasoner.update(this.view);
    reasoner.deduce();
    return reasoner.knowledge.squareAt(row, col);
  }

  newGame(): void {
    this.made?.forget();
  }
}
