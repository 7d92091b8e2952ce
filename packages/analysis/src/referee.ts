// The referee grades each click by what the player could have known. It follows the game through the player's view,
// with a reasoner of its own, and never sees the layout.
//
//     a b c      The left 1 has its mine at `a` or `b`, and the other 1 touches both, so `c` is safe. A click on `c` is
//     1 1 d      graded safe. A click on `a` is a needless guess, whether or not it survives.
//
// A guess beside a safe square is forced all the same where waiting could gain nothing, as in a 50/50 that no clue will
// ever settle: see early-guess/early-guess.ts.
//
// Most clicks are proved safe by one clue or two, which is cheap. Only for the others does it count the layouts.
import { gameMarkOf, type Size, type Square, type View } from "@sweeplab/core";
import { MINE, Reasoner, SAFE, UNDECIDED } from "@sweeplab/inference";
import { gainsNothingByWaiting } from "./early-guess/early-guess.js";

/**
 * - `start`: the first square.
 * - `safe`: proved safe.
 * - `forced`: a guess, where no square was proved safe or waiting could gain nothing.
 * - `needless`: any other guess, made while some square was proved safe.
 * - `doomed`: proved a mine.
 */
export type Grade = "start" | "safe" | "forced" | "needless" | "doomed";

/**
 * The version of what the grades mean. It rises whenever a click may be graded differently, so that stored audits of
 * two meanings are never added up. Revision 1 calls every guess needless while a square is proved safe. Revision 2
 * calls it forced where it cannot be avoided and waiting could gain nothing.
 */
export const GRADING_REVISION = 2;

/** What the referee makes of a click. */
export interface Grading {
  readonly grade: Grade;
  readonly risk: number;
  /** The least risk that any covered square had. */
  readonly leastRisk: number;
  /** Whether the position was too entangled to count. The grade then goes by what could be proved. */
  readonly isEstimated: boolean;
}

const PROVED_SAFE: Grading = { grade: "safe", risk: 0, leastRisk: 0, isEstimated: false };

function gradeOfGuess(reasoner: Reasoner, square: number): Grade {
  if (reasoner.knowledge.state[square] === MINE) return "doomed";
  return reasoner.deducer.safeCount === 0 || gainsNothingByWaiting(reasoner, square) ? "forced" : "needless";
}

/** Grades a covered square by a reasoner that has proved all that it can. */
export function gradeSquare(reasoner: Reasoner, square: number): Grading {
  const { knowledge, counter } = reasoner;
  if (knowledge.state[square] === SAFE) return PROVED_SAFE;
  return {
    grade: gradeOfGuess(reasoner, square),
    risk: reasoner.riskAt(square),
    leastRisk: reasoner.deducer.safeCount > 0 ? 0 : counter.lowestRisk(),
    isEstimated: counter.verdict !== "exact",
  };
}

/** Whether a guess was forced though a safe square existed, because waiting could gain nothing. */
export function isForcedEarly({ grade, leastRisk }: Pick<Grading, "grade" | "leastRisk">): boolean {
  return grade === "forced" && leastRisk === 0;
}

/**
 * One reasoner on which the referees of many games take turns to count, since a count's arrays take megabytes. Each
 * referee still makes the deductions from one clue or two on its own reasoner, which is small until it counts.
 */
export class SharedReasoner {
  /** The referee whose count it holds. */
  holder: Referee | null = null;
  private made: Reasoner | null = null;

  reasonerFor(size: Size): Reasoner {
    if (!this.made?.fits(size)) {
      this.made = new Reasoner(size);
      this.holder = null;
    }
    return this.made;
  }
}

/** Follows a game through a player's view, and judges a covered square by its own count, just before it is clicked. */
export class Referee {
  /** Made at first need, since the built-in solvers seldom call for a referee. */
  private made: Reasoner | null = null;
  /** The position at the last look, and whether all that can be proved there has been. */
  private openedCount = -1;
  private gameMark: number | undefined = undefined;
  private isSettled = false;

  constructor(
    private readonly view: View,
    private readonly shared?: SharedReasoner | undefined,
  ) {}

  /** The reasoner that holds the last count. */
  get reasoner(): Reasoner {
    return this.shared?.reasonerFor(this.view) ?? this.own;
  }

  private get own(): Reasoner {
    this.made ??= new Reasoner(this.view);
    return this.made;
  }

