// The neighbours of a square of a position, with each square as its index by rows.
import { COVERED, type Position } from "./board.js";

/** A position, whatever its mine total. */
export type Seen = Omit<Position, "mines">;

function around({ width, height, squares }: Seen, square: number, isCovered: boolean): number[] {
  const row = Math.floor(square / width);
  const col = square % width;
  const found: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, height - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, width - 1); c++) {
      if ((squares[r * width + c] === COVERED) === isCovered) found.push(r * width + c);
    }
  }
  return found;
}

export function coveredAround(position: Seen, clue: number): number[] {
  return around(position, clue, true);
}

export function cluesAround(position: Seen, covered: number): number[] {
  return around(position, covered, false);
}
