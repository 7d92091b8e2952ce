import type { View } from "@sweeplab/core";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";

/** Tells the risk of a move whose solver gave none, so that all solvers' guesses are counted alike. */
export class Referee {
  private readonly view: View;
  /** Made at first need, since the built-in solvers never call for a referee. */
  private reasoner: Reasoner | null = null;

  constructor(view: View) {
    this.view = view;
  }

  newGame(): void {
    this.reasoner?.forget();
  }

  /** The mine probability of a covered square: 0 only if the position proves it safe. */
  riskOf(row: number, col: number): number {
    this.reasoner ??= new Reasoner(this.view);
    const { reasoner } = this;
    const square = reasoner.knowledge.squareAt(row, col);
    reasoner.update(this.view);
    reasoner.deduce();
    if (reasoner.knowledge.state[square] === UNDECIDED) reasoner.count();
    return reasoner.riskAt(square);
  }
}
