import { clueCol, clueNumber, clueRow, FieldView, firstOf, type Size, type View } from "@sweeplab/core";
import { bitsInBytes, HIGH_BITS, LOW_BITS, mask3x3, readWord, wordsOf, writeWord } from "@sweeplab/core/swar";
import { NEARBY_DELTAS, NEIGHBOUR_DELTAS, neighboursIn } from "./directions.js";
import { PendingClues } from "./pending-clues.js";

// What is known of a square. Each is one bit, so that several can be tested at once.
/** Covered, and proved neither safe nor a mine. */
export const UNDECIDED = 0;
export const OPEN = 1;
/** Proved safe, and not open yet. */
export const SAFE = 2;
/** Proved a mine. */
export const MINE = 4;
/** Off the board. */
export const BORDER = 8;

/** Two squares of border keep every nearby square inside the arrays. */
const MARGIN = 2;

// A square is a member of each neighbour's set, at the bit of the direction in which that neighbour sees it. These are
// those bits for the three squares above it, beside it and below it, as words that begin at the column to its left.
const SEEN_FROM_ABOVE = 0x20_40_80;
const SEEN_FROM_BESIDE = 0x08_00_10;
const SEEN_FROM_BELOW = 0x01_02_04;

function flipBits(words: DataView, at: number, bits: number): void {
  writeWord(words, at, readWord(words, at) ^ bits);
}

