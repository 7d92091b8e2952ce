// The teaching lab's functions, for a board of any size. The fifth, `isValid`, is in board.ts.
import type { Board } from "./board.js";
import { checkSquare } from "./check-board.js";
import { generateLayout, type LayoutOptions } from "./dealer.js";
import { FILLS, type FloodFill, WorkList } from "./flood-fill/index.js";
import { formatGrid } from "./grid-text.js";
import { HIDDEN_EMPTY, HIDDEN_MINE, type MineMap, OPEN_EMPTY, OPEN_MINE, uncovered } from "./mine-map.js";
import { mapFromLayout } from "./minefield.js";

/** Nine digits: more games than anyone plays by hand, and short enough to type again. */
const RANDOM_SEEDS = 10 ** 9;

/** One is enough, since a fill ends before the next begins. */
const work: WorkList = new WorkList();

/** A seed for a game that should differ each time. */
export function randomSeed(): number {
  return Math.floor(Math.random() * RANDOM_SEEDS);
}

/**
 * A hidden map with exactly `board.mines` bombs on distinct random squares, and the rest numbered.
 * As in the lab, no square is protected and every call differs, unless the options say otherwise.
 */
export function initMap(board: Board, options: LayoutOptions = {}): MineMap {
  const { firstClick = "any", seed = randomSeed() } = options;
  return mapFromLayout(generateLayout(board, { ...options, firstClick, seed }));
}

/**
 * Uncovers a square. An empty one uncovers its 8 neighbours in the same way.
 * Returns -1 for a bomb, else how many squares it uncovered: 0 if the square was open already.
 */
export function openAt(map: MineMap, row: number, col: number, floodFill: FloodFill = "stack"): number {
  checkSquare(map, row, col);
  const at = row * map.width + col;
  const value = map.squares[at];
  if (value > 0) return 0;
  if (value === HIDDEN_EMPTY) return FILLS[floodFill](map, row, col, work);
  map.squares[at] = uncovered(value);
  return value === HIDDEN_MINE ? -1 : 1;
}

/** Uncovers every square. */
export function uncoverAll({ squares }: MineMap): void {
  for (let at = 0; at < squares.length; at++) {
    if (squares[at] <= 0) squares[at] = uncovered(squares[at]);
  }
}

/** How the lab prints one square's value. */
export function labSign(value: number): string {
  if (value <= 0) return "X";
  if (value === OPEN_EMPTY) return ".";
  return value === OPEN_MINE ? "B" : String(value);
}

/** The text of the board: `X` hidden, `.` empty, `B` a bomb. It ends with an empty line. */
export function printArray(map: MineMap): string {
  return formatGrid(map, (row, col) => labSign(map.squares[row * map.width + col]));
}
