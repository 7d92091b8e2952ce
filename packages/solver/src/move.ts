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
