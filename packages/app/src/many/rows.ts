import type { ProofPattern } from "@sweeplab/analysis";
import { sumOf } from "@sweeplab/core";
import type { GameSource } from "../game-source.js";
import type { Aid } from "../play/session.js";
import { movesOfKind, type Pause, type Review } from "../review/review.js";
import type { ReviewedGame } from "../review/reviewed-game.js";

/** A mistake, by what it overlooked: a proof, or a better guess. */
export interface Miss {
  readonly pattern: ProofPattern | "guess";
  readonly cost: number;
}

/** What a table or a summary needs of a review: all but its long lists. */
export interface GameRow extends Omit<Review, "moves" | "graph" | "fewestClicksPlay" | "pauses"> {
  readonly file: string;
  readonly aids: readonly Aid[];
  readonly guesses: number;
  readonly misses: readonly Miss[];
  readonly pauses: readonly Pause[];
  /** The chance to win that all its guesses gave away. Null where the game has no grades. */
  readonly cost: number | null;
}

export function rowOf({ name, stored }: Omit<GameSource, "read">, { review, aids }: ReviewedGame): GameRow {
  const { moves, graph: _graph, fewestClicksPlay: _play, ...figures } = review;
  const missAt = (at: number): Miss => ({
    pattern: moves[at].missed?.pattern ?? "guess",
    cost: moves[at].cost ?? 0,
  });
  return {
    ...figures,
    file: name,
    date: stored?.date ?? review.date,
    aids,
    guesses: movesOfKind(review, "guess").length,
    misses: movesOfKind(review, "mistake").map(missAt),
    cost: review.ungraded === null ? sumOf(moves.map(({ cost }) => cost ?? 0)) : null,
  };
}
