import { MINE, OPEN, UNDECIDED } from "../deduce/knowledge.js";
import type { Counter } from "./counter.js";

/** Risks whose ratio is under this are equal ones that were rounded differently. */
const ROUNDED_APART = 1 + 1e-12;

/** By a square's state, its risk. A square that is proved safe keeps its 0, and `UNDECIDED` is set at each use. */
const RISK_BY_STATE: Float64Array = new Float64Array(MINE + 1);
RISK_BY_STATE[OPEN] = Number.NaN;
RISK_BY_STATE[MINE] = 1;

/**
 * Every square's risk by a count, with NaN on the open ones. All the least risks get one value, so that whoever looks
 * for the safest square sees a tie as a tie. A guess rule calls this at every guess, so the first pass takes each
 * undecided square to be in the interior, which needs no branch, and the second corrects the frontier.
 */
export function risksByRows(counter: Counter): Float64Array {
  const { knowledge, frontier, paths } = counter;
  const { width, height, state } = knowledge;
  const least = counter.lowestRisk();
  const levelled = (risk: number): number => (risk < 1 && risk <= least * ROUNDED_APART ? least : risk);
  const risks = new Float64Array(width * height);
  RISK_BY_STATE[UNDECIDED] = levelled(counter.total.interiorRisk);
  for (let row = 0; row < height; row++) {
    const first = knowledge.squareAt(row, 0);
    for (let col = 0; col < width; col++) risks[row * width + col] = RISK_BY_STATE[state[first + col]];
  }
  for (let group = 0; group < frontier.groupCount; group++) {
    const risk = levelled(paths.risks[group]);
    for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
      const square = frontier.squares[i];
      if (state[square] === UNDECIDED)
        risks[knowledge.rowOf(square) * width + knowledge.colOf(square)] = risk;
    }
  }
  return risks;
}