  /** A square's mine probability: 0 only if the position proves it safe. */
  riskOf(row: number, col: number): number {
    const { own } = this;
    const square = own.knowledge.squareAt(row, col);
    if (this.isSafeByDeduction(square) || own.knowledge.state[square] !== UNDECIDED)
      return own.riskAt(square);
    return this.countedUntilSafe(square).riskAt(square);
  }

  /** The grade of any click but the first. Unless the square is safe, `reasoner` then holds the count of this position. */
  grade(row: number, col: number): Grading {
    const square = this.own.knowledge.squareAt(row, col);
    return this.isSafeByDeduction(square) ? PROVED_SAFE : gradeSquare(this.countedUntilSafe(square), square);
  }

  /** The chance that some covered squares are all safe, as they must be for a chord. Their risks are not independent. */
  safetyOf(squares: readonly Square[]): number {
    const unproved = squares.filter((square) => this.riskOf(...square) > 0);
    if (unproved.length === 0) return 1;
    const reasoner = this.settled();
    const safetyFrom = (nth: number): number => {
      if (nth === unproved.length) return 1;
      const square = reasoner.knowledge.squareAt(...unproved[nth]);
      const risk = (reasoner.depth === 0 ? reasoner : reasoner.countSupposed()).riskAt(square);
      if (risk === 0 || risk === 1) return risk === 1 ? 0 : safetyFrom(nth + 1);
      reasoner.suppose(square, SAFE);
      const safety = (1 - risk) * safetyFrom(nth + 1);
      reasoner.undo();
      return safety;
    };
    return safetyFrom(0);
  }

  /** Every square's mine probability, by rows, with NaN on open squares. */
  probabilities(): Float64Array {
    return this.settled().probabilities();
  }

  /** A reasoner that has proved all that it can of the position, and holds its count. */
  settled(): Reasoner {
    this.look();
    return this.countedUntil(() => false);
  }

  /** A reasoner whose deducer lists some covered squares that are proved safe, or null if none can be. */
  findSafe(): Reasoner | null {
    const { own } = this;
    this.look();
    if (own.findSafe("two-clue")) return own;
    this.countedUntil(({ deducer }) => deducer.safeCount > 0);
    return own.deducer.safeCount > 0 ? own : null;
  }

  /** Has every square opened that can be proved safe, until none is left or the game is won. Some may be open by then. */
  openProved(open: (row: number, col: number) => void): void {
    const { view } = this;
    while (view.openedCount + view.mines < view.width * view.height) {
      const reasoner = this.findSafe();
      if (reasoner === null) return;
      const { knowledge, deducer } = reasoner;
      for (let i = 0; i < deducer.safeCount; i++)
        open(knowledge.rowOf(deducer.safeSquares[i]), knowledge.colOf(deducer.safeSquares[i]));
    }
  }

  newGame(): void {
    this.made?.forget();
    this.openedCount = -1;
  }

  /** Takes in what has opened since the last look. */
  private look(): void {
    const { view } = this;
    if (view.openedCount === this.openedCount && gameMarkOf(view) === this.gameMark) return;
    this.own.update(view);
    this.openedCount = view.openedCount;
    this.gameMark = gameMarkOf(view);
    this.isSettled = false;
  }

  /** Whether a square is proved safe with no new count. If not, this has made every deduction from one clue or two. */
  private isSafeByDeduction(square: number): boolean {
    const { own, view } = this;
    if (own.follows(view) && own.knowledge.state[square] === SAFE) return true;
    this.look();
    own.deduce();
    return own.knowledge.state[square] === SAFE;
  }

  private countedUntilSafe(square: number): Reasoner {
    return this.countedUntil(({ knowledge }) => knowledge.state[square] === SAFE);
  }

  /**
   * Deduces and counts in turn, until enough is known or no more can be. It copies back whatever that proves, so that
   * a referee grades alike with a shared reasoner and without.
   */
  private countedUntil(isEnough: (reasoner: Reasoner) => boolean): Reasoner {
    const { own, reasoner, shared } = this;
    if (this.isSettled && (shared === undefined || shared.holder === this)) return reasoner;
    own.deduce();
    if (shared !== undefined) {
      reasoner.copy(own);
      shared.holder = this;
    }
    this.isSettled = false;
    while (!this.isSettled && !isEnough(reasoner)) {
      if (reasoner.count()) reasoner.deduce();
      else this.isSettled = true;
    }
    if (reasoner.knowledge.undecidedCount < own.knowledge.undecidedCount) own.copy(reasoner);
    return reasoner;
  }
}
