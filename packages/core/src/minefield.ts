import { firstOf, withoutFirst } from "./bit-set.js";
import { type Board, COVERED, type Layout, neighbours, type Position } from "./board.js";
import { checkBoard } from "./check-board.js";
import { InputError } from "./errors.js";
import { HIDDEN_EMPTY, HIDDEN_MINE, type MineMap, OPEN_EMPTY, uncovered } from "./mine-map.js";
import { clueCol, clueNumber, clueRow, packClue } from "./packed-clue.js";
import { Planter } from "./planter.js";
import {
  BOTTOM_ROW,
  LEFT_COLUMN,
  LOW_BITS,
  mask3x3,
  offsets3x3,
  RIGHT_COLUMN,
  readWord,
  subtractBytes,
  TOP_ROW,
} from "./swar.js";

export type Status = "playing" | "won" | "lost";

/** What to add to a packed clue to reach each square around it. */
const PACKED_OFFSETS: Int32Array = offsets3x3(packClue(1, 0, 0), packClue(0, 1, 0));

/**
 * Marks which of four squares are hidden, in each one's lowest bit.
 * A hidden value is 0 or less, so less 1 it has its sign bit set.
 */
function hiddenAt(words: DataView, at: number): number {
  return subtractBytes(readWord(words, at), LOW_BITS) >> 7;
}

/**
 * The rules of opening, winning and losing, with the history of what was opened. Opening allocates
 * nothing, so one minefield serves a million games. `Game` adds a player's marks to it.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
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
  /** The safe squares in the order that they opened, as packed clues. */
  private readonly history: Int32Array;
  private readonly planter: Planter;
  private readonly offsets: Int32Array;

  constructor(layout: Layout) {
    checkBoard(layout);
    this.width = layout.width;
    this.height = layout.height;
    this.mines = layout.mines;
    this.planter = new Planter(layout);
    this.map = this.planter.map;
    this.offsets = offsets3x3(layout.width);
    this.history = new Int32Array(layout.width * layout.height);
    this.reset(layout);
  }

  /** Starts a new game on a layout of the same size. */
  reset(layout: Layout): void {
    if (layout.width !== this.width || layout.mined.length !== this.history.length) {
      throw new InputError(
        "invalid-size",
        { width: layout.width, height: layout.height },
        `A ${this.width}x${this.height} board needs a layout of that size.`,
      );
    }
    this.planter.plant(layout.mined);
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

  openedClue(nth: number): number {
    return this.history[nth];
  }

  openedRow(nth: number): number {
    return clueRow(this.history[nth]);
  }

  openedCol(nth: number): number {
    return clueCol(this.history[nth]);
  }

  /** Opens a square on the board. Returns -1 for a mine, else how many squares opened. */
  readonly open = (row: number, col: number): number => {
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
    this.history[this.openedCount++] = packClue(row, col, 0 - hidden);
    if (hidden === HIDDEN_EMPTY) this.spreadFrom(before);
    if (this.openedCount + this.mines === squares.length) this.status = "won";
    return this.openedCount - before;
  };

  /** As `open`, but an opening spreads only to the squares that `mayOpen` allows. It is slower, and allocates. */
  openWithin(row: number, col: number, mayOpen: (row: number, col: number) => boolean): number {
    const { squares } = this.map;
    if (squares[row * this.width + col] !== HIDDEN_EMPTY || this.status !== "playing")
      return this.open(row, col);
    const before = this.openedCount;
    const uncover = (r: number, c: number): void => {
      const hidden = squares[r * this.width + c];
      if (hidden > 0) return;
      squares[r * this.width + c] = uncovered(hidden);
      this.history[this.openedCount++] = packClue(r, c, 0 - hidden);
    };
    uncover(row, col);
    for (let next = before; next < this.openedCount; next++) {
      if (clueNumber(this.history[next]) !== 0) continue;
      for (const near of neighbours(this, this.openedRow(next), this.openedCol(next)))
        if (mayOpen(...near)) uncover(...near);
    }
    if (this.openedCount + this.mines === squares.length) this.status = "won";
    return this.openedCount - before;
  }

  /** A breadth-first fill whose queue is the history itself, so that keeping the history costs nothing. */
  private readonly spreadFrom = (first: number): void => {
    const { width, history, offsets } = this;
    const squares = this.map.squares;
    let end = this.openedCount;
    for (let next = first; next < end; next++) {
      const clue = history[next];
      if (clueNumber(clue) !== 0) continue;
      const centre = clueRow(clue) * width + clueCol(clue);
      const toOpen = this.hiddenAround(clueRow(clue), clueCol(clue));
      for (let rest = toOpen; rest !== 0; rest = withoutFirst(rest)) {
        const bit = firstOf(rest);
        const hidden = squares[centre + offsets[bit]];
        squares[centre + offsets[bit]] = uncovered(hidden);
        // A hidden square holds minus its number, and the centre's own number is 0.
        history[end++] = clue + PACKED_OFFSETS[bit] - hidden;
      }
    }
    this.openedCount = end;
  };

  /** A square's hidden neighbours, as a 3x3 mask. The map has no border, so what lies off the board is masked out. */
  private hiddenAround(row: number, col: number): number {
    const { width, height } = this;
    const { words, margin } = this.planter;
    const left = margin + row * width + col - 1;
    let mask = mask3x3(hiddenAt(words, left - width), hiddenAt(words, left), hiddenAt(words, left + width));
    if (row === 0) mask &= ~TOP_ROW;
    if (row === height - 1) mask &= ~BOTTOM_ROW;
    if (col === 0) mask &= ~LEFT_COLUMN;
    if (col === width - 1) mask &= ~RIGHT_COLUMN;
    return mask;
  }
}
