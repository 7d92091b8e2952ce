import type { Advice, ShownBoard } from "@sweeplab/app";
import type { Square } from "@sweeplab/core";

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, does: string];

/** Everything that one frame shows, whether a person or a solver is playing. */
export interface Scene {
  readonly game: ShownBoard;
  readonly cursor: Square;
  /** Each covered square's mine probability by rows, while the overlay is on. */
  readonly odds: Float64Array | null;
  readonly advice: Advice;
  readonly title: string;
  /** The time or the move number, in full and for a narrow window. */
  readonly counter: readonly [long: string, short: string];
  readonly message: string;
  /** A quiet line under the message: the command that replays the board, or a review's timeline. */
  readonly footer: string;
  /** Most needed first, since a small window shows only some. */
  readonly keys: readonly KeyHelp[];
  /** Lines of text that stand in for the board. */
  readonly page: readonly string[] | null;
}
