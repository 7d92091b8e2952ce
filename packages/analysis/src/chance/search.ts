// The exact chance to win, before a move and after it, where the endgame search finishes.
import type { Square } from "@sweeplab/core";
import { type EndgameLimits, MINE, type Reasoner, SAFE, type Solution, UNDECIDED } from "@sweeplab/inference";
import { informativeSquares } from "../advice.js";

/** Searches that share one budget of work. */
export class Searches {
  workLeft: number = this.limits.work;

  constructor(private readonly limits: EndgameLimits) {}

  /** A best move of a settled position that has an undecided square. Null past the limits. */
  solve(reasoner: Reasoner): Solution | null {
    const { counter, endgame } = reasoner;
    if (counter.verdict !== "exact" || this.workLeft < 0) return null;
    const search = endgame.searchBoard({ ...this.limits, work: this.workLeft }, informativeSquares(reasoner));
    const moves = search?.bestMoves(1);
    this.workLeft = search?.workLeft ?? this.workLeft;
    return moves?.length ? { layouts: Math.round(counter.total.layouts), moves } : null;
  }

  /**
   * How many layouts perfect play wins that begins by opening all of `move`. Those are the layouts that leave it safe, so
   * this marks its squares safe, and the reasoner then no longer holds the position.
   */
  winsAfter(reasoner: Reasoner, move: readonly Square[]): number | null {
    const { knowledge, deducer } = reasoner;
    for (const square of move.map((named) => knowledge.squareAt(...named))) {
      if (knowledge.state[square] === MINE) return 0;
      if (knowledge.state[square] === UNDECIDED) deducer.prove(square, SAFE);
      reasoner.settle();
    }
    return knowledge.undecidedCount === 0 ? 1 : (this.solve(reasoner)?.moves[0].wins ?? null);
  }
}
