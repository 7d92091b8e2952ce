import { type MineMap, openAt, type Square } from "@sweeplab/core";

/** One square opened by a student's code: a screen of a program, or a call of an `openAt`. */
export interface Click {
  readonly before: MineMap;
  readonly square: Square;
  readonly after: MineMap;
  /** How many squares it says that it opened. Null where it gave no number. */
  readonly count: number | null;
}

export function copyOf(map: MineMap): MineMap {
  return { width: map.width, height: map.height, squares: map.squares.slice() };
}

export function valueAt({ width, squares }: MineMap, [row, col]: Square): number {
  return squares[row * width + col];
}

/** What opening a square should do. */
export function rightClick(before: MineMap, square: Square): Click & { readonly count: number } {
  const after = copyOf(before);
  return { before, square, after, count: openAt(after, ...square) };
}
