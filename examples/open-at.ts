// The lab's openAt, by recursion. Check, trace and time it with: sweeplab fill --fill examples/open-at.ts
import { isValid, type MineMap } from "sweeplab";

const HIDDEN_EMPTY = 0;
const HIDDEN_BOMB = -9;
const OPEN_EMPTY = 10;

/** Returns -1 for a bomb, or else how many squares it uncovered. */
export function openAt(map: MineMap, row: number, col: number): number {
  const at = row * map.width + col;
  const value = map.squares[at];
  if (value > 0) return 0;
  if (value !== HIDDEN_EMPTY) {
    map.squares[at] = -value;
    return value === HIDDEN_BOMB ? -1 : 1;
  }
  // The square is marked before its neighbours are opened, or they would open it again.
  map.squares[at] = OPEN_EMPTY;
  let opened = 1;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (isValid(map, r, c)) opened += openAt(map, r, c);
    }
  }
  return opened;
}
