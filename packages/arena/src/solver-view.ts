import { type Odds, oddsOf, Referee, type SolverView } from "@sweeplab/analysis";
import { FieldView, type Minefield, type Position, type Random, viewOfPosition } from "@sweeplab/core";

/** A game in play, with its odds. The referee is held only by closures, so a solver cannot reach it. */
export class MatchView extends FieldView implements SolverView {
  declare readonly risks: Odds["risks"];
  declare readonly whatIf: Odds["whatIf"];
  declare readonly isExact: Odds["isExact"];

  constructor(field: Minefield, dice: Random, referee: Referee) {
    super(field, dice);
    Object.assign(this, oddsOf(referee));
  }
}

/** A position that stands still, as a solver is shown it, and the referee that counts it. */
export function solverViewOf(position: Position): { view: SolverView; referee: Referee } {
  const referee = new Referee(viewOfPosition(position));
  return { view: { ...viewOfPosition(position), ...oddsOf(referee) }, referee };
}
