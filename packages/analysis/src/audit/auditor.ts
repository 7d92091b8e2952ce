import type { Deal, Layout } from "@sweeplab/core";
import type { StagedSolver } from "@sweeplab/solver";
import { type Grade, gradeSquare, isForcedEarly, type Referee } from "../referee.js";
import { Luck } from "./luck.js";

/** What the referee found in one game. */
export interface GameAudit {
  readonly clicks: Readonly<Record<Exclude<Grade, "start">, number>>;
  /** How many of those were graded by an estimate. */
  readonly estimated: number;
  /** The grade of the last click, which in a lost game was the fatal one. */
  readonly last: Grade;
  /** The risk taken, less the least on offer. A forced guess that is made early adds none, since its risk was to come. */
  readonly excessRisk: number;
  /** Null where layouts are not dealt uniformly. */
  readonly luck: readonly number[] | null;
}

function emptyTally() {
  const clicks = { safe: 0, forced: 0, needless: 0, doomed: 0 };
  return { clicks, estimated: 0, last: "start" as Grade, excessRisk: 0 };
}

/** Grades every click of game after game, and measures their luck. */
export class Auditor {
  /** Rises with each game and each guess. In between, `audit` changes only by counting safe clicks. */
  changes = 0;
  private readonly luck: Luck | null;
  private tally = emptyTally();

  /**
   * `deal` is null where layouts are not dealt uniformly. A built-in solver proves and counts with the same code as the referee, so
   * its results are used and not worked out twice. Nothing that any other solver says is believed.
   */
  constructor(
    private readonly referee: Referee,
    deal: Deal | null,
    private readonly builtIn: StagedSolver | null,
  ) {
    this.luck = deal && new Luck(deal);
  }

  get audit(): GameAudit {
    return { ...this.tally, luck: this.luck?.terms ?? null };
  }

  newGame(layout: Layout): void {
    this.changes++;
    this.tally = emptyTally();
    this.luck?.newGame(layout);
  }

  /** Call this just before the click opens its square. */
  click(row: number, col: number, statedRisk: number | undefined): void {
    if (statedRisk === 0 && this.builtIn !== null) this.provedClicks(1);
    else this.judge(row, col);
  }

  /** The same, for one or more squares that the engine has proved safe. */
  provedClicks(count: number): void {
    this.tally.clicks.safe += count;
    this.tally.last = "safe";
  }

  private judge(row: number, col: number): void {
    const solversOwn = this.builtIn?.counted;
    const reasoner = solversOwn ?? this.referee.reasoner;
    const square = reasoner.knowledge.squareAt(row, col);
    const grading = solversOwn ? gradeSquare(solversOwn, square) : this.referee.grade(row, col);
    const { grade, risk, leastRisk, isEstimated } = grading;
    this.tally.clicks[grade as keyof GameAudit["clicks"]]++;
    this.tally.last = grade;
    if (grade === "safe") return;
    this.changes++;
    if (isEstimated) this.tally.estimated++;
    else if (!isForcedEarly(grading)) this.tally.excessRisk += risk - leastRisk;
    if (!isEstimated && grade !== "doomed") this.luck?.addGuess(reasoner.counter, square);
  }
}
