import type { Square, View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";

/** The squares to open, in order. Any that an earlier one uncovers are skipped. */
export type Moves = readonly (Move | Square)[];

/**
 * A solver, built in or your own. `Reply` narrows what it may answer: a built-in solver is a
 * `Solver<readonly Move[]>`, since it answers at once and gives every move as an object.
 */
export interface Solver<Reply extends Moves | Promise<Moves> = Moves | Promise<Moves>> {
  /** Called before the first turn of each game. The start square is already open. */
  newGame?(view: View): void;
  nextMoves(view: View): Reply;
}
