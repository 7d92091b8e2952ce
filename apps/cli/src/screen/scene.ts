import type { Game, Square } from "@sweeplab/core";

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, does: string];

/** Everything that one frame shows, whether a person or a solver is playing. */
export interface Scene {
  readonly game: Game;
  readonly cursor: Square;
  /** Each covered square's mine probability by rows, while the overlay is on. */
  readonly odds: Float64Array | null;
  /** The indexes of squares to show as proved safe. */
  readonly safe: ReadonlySet<number>;
  /** A square that is advised though it may hold a mine. */
  readonly guess: Square | null;
  /** The clues of the proof that the message tells. */
  readonly clues?: readonly Square[];
  readonly title: string;
  /** The time or the move number, in full and for a narrow window. */
  readonly counter: readonly [long: string, short: string];
  readonly message: string;
  readonly replay: string;
  /** Most needed first, since a small window shows only some. */
  readonly keys: readonly KeyHelp[];
  /** Lines of text that stand in for the board. */
  readonly page: readonly string[] | null;
}
