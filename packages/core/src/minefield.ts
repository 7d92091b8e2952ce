import { type Board, COVERED, checkBoard, type Layout, type Position } from "./board.js";
import { InputError } from "./errors.js";
import { createMap, HIDDEN_MINE, type MineMap, OPEN_EMPTY, plantMines, uncovered } from "./mine-map.js";
import { packedCol, packedRow, packSquare } from "./packed-square.js";

export type Status = "playing" | "won" | "lost";

/**
 * The rules of opening, winning and losing, with the history of what was opened. It allocates nothing
 * after it is made, so one minefield serves a million games. `Game` adds a player's marks to it.
 */
export class Minefield implements Board {
  readonly width: number;
  readonly height: number;
  readonly map: MineMap;
  mines: number;
  status: Status = "playing";
  /** How many safe squares are open. */
  openedCount = 0;
  gamesBegun = 0;
  /** The safe squares in the order that they opened, as packed rows and columns. */
  private readonly history: Int32Array;

  constructor(layout: Layout) {
    checkBoard(layout);
    this.width = layout.width;
    this.height = layout.height;
    this.mines = layout.mines;
    this.map = createMap(layout.width, layout.height);
    this.history = new Int32Array(layout.width * layout.height);
    this.reset(layout);
  }

  /** Starts a new game on a layout of the same size. */
  reset(layout: Layout): void {
    if (layout.width !== this.width || layout.mined.length !== this.history.length) {
      throw new InputError(`A ${this.width}x${this.height} board needs a layout of that size.`);
    }
    plantMines(this.map, layout.mined);
    this.mines = layout.mines;
    this.status = "playing";
    this.openedCount = 0;
    this.gamesBegun++;
  }

  /** Takes over the game of another minefield of the same size. */
  copy(other: Minefield): void {
    this.map.squares.set(other.map.squares);
    this.history.set(other.history);
    this.mines = other.mines;
    this.status = other.status;
    this.openedCount = other.openedCount;
    this.gamesBegun++;
  }

  /** The number on an open safe square, else `COVERED`. The square must be on the board. */
  numberAt(row: number, col: number): number {
    const value = this.map.squares[row * this.width + col];
    if (value === OPEN_EMPTY) return 0;
    return value > 0 && value <= 8 ? value : COVERED;
  }

  /** A copy of the open numbers. The mine that ended a game counts as covered. */
  position(): Position {
    const { width, height, mines } = this;
    const squares = new Int8Array(width * height).fill(COVERED);
    for (let nth = 0; nth < this.openedCount; nth++) {
      const row = this.openedRow(nth);
      const col = this.openedCol(nth);
      squares[row * width + col] = this.numberAt(row, col);
    }
    return { width, height, mines, squares };
  }

  openedRow(nth: number): number {
    return packedRow(this.history[nth]);
  }

  openedCol(nth: number): number {
    return packedCol(this.history[nth]);
  }

  /** Opens a square on the board. Returns -1 for a mine, else how many squares opened. */
  open(row: number, col: number): number {
    const squares = this.map.squares;
    const at = row * this.width + col;
    const hidden = squares[at];
    if (hidden > 0 || this.status !== "playing") return 0;
    squares[at] = uncovered(hidden);
    if (hidden === HIDDEN_MINE) {
      this.status = "lost";
      return -1;
    }
    const before = this.openedCount;
    this.history[this.openedCount++] = packSquare(row, col);
    if (squares[at] === OPEN_EMPTY) this.spreadFrom(before);
    if (this.openedCount + this.mines === squares.length) this.status = "won";
    return this.openedCount - before;
  }

  /** A breadth-first fill whose queue is the history itself, so that keeping the history costs nothing. */
  private spreadFrom(first: number): void {
    const { width, height, history } = this;
    const squares = this.map.squares;
    let end = this.openedCount;
    for (let next = first; next < end; next++) {
      const row = packedRow(history[next]);
      const col = packedCol(history[next]);
      if (squares[row * width + col] !== OPEN_EMPTY) continue;
      const bottom = row < height - 1 ? row + 1 : row;
      const left = col > 0 ? col - 1 : col;
      const right = col < width - 1 ? col + 1 : col;
      for (let r = row > 0 ? row - 1 : row; r <= bottom; r++) {
        for (let c = left; c <= right; c++) {
          const hidden = squares[r * width + c];
          if (hidden > 0) continue;
          squares[r * width + c] = uncovered(hidden);
          history[end++] = packSquare(r, c);
        }
      }
    }
    this.openedCount = end;
  }
}
