// The neighbours of a square in a position. Each square is named by its index: row * width + col.
import { type AnyPosition, COVERED, type Square } from "./board.js";

function around({ width, height, squares }: AnyPosition, square: number, isCovered: boolean): number[] {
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

export function coveredAround(position: AnyPosition, clue: number): number[] {
  return around(position, clue, true);
}

export function cluesAround(position: AnyPosition, covered: number): number[] {
  return around(position, covered, false);
}

/** Whether a clue's number equals its count of covered neighbours, which proves them all mines. */
export function needsAllCovered(position: AnyPosition, clue: number): boolean {
  return position.squares[clue] === coveredAround(position, clue).length;
}

/** This orders squares as their distance does, and is a whole number. */
export function squaredDistance(a: Square, b: Square): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}
