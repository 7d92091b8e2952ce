import { firstOf, withoutFirst } from "./bit-set.js";
import { type Board, COVERED, type Layout, neighbours, type Position, type Square } from "./board.js";
import { checkBoard } from "./check-board.js";
import { InputError } from "./errors.js";
import { Geometry } from "./geometry.js";
import { createMap, HIDDEN_MINE, type MineMap } from "./mine-map.js";
import { clueNumber, clueSquare, packClue } from "./packed-clue.js";
import { neighboursIn, readWord, sumAround, wordsOf, writeWord } from "./swar.js";

export type Status = "playing" | "won" | "lost";

/** Where `open` puts its square for `openAll`. */
const ONE_SQUARE = new Int32Array(1);

/**
 * The rules of opening, winning and losing, with the history of what was opened. Opening allocates
 * nothing, so one minefield serves a million games. `Game` adds a player's marks to it.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Minefield implements Board {
  readonly width: number;
  readonly height: number;
  mines: number;
  status: Status = "playing";
  /** The mine that ended the game. */
  exploded: Square | null = null;
  /** How many safe squares are open. */
  openedCount = 0;
  gamesBegun = 0;
  /** The first `openedCount` are the safe squares in the order that they opened, as packed clues. */
  readonly history: Int32Array;
  private readonly geometry: Geometry;
  /** By square: 1 on a mine, 1 on a covered square, and 1 on every square of the board. */
  private readonly mined: Uint8Array;
  private readonly covered: Uint8Array;
  private readonly board: Uint8Array;
  /** A copy of the layout. It and two of those arrays are also read four squares at a time: see swar.ts. */
  private readonly layout: Uint8Array;
  private readonly layoutWords: DataView;
  private readonly minedWords: DataView;
  private readonly coveredWords: DataView;

  constructor(layout: Layout) {
    checkBoard(layout);
    const geometry = new Geometry(layout);
    this.width = layout.width;
    this.height = layout.height;
    this.mines = layout.mines;
    this.history = new Int32Array(layout.width * layout.height);
    this.geometry = geometry;
    this.mined = new Uint8Array(geometry.length);
    this.covered = new Uint8Array(geometry.length);
    this.board = geometry.fillBoard(new Uint8Array(geometry.length), 1);
    this.layout = new Uint8Array(this.history.length + 3);
    this.layoutWords = wordsOf(this.layout);
    this.minedWords = wordsOf(this.mined);
    this.coveredWords = wordsOf(this.covered);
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
    this.plant(layout.mined);
    this.covered.set(this.board);
    this.mines = layout.mines;
    this.status = "playing";
    this.exploded = null;
    this.openedCount = 0;
    this.gamesBegun++;
  }

  /** Goes on with the same game on another layout, which must fit all that is open. */
  moveMines({ mined }: Layout): void {
    this.plant(mined);
  }

  /** Takes over the game of another minefield of the same size. */
  copy(other: Minefield): void {
    this.mined.set(other.mined);
    this.covered.set(other.covered);
    this.history.set(other.history);
    this.mines = other.mines;
    this.status = other.status;
    this.exploded = other.exploded;
    this.openedCount = other.openedCount;
    this.gamesBegun++;
  }

  // The square that these three take must be on the board.

  isMine(row: number, col: number): boolean {
    return this.mined[this.geometry.squareAt(row, col)] === 1;
  }

  /** The number that a safe square shows, or will show. */
  minesAround(row: number, col: number): number {
    return sumAround(this.minedWords, this.geometry.squareAt(row, col), this.geometry.stride);
  }

  /** The number on an open safe square, else `COVERED`. */
  numberAt(row: number, col: number): number {
    return this.covered[this.geometry.squareAt(row, col)] === 1 ? COVERED : this.minesAround(row, col);
  }

  /** A copy of the open numbers. The mine that ended a game counts as covered. */
  position(): Position {
    const { width, height, mines } = this;
    const squares = new Int8Array(width * height).fill(COVERED);
    for (let nth = 0; nth < this.openedCount; nth++)
      squares[this.openedRow(nth) * width + this.openedCol(nth)] = clueNumber(this.history[nth]);
    return { width, height, mines, squares };
  }

  openedRow(nth: number): number {
    return this.geometry.rowOf(clueSquare(this.history[nth]));
  }

  openedCol(nth: number): number {
    return this.geometry.colOf(clueSquare(this.history[nth]));
  }

  /** Opens a square on the board. Returns -1 for a mine, else how many squares opened. */
  open(row: number, col: number): number {
    const before = this.openedCount;
    ONE_SQUARE[0] = this.geometry.squareAt(row, col);
    const clicks = this.openAll(ONE_SQUARE, 1);
    return clicks > 0 && this.status === "lost" ? -1 : this.openedCount - before;
  }

  /** Clicks the first `count` of some squares, named as in geometry.ts, until the game ends. Returns how many were still covered when their turn came. */
  readonly openAll = (squares: Int32Array, count: number): number => {
    const { covered, mined, history } = this;
    const toWin = history.length - this.mines;
    let end = this.openedCount;
    let clicks = 0;
    if (this.status !== "playing") return 0;
    for (let nth = 0; nth < count; nth++) {
      const square = squares[nth];
      if (covered[square] === 0) continue;
      if (mined[square] === 1) {
        // The game is won before this click.
        if (clicks > 0 && end === toWin) break;
        this.openedCount = end;
        this.explode(square);
        return clicks + 1;
      }
      clicks++;
      const number = this.uncover(square, end);
      end = number === 0 ? this.spreadFrom(end) : end + 1;
    }
    this.openedCount = end;
    if (clicks > 0 && end === toWin) this.status = "won";
    return clicks;
  };

  /** As `open`, but an opening spreads only to the squares that `mayOpen` allows. It is slower, and allocates. */
  openWithin(row: number, col: number, mayOpen: (row: number, col: number) => boolean): number {
    if (this.isMine(row, col) || this.status !== "playing") return this.open(row, col);
    const before = this.openedCount;
    const queue: Square[] = [[row, col]];
    for (const [r, c] of queue) {
      if (this.numberAt(r, c) !== COVERED) continue;
      if (this.uncover(this.geometry.squareAt(r, c), this.openedCount++) === 0)
        queue.push(...neighbours(this, r, c).filter((near) => mayOpen(...near)));
    }
    if (this.openedCount + this.mines === this.history.length) this.status = "won";
    return this.openedCount - before;
  }

  /** Copies a layout into `mined`, a word at a time. What a row's last word takes from the next row is masked out. */
  private readonly plant = (mined: Uint8Array): void => {
    const { width, height, layoutWords, minedWords } = this;
    const lastWord = (width - 1) & ~3;
    const lastSquares = (-1 >>> (8 * (lastWord + 4 - width))) | 0;
    this.layout.set(mined);
    for (let row = 0, from = 0; row < height; row++, from += width) {
      const to = this.geometry.squareAt(row, 0);
      for (let col = 0; col < lastWord; col += 4)
        writeWord(minedWords, to + col, readWord(layoutWords, from + col));
      writeWord(minedWords, to + lastWord, readWord(layoutWords, from + lastWord) & lastSquares);
    }
  };

  private explode(square: number): void {
    this.exploded = [this.geometry.rowOf(square), this.geometry.colOf(square)];
    this.status = "lost";
  }

  /** Opens one safe square as the `nth` of the history, and returns its number. */
  private uncover(square: number, nth: number): number {
    const number = sumAround(this.minedWords, square, this.geometry.stride);
    this.covered[square] = 0;
    this.history[nth] = packClue(square, number);
    return number;
  }

  /**
   * A breadth-first fill from the last square of the history. Its queue is the history itself, so that keeping the history
   * costs nothing. Returns the history's new length.
   */
  private readonly spreadFrom = (first: number): number => {
    const { history, coveredWords } = this;
    const { offsets, stride } = this.geometry;
    let end = first + 1;
    for (let next = first; next < end; next++) {
      if (clueNumber(history[next]) !== 0) continue;
      const zero = clueSquare(history[next]);
      for (let rest = neighboursIn(coveredWords, zero, stride); rest !== 0; rest = withoutFirst(rest))
        this.uncover(zero + offsets[firstOf(rest)], end++);
    }
    return end;
  };
}

/** A hidden map of a layout, with every square numbered. */
export function mapFromLayout(layout: Layout): MineMap {
  const { width, height } = layout;
  const map = createMap(width, height);
  const field = new Minefield(layout);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++)
      map.squares[row * width + col] = field.isMine(row, col) ? HIDDEN_MINE : -field.minesAround(row, col);
  }
  return map;
}
