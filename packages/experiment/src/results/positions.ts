import { dealerFor, type Grade, isGuess, probabilityRows, Referee } from "@sweeplab/analysis";
import type { Outcome } from "@sweeplab/arena";
import { unpackLayout } from "@sweeplab/arena/players";
import {
  type Board,
  FieldView,
  type Layout,
  layoutRows,
  Minefield,
  positionRows,
  type Square,
  squareOf,
} from "@sweeplab/core";
import type { Batch, RunSpec } from "../plan/spec.js";
import type { GameLog } from "../tally/tally.js";

/** A position as training data: what a solver saw, what was true, and what it did. */
export interface LabelledPosition extends Board {
  readonly game: number;
  readonly solver: string;
  readonly start: Square;
  readonly rows: readonly string[];
  readonly probabilities: readonly (readonly (number | null)[])[];
  /** False where the position was too entangled to count, and the probabilities are estimates. */
  readonly exact: boolean;
  readonly move: Square;
  readonly grade: Grade;
  readonly layout: readonly string[];
  readonly outcome: Outcome;
}

/** Plays logged games again before the referee. Only clicks travel from the threads, and a position is made as it is written. */
export class PositionMaker {
  /** The field on which the games are replayed, and its referee. */
  private judged: { readonly field: Minefield; readonly referee: Referee } | null = null;

  /** `everyTurn` adds the first click of each turn to the guesses. */
  constructor(
    private readonly spec: RunSpec,
    private readonly everyTurn: boolean,
  ) {}

  /** Game by game, and within a game in the order of the solvers. */
  *positionsOf(batch: Batch, logs: readonly GameLog[]): Generator<LabelledPosition> {
    const dealer = dealerFor(this.spec.deals[batch.deal]);
    for (let nth = 0; nth < batch.count; nth++) {
      const game = batch.first + nth;
      const layout = batch.layouts ? unpackLayout(batch.layouts[nth]) : dealer.layout(game);
      const { width, height, mines, start = this.spec.deals[batch.deal].start } = layout;
      const shown = layoutRows(layout, ".*");
      for (const [at, { clicks, outcomes }] of logs.entries()) {
        const solver = this.spec.solvers[at].name;
        for (const seen of this.replay(layout, clicks?.[nth] ?? []))
          yield { game, solver, start, width, height, mines, ...seen, layout: shown, outcome: outcomes[nth] };
      }
    }
  }

  private *replay(
    layout: Layout,
    clicks: readonly number[],
  ): Generator<Pick<LabelledPosition, "rows" | "probabilities" | "exact" | "move" | "grade">> {
    if (this.judged?.field.width !== layout.width || this.judged.field.height !== layout.height) {
      const field = new Minefield(layout);
      this.judged = { field, referee: new Referee(new FieldView(field)) };
    }
    const { field, referee } = this.judged;
    field.reset(layout);
    referee.newGame();
    for (let at = 0; at < clicks.length; at += 2) {
      const move = squareOf(layout, clicks[at + 1]);
      const grade = at === 0 ? "start" : referee.grade(...move).grade;
      const beginsTurn = at > 0 && clicks[at] !== clicks[at - 2];
      if (isGuess(grade) || (this.everyTurn && beginsTurn)) {
        const risks = referee.probabilities();
        const probabilities = probabilityRows(layout, (row, col) => risks[row * layout.width + col]);
        const exact = referee.reasoner.counter.verdict === "exact";
        yield { rows: positionRows(field.position()), probabilities, exact, move, grade };
      }
      field.open(...move);
    }
  }
}
