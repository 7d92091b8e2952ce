import { type Position, type Square, squareOf } from "@sweeplab/core";
import { DEEP, type PlayedMove } from "@sweeplab/solver";
import { adviseGuess } from "./advice.js";
import { distance } from "./conflict/suspects.js";
import { explainSquare, settlePossible } from "./explain.js";

/** What a solver can tell a player, within the budget of one turn. */
export interface Hint {
  readonly exact: boolean;
  /** By rows, with NaN on open squares. */
  readonly probabilities: Float64Array;
  /** Null if none was asked for, or no safe square is left to open. */
  readonly move: PlayedMove | null;
}

function nearestSafe(position: Position, probabilities: Float64Array, near: Square): Square | null {
  let nearest: Square | null = null;
  probabilities.forEach((risk, index) => {
    if (risk !== 0) return;
    const square = squareOf(position, index);
    if (nearest === null || distance(square, near) < distance(nearest, near)) nearest = square;
  });
  return nearest;
}

/** The odds, and if `near` is given, a move: the safe square nearest to it, or else the best guess. */
export function hintFor(position: Position, near?: Square): Hint {
  const { reasoner } = settlePossible(position, false);
  const odds = { exact: reasoner.counter.verdict === "exact", probabilities: reasoner.probabilities() };
  if (near === undefined) return { ...odds, move: null };
  const safe = nearestSafe(position, odds.probabilities, near);
  if (safe === null)
    return {
      ...odds,
      move: reasoner.knowledge.undecidedCount > 0 ? adviseGuess(reasoner, DEEP, null).best : null,
    };
  const { reason } = explainSquare(position, safe, reasoner);
  return { ...odds, move: { row: safe[0], col: safe[1], risk: 0, reason } };
}
