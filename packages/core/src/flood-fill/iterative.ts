import { HIDDEN_EMPTY, type MineMap, OPEN_EMPTY } from "../mine-map.js";
import type { WorkList } from "./fill.js";
import { packedCol, packedRow, packSquare } from "./packed-square.js";

/** Depth first, like recursion, but the squares wait in an array and not on the call stack. */
export function fillWithStack(map: MineMap, row: number, col: number, work: WorkList): number {
  return fillFromList(map, packSquare(row, col), work, true);
}

/** Breadth first: the opening grows in rings, and only its rim waits. */
export function fillWithQueue(map: MineMap, row: number, col: number, work: WorkList): number {
  return fillFromList(map, packSquare(row, col), work, false);
}

/**
 * A stack and a queue differ only in the end of the list that they take from. An empty square is
 * uncovered as it joins the list, so none joins twice and the list never outgrows the board.
 */
function fillFromList(map: MineMap, start: number, work: WorkList, newestFirst: boolean): number {
  const { width, height, squares } = map;
  const waiting = work.reserve(squares.length);
  squares[packedRow(start) * width + packedCol(start)] = OPEN_EMPTY;
  waiting[0] = start;
  let first = 0;
  let end = 1;
  let opened = 1;
  let peak = 0;
  while (first < end) {
    if (end - first > peak) peak = end - first;
    const square = newestFirst ? waiting[--end] : waiting[first++];
    const row = packedRow(square);
    const col = packedCol(square);
    const bottom = row < height - 1 ? row + 1 : row;
    const left = col > 0 ? col - 1 : col;
    const right = col < width - 1 ? col + 1 : col;
    for (let r = row > 0 ? row - 1 : row; r <= bottom; r++) {
      for (let c = left; c <= right; c++) {
        const value = squares[r * width + c];
        if (value > 0) continue;
        opened++;
        if (value === HIDDEN_EMPTY) {
          squares[r * width + c] = OPEN_EMPTY;
          waiting[end++] = packSquare(r, c);
        } else {
          squares[r * width + c] = -value;
        }
      }
    }
  }
  work.peak = peak;
  return opened;
}
