import type { SolverView } from "@sweeplab/analysis";
import type { Square } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";

/** The squares to open, in order. Any that an earlier one uncovers are skipped. */
export type Moves = readonly (Move | Square)[];

/**
 * A solver, built in or your own. `Reply` narrows what it may answer: a built-in solver is a
 * `Solver<readonly Move[]>`, since it answers at once and gives every move as an object.
 */
export interface Solver<Reply extends Moves | Promise<Moves> = Moves | Promise<Moves>> {
  /** Called before the first turn of each game. The start square is already open. */
  newGame?(view: SolverView): void;
  nextMoves(view: SolverView): Reply;
}

/** The square to open. */
export type Guess = Move | Square;

/** A solver that only guesses. sweeplab opens every square that can be proved safe, and asks only when none is left. */
export interface GuessRule<Reply extends Guess | Promise<Guess> = Guess | Promise<Guess>> {
  /** Called at the start of each game, when only the start square has been opened. */
  newGame?(view: SolverView): void;
  guess(view: SolverView): Reply;
}
