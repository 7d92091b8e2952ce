import type { View } from "@sweeplab/core";

export interface Move {
  readonly row: number;
  readonly col: number;
  /**
   * The chance of a mine. 0 claims a proof, so a mine there is an error of the run, not a loss.
   * Left out, the move counts as a guess unless the position proves it safe.
   */
  readonly risk?: number;
  readonly reason?: string;
}

/** A move as it was played, with nothing left out. */
export type PlayedMove = Required<Move>;

/** The one interface of the built-in solvers and of users' own. */
export interface Solver {
  /** Called before the first turn of each game. The start square is already open. */
  newGame?(view: View): void;
  /** The squares to open, in order. Any that an earlier one uncovers are skipped. */
  nextMoves(view: View): readonly Move[];
}
