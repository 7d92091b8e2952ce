import type { Size } from "./board.js";
import { checkSize } from "./check-board.js";

/**
 * The lab's board: one signed integer a square, by rows. Positive means uncovered.
 *
 *     square            hidden      uncovered
 *     no mine near      0           10
 *     1 to 8 near       -1 to -8    1 to 8
 *     a mine            -9          9
 */
export interface MineMap extends Size {
  readonly squares: Int8Array;
}

export const HIDDEN_EMPTY = 0;
export const HIDDEN_MINE = -9;
export const OPEN_MINE = 9;
export const OPEN_EMPTY = 10;

/** What a hidden square's value becomes when it is uncovered. */
export function uncovered(hidden: number): number {
  // Arithmetic, since a branch would be hard to predict.
  return OPEN_EMPTY * +(hidden === HIDDEN_EMPTY) - hidden;
}

/** A hidden map with no mines. */
export function createMap(width: number, height: number): MineMap {
  checkSize({ width, height });
  return { width, height, squares: new Int8Array(width * height) };
}