/**
 * What has been seen and proved in one game. A square is an index into flat arrays with a border, so its
 * neighbours lie at eight fixed offsets. All is updated as squares open, and the board is never read again.
 * A *clue* is an open square, and its *need* is its number less the proved mines around it.
 *
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Knowledge implements Size {
  readonly width: number;
  readonly height: number;
  /** The distance from a square to the one below it: a power of two from 8 up, so that rows need no division. */
  readonly stride: number;
  /** What to add to a square to reach its neighbour in each direction, and each nearby square. */
  readonly offsets: Int32Array;
  readonly nearbyOffsets: Int32Array;
  readonly state: Uint8Array;
  /** For every square, the set of its undecided neighbours. */
  readonly undecided: Uint8Array;
  /**
   * Each clue's need. A covered square holds minus its proved mines, so adding its number when it opens gives its need.
   */
  readonly need: Int8Array;
  /** The number on each open square. */
  readonly shown: Uint8Array;
  mines = 0;
  /** The mines that are not proved yet. */
  minesLeft = 0;
  /**
   * Null in a game. Where the mine total is unknown, it is each square's chance of a mine before any clue is read, and
   * `mines` and `minesLeft` are NaN.
   */
  density: number | null = null;
  undecidedCount = 0;
  /** How many covered squares are proved safe. */
  safeCount = 0;
  /** Set once a clue cannot be met, which only a position typed by hand can bring about. */
  contradicted = false;
  readonly pending: PendingClues;
  // Two of the arrays again, to be read four squares at a time: see core's swar.ts.
  private readonly stateWords: DataView;
  private readonly undecidedWords: DataView;
  private readonly rowShift: number;
  /** The arrays of a covered board. They are kept from the second game on, so a lone position spares their memory. */
  private blank: { readonly state: Uint8Array; readonly undecided: Uint8Array } | null = null;
  private isUsed = false;
  private squaresRead = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.rowShift = Math.max(32 - Math.clz32(width + MARGIN - 1), 3);
    this.stride = 1 << this.rowShift;
    this.offsets = Int32Array.from(NEIGHBOUR_DELTAS, ([rows, cols]) => rows * this.stride + cols);
    this.nearbyOffsets = Int32Array.from(NEARBY_DELTAS, ([rows, cols]) => rows * this.stride + cols);
    const length = (height + 2 * MARGIN) * this.stride + MARGIN;
    this.state = new Uint8Array(length).fill(BORDER);
    this.undecided = new Uint8Array(length);
    this.need = new Int8Array(length);
    this.shown = new Uint8Array(length);
    this.pending = new PendingClues(length, this.stride, width * height);
    this.stateWords = wordsOf(this.state);
    this.undecidedWords = wordsOf(this.undecided);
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
      this.pending.clear();
    }
    this.isUsed = true;
    this.mines = mines;
    this.minesLeft = mines;
    this.undecidedCount = this.width * this.height;
    this.safeCount = 0;
    this.contradicted = false;
    this.squaresRead = 0;
  }

  /** Takes over all that another knows, on a board of the same size. */
  copy(other: Knowledge): void {
    this.state.set(other.state);
    this.undecided.set(other.undecided);
    this.need.set(other.need);
    this.shown.set(other.shown);
    this.pending.copy(other.pending);
    this.mines = other.mines;
    this.minesLeft = other.minesLeft;
    this.density = other.density;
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
  readonly read = (view: View): void => {
    const { state, need, shown, undecided, pending } = this;
    const count = view.openedCount;
    let { safeCount } = this;
    for (let nth = this.squaresRead; nth < count; nth++) {
      const clue = FieldView.openedClue(view, nth);
      const square = this.squareAt(clueRow(clue), clueCol(clue));
      const number = clueNumber(clue);
      if (state[square] === UNDECIDED) this.decide(square);
      else if (state[square] === SAFE) safeCount--;
      else this.contradicted = true;
      state[square] = OPEN;
      shown[square] = number;
      need[square] += number;
      if (undecided[square] !== 0 || need[square] !== 0) pending.add(square);
    }
    this.safeCount = safeCount;
    this.squaresRead = count;
  };

  markSafe(square: number): void {
    this.state[square] = SAFE;
    this.safeCount++;
    this.decide(square);
  }

  readonly markMine = (square: number): void => {
    const { need } = this;
    const above = square - this.stride;
    const below = square + this.stride;
    this.state[square] = MINE;
    this.minesLeft--;
    // Written out, since in a loop V8 checks the array anew for each.
    need[above - 1]--;
    need[above]--;
    need[above + 1]--;
    need[square - 1]--;
    need[square + 1]--;
    need[below - 1]--;
    need[below]--;
    need[below + 1]--;
    this.decide(square);
  };

  /** The set of a square's open neighbours. */
  cluesAround(square: number): number {
    const { stateWords, stride } = this;
    const left = square - 1;
    const above = readWord(stateWords, left - stride);
    const below = readWord(stateWords, left + stride);
    // The mask takes each square's lowest bit, which is `OPEN`.
    return neighboursIn(mask3x3(above, readWord(stateWords, left), below));
  }

  /** In how many of the two axes a square is within a distance of the board's edge. At distance 1, a corner gives 2. */
  edgesNear(square: number, distance: 1 | 2): number {
    const { state, stride } = this;
    const across = (state[square - distance] | state[square + distance]) & BORDER;
    const down = (state[square - distance * stride] | state[square + distance * stride]) & BORDER;
    return (across + down) / BORDER;
  }

  /** The first undecided square from `from` on that has fewer undecided neighbours than `limit`, or -1. */
  readonly nextWithFewerNeighbours = (from: number, limit: number): number => {
    const { stateWords, undecidedWords } = this;
    const end = this.squareAt(this.height - 1, this.width);
    const limits = Math.imul(limit, LOW_BITS);
    for (let at = from; at < end; at += 4) {
      // Adding 15 carries any state but `UNDECIDED` into 16, so a decided square has too many neighbours to be found.
      const decided = ((readWord(stateWords, at) + 0x0f0f0f0f) | 0) & 0x10101010;
      const sizes = bitsInBytes(readWord(undecidedWords, at)) | decided;
      // A size under the limit borrows its byte's high bit.
      const fewer = ~((sizes | HIGH_BITS) - limits) & HIGH_BITS;
      if (fewer !== 0) return at + (firstOf(fewer >>> 7) >> 3);
    }
    return -1;
  };

  /**
   * Gives an undecided square a state without waking its clues, or takes that back.
   * Only suppositions may, and each must be taken back.
   */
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
    const { undecidedWords, stride } = this;
    flipBits(undecidedWords, square - 1 - stride, SEEN_FROM_ABOVE);
    flipBits(undecidedWords, square - 1, SEEN_FROM_BESIDE);
    flipBits(undecidedWords, square - 1 + stride, SEEN_FROM_BELOW);
  }

  private readonly decide = (square: number): void => {
    this.toggleUndecided(square);
    this.pending.wakeAround(square);
    this.undecidedCount--;
  };
}
