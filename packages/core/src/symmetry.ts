// Mirrors and turns of a board change no odds, so start squares that are alike need working out only once.
import type { Size, Square } from "./board.js";

/** Every mirror and turn that moves a board onto itself, but for leaving it as it is. */
export function symmetriesOf({ width, height }: Size): ((square: Square) => Square)[] {
  return Array.from({ length: width === height ? 7 : 3 }, (_, at) => ([row, col]: Square): Square => {
    const turn = at + 1;
    const [down, across] = [turn & 1 ? height - 1 - row : row, turn & 2 ? width - 1 - col : col];
    return turn & 4 ? [across, down] : [down, across];
  });
}

/** The first square by rows that is alike to this one by symmetry. */
export function firstAlike({ width, height }: Size, [row, col]: Square): Square {
  const [top, left] = [Math.min(row, height - 1 - row), Math.min(col, width - 1 - col)];
  return width === height && left < top ? [left, top] : [top, left];
}
