// A drill is a position with one question: which square is safe, or else which guess is best?
import {
  type Cost,
  type Explanation,
  explainAt,
  type Hint,
  hintFor,
  isCostly,
  PROOF_PATTERNS,
  type ProofPattern,
  priceMove,
  proofKindAt,
} from "@sweeplab/analysis";
import { gameOf, type Position, type Square } from "@sweeplab/core";
import type { PlayedMove } from "@sweeplab/solver";
import { MOST_FOR_GUESS, RESERVE } from "../review/costs.js";
import { mistakesByCost } from "../review/review.js";
import type { ReviewedGame } from "../review/reviewed-game.js";

export type DrillPattern = ProofPattern | "guess";
export const DRILL_PATTERNS: readonly DrillPattern[] = [...PROOF_PATTERNS, "guess"];

export interface Drill {
  readonly position: Position;
  /** That of the simplest proof of a safe square, or `guess` where there is none. */
  readonly pattern: DrillPattern;
  /** How many clues that proof takes. */
  readonly depth: number;
}

/** Which drills are wanted. What is left out may be anything. */
export type DrillFilter = Partial<Pick<Drill, "pattern" | "depth">>;

export function isWanted(
  drill: Drill,
  { pattern = drill.pattern, depth = drill.depth }: DrillFilter,
): boolean {
  return drill.pattern === pattern && drill.depth === depth;
}

/** The hint that stands as the answer. */
export function solutionOf(position: Position): Hint {
  return hintFor(position, [0, 0]);
}

/** The player's flags are left out, since they may be what went wrong. */
export function drillOf({ width, height, mines, squares }: Position, move: PlayedMove | null): Drill {
  const position = { width, height, mines, squares };
  return move?.risk === 0
    ? { position, ...proofKindAt(position, [move.row, move.col]) }
    : { position, pattern: "guess", depth: 0 };
}

/** The positions in which a game's mistakes were made, with the costliest first. */
export function drillsOfMistakes({ recording, review }: ReviewedGame): Drill[] {
  return mistakesByCost(review).map((at) => {
    const position = gameOf(recording, review.moves[at].click).position();
    return drillOf(position, solutionOf(position).move);
  });
}

export interface Answer {
  readonly square: Square;
  readonly isRight: boolean;
  /** The square's own proof, or its risk. */
  readonly explanation: Explanation;
  readonly solution: Hint;
  /** What the square costs, unless it is safe or that cannot be found. */
  readonly cost: Cost | null;
}

/** Where a square is safe, any safe one is right. Otherwise any guess is right that a review would not call a mistake. */
export function judgeAnswer(position: Position, square: Square): Answer {
  const explanation = explainAt(position, square);
  const solution = solutionOf(position);
  if (explanation.verdict === "safe") return { square, isRight: true, explanation, solution, cost: null };
  const { move } = solution;
  const { cost, perfect } = priceMove(
    position,
    [square],
    move?.risk ? [move.row, move.col] : null,
    MOST_FOR_GUESS,
    move?.risk ? RESERVE : 0,
  );
  const isRight = move?.risk !== 0 && explanation.verdict === "uncertain" && !(cost && isCostly(cost));
  return { square, isRight, explanation, solution: { ...solution, move: perfect ?? move }, cost };
}
