import type { Size, View } from "@sweeplab/core";
import { NEARBY_STEPS, NEIGHBOUR_STEPS } from "./directions.js";

// What is known of a square. Each is one bit, so that several can be tested at once.
export const UNDECIDED = 0;
export const OPEN = 1;
/** Proved safe, and not open yet. */
export const SAFE = 2;
export const MINE = 4;
export const BORDER = 8;

/** Two squares of border keep every step to a nearby square inside the arrays. */
const MARGIN = 2;

/** Copies the part of a list that is in use, and returns its length. A `subarray` would cost more than most such parts. */
export function copyStart(from: Int32Array, to: Int32Array, length: number): number {
  for (let at = 0; at < length; at++) to[at] = from[at];
  return length;
}

/**
 * What has been seen and proved in one game. A square is an index into flat arrays with a border, so its
 * neighbours lie at eight fixed offsets. All is updated as squares open, and the board is never read again.
 */
export class Knowledge implements Size {
  readonly width: number;
  readonly height: number;
  /** The distance from a square to the one below it: a power of two, so that rows need no division. */
  readonly stride: number;
  readonly offsets: Int32Array;
  readonly nearbyOffsets: Int32Array;
  readonly state: Uint8Array;
  /** For every square, the set of its undecided neighbours. */
  readonly undecided: Uint8Array;
  /** For a clue, how many of those are mines. For a covered square, minus its proved mine neighbours. */
  readonly need: Int8Array;
  /** The number on each open square. */
  readonly shown: Uint8Array;
  mines = 0;
  minesLeft = 0;
  undecidedCount = 0;
  /** How many covered squares are proved safe. */
  safeCount = 0;
  /** Set once a clue cannot be met, which only a position typed by hand can bring about. */
  contradicted = false;
  /** A stack of the clues whose neighbours have changed. */
  readonly changed: Int32Array;
  changedCount = 0;
  /** 1 for a clue that should go on that stack at its next change. */
  readonly watched: Uint8Array;
  private readonly rowShift: number;
  /** The arrays of a covered board. They are kept from the second game on, so a lone position spares their memory. */
  private blank: { readonly state: Uint8Array; readonly undecided: Uint8Array } | null = null;
  private isUsed = false;
  private squaresRead = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.rowShift = 32 - Math.clz32(width + MARGIN - 1);
    this.stride = 1 << this.rowShift;
    this.offsets = Int32Array.from(NEIGHBOUR_STEPS, ([rows, cols]) => rows * this.stride + cols);
    this.nearbyOffsets = Int32Array.from(NEARBY_STEPS, ([rows, cols]) => rows * this.stride + cols);
    const length = (height + 2 * MARGIN) * this.stride + MARGIN;
    this.state = new Uint8Array(length).fill(BORDER);
    this.undecided = new Uint8Array(length);
    this.need = new Int8Array(length);
    this.shown = new Uint8Array(length);
    this.watched = new Uint8Array(length);
    this.changed = new Int32Array(width * height + 1);
    this.coverAll();
  }

  squareAt(row: number, col: number): number {
    return ((row + MARGIN) << this.rowShift) + col + MARGIN;
  }

  rowOf(square: number): number {
    return (square >> this.rowShift) - MARGIN;
  }

  colOf(square: number): number {
    return (square & (this.stride - 1)) - MARGIN;
  }

  /** A square as people write it: `row,col`. */
  nameOf(square: number): string {
    return `${this.rowOf(square)},${this.colOf(square)}`;
  }

  reset(mines: number): void {
    if (this.isUsed) {
      if (this.blank === null) {
        this.coverAll();
        this.blank = { state: this.state.slice(), undecided: this.undecided.slice() };
      }
      this.state.set(this.blank.state);
      this.undecided.set(this.blank.undecided);
      this.need.fill(0);
      this.watched.fill(0);
    }
    this.isUsed = true;
    this.mines = mines;
    this.minesLeft = mines;
    this.undecidedCount = this.width * this.height;
    this.safeCount = 0;
    this.contradicted = false;
    this.changedCount = 0;
    this.squaresRead = 0;
  }

  /** Takes over all that another knows, on a board of the same size. */
  copy(other: Knowledge): void {
    this.state.set(other.state);
    this.undecided.set(other.undecided);
    this.need.set(other.need);
    this.shown.set(other.shown);
    this.watched.set(other.watched);
    this.changedCount = copyStart(other.changed, this.changed, other.changedCount);
    this.mines = other.mines;
    this.minesLeft = other.minesLeft;
    this.undecidedCount = other.undecidedCount;
    this.safeCount = other.safeCount;
    this.contradicted = other.contradicted;
    this.squaresRead = other.squaresRead;
    this.isUsed = true;
  }

  /** Whether a view shows all that was read so far. Then all that was proved holds there too, whatever game it is. */
  holdsFor(view: View): boolean {
    if (view.mines !== this.mines || view.openedCount < this.squaresRead) return false;
    for (let nth = 0; nth < this.squaresRead; nth++) {
      const row = view.openedRow(nth);
      const col = view.openedCol(nth);
      const square = this.squareAt(row, col);
      if (this.state[square] !== OPEN || this.shown[square] !== view.at(row, col)) return false;
    }
    return true;
  }

  /** Takes in the squares that have opened since the last call. */
  read(view: View): void {
    const { state, need, shown, undecided } = this;
    const count = view.openedCount;
    let { safeCount } = this;
    for (let nth = this.squaresRead; nth < count; nth++) {
      const row = view.openedRow(nth);
      const col = view.openedCol(nth);
      const square = this.squareAt(row, col);
      const number = view.at(row, col);
      if (state[square] === UNDECIDED) this.decide(square);
      else if (state[square] === SAFE) safeCount--;
      else this.contradicted = true;
      state[square] = OPEN;
      shown[square] = number;
      need[square] += number;
      this.changed[this.changedCount] = square;
      this.changedCount += (undecided[square] | need[square]) === 0 ? 0 : 1;
    }
    this.safeCount = safeCount;
    this.squaresRead = count;
  }

  markSafe(square: number): void {
    this.state[square] = SAFE;
    this.safeCount++;
    this.decide(square);
  }

  markMine(square: number): void {
    const { need, offsets } = this;
    this.state[square] = MINE;
    this.minesLeft--;
    for (let direction = 0; direction < 8; direction++) need[square + offsets[direction]]--;
    this.decide(square);
  }

  /** The set of a square's open neighbours. */
  cluesAround(square: number): number {
    const state = this.state;
    const above = square - this.stride;
    const below = square + this.stride;
    return (
      (state[above - 1] & OPEN) |
      ((state[above] & OPEN) << 1) |
      ((state[above + 1] & OPEN) << 2) |
      ((state[square - 1] & OPEN) << 3) |
      ((state[square + 1] & OPEN) << 4) |
      ((state[below - 1] & OPEN) << 5) |
      ((state[below] & OPEN) << 6) |
      ((state[below + 1] & OPEN) << 7)
    );
  }

  /** Decides a square without telling its clues, or takes that back. `Reasoner.suppose` and `undo` pair the calls. */
  toggle(square: number, state: number): void {
    this.state[square] ^= state;
    const change = this.state[square] === UNDECIDED ? 1 : -1;
    this.undecidedCount += change;
    this.toggleUndecided(square);
    if (state !== MINE) return;
    this.minesLeft += change;
    for (let direction = 0; direction < 8; direction++) this.need[square + this.offsets[direction]] += change;
  }

  private coverAll(): void {
    const { width, height } = this;
    for (let row = 0; row < height; row++)
      this.state.fill(UNDECIDED, this.squareAt(row, 0), this.squareAt(row, width));
    for (let row = -1; row <= height; row++) {
      const first = this.squareAt(row, -1);
      const end = first + width + 2;
      // The rows between the first and the last are all alike.
      if (row > 1 && row < height - 1)
        this.undecided.copyWithin(first, first - this.stride, end - this.stride);
      else
        for (let square = first; square < end; square++)
          this.undecided[square] = this.undecidedAround(square);
    }
  }

  private undecidedAround(square: number): number {
    let set = 0;
    for (let direction = 0; direction < 8; direction++)
      if (this.state[square + this.offsets[direction]] === UNDECIDED) set |= 1 << direction;
    return set;
  }

  private toggleUndecided(square: number): void {
    const { undecided, offsets } = this;
    for (let direction = 0; direction < 8; direction++)
      undecided[square - offsets[direction]] ^= 1 << direction;
  }

  /** The hottest code in a game, so the loop over the neighbours is written out. */
  private decide(square: number): void {
    const above = square - this.stride;
    const below = square + this.stride;
    let top = this.changedCount;
    top = this.tell(below + 1, 1, top);
    top = this.tell(below, 2, top);
    top = this.tell(below - 1, 4, top);
    top = this.tell(square + 1, 8, top);
    top = this.tell(square - 1, 16, top);
    top = this.tell(above + 1, 32, top);
    top = this.tell(above, 64, top);
    this.changedCount = this.tell(above - 1, 128, top);
    this.undecidedCount--;
  }

  /** Always writes to the stack, but moves its top only for a watched clue: a branch would be hard to predict. */
  private tell(neighbour: number, bit: number, top: number): number {
    const watched = this.watched[neighbour];
    this.undecided[neighbour] ^= bit;
    this.changed[top] = neighbour;
    this.watched[neighbour] = 0;
    return top + watched;
  }
}
