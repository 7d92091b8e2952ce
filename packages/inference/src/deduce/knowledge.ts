import {
  clueNumber,
  clueSquare,
  firstOf,
  Geometry,
  historyOf,
  packClue,
  type Size,
  type View,
} from "@sweeplab/core";
import { bitsInBytes, HIGH_BITS, LOW_BITS, neighboursIn, readWord, wordsOf } from "@sweeplab/core/swar";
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

// A square is a member of each neighbour's set, at the bit of the direction in which that neighbour sees it. These are
// those bits for the three squares above it, beside it and below it, as words that begin at the column to its left.
const SEEN_FROM_ABOVE = 0x20_40_80;
const SEEN_FROM_BESIDE = 0x08_00_10;
const SEEN_FROM_BELOW = 0x01_02_04;

/**
 * What has been seen and proved in one game. The arrays go by square: see core's geometry.ts.
 * All is updated as squares open, and the board is never read again.
 * A *clue* is an open square, and its *need* is its number less the proved mines around it.
 *
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Knowledge extends Geometry {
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
  /** Set once a clue cannot be met, which only a position typed by hand can bring about. */
  contradicted = false;
  readonly pending: PendingClues;
  // Two of the arrays again, to be read four squares at a time: see core's swar.ts.
  private readonly stateWords: DataView;
  private readonly undecidedWords: DataView;
  /** The arrays of a covered board. They are kept from the second game on, so a lone position spares their memory. */
  private blank: { readonly state: Uint8Array; readonly undecided: Uint8Array } | null = null;
  private isUsed = false;
  private squaresRead = 0;
  /** Made only for a view from outside: see `listOpened`. */
  private history: Int32Array | null = null;

  constructor(size: Size) {
    super(size);
    const { length } = this;
    this.state = new Uint8Array(length).fill(BORDER);
    this.undecided = new Uint8Array(length);
    this.need = new Int8Array(length);
    this.shown = new Uint8Array(length);
    this.pending = new PendingClues(this);
    this.stateWords = wordsOf(this.state);
    this.undecidedWords = wordsOf(this.undecided);
    this.coverAll();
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
    const history = historyOf(view) ?? this.listOpened(view);
    for (let nth = this.squaresRead; nth < count; nth++) {
      const clue = history[nth];
      const square = clueSquare(clue);
      if (state[square] !== SAFE) {
        if (state[square] === UNDECIDED) this.decide(square);
        else this.contradicted = true;
      }
      const itsNeed = need[square] + clueNumber(clue);
      state[square] = OPEN;
      shown[square] = clueNumber(clue);
      need[square] = itsNeed;
      if ((undecided[square] | itsNeed) !== 0) pending.add(square);
    }
    this.squaresRead = count;
  };

  /** Marks an undecided square as proved. */
  mark(square: number, state: typeof SAFE | typeof MINE): void {
    this.state[square] = state;
    if (state === MINE) this.addMine(square, 1);
    this.decide(square);
  }

  /** The set of a square's open neighbours. */
  cluesAround(square: number): number {
    // This reads each square's lowest bit, which is `OPEN`.
    return neighboursIn(this.stateWords, square, this.stride);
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
    if (state === MINE) this.addMine(square, -change);
  }

  /** Counts one more mine on a square, or with -1, one fewer. */
  private readonly addMine = (square: number, change: number): void => {
    const { need, stride } = this;
    this.minesLeft -= change;
    // Written out, which halves the work of a loop.
    need[square - stride - 1] -= change;
    need[square - stride] -= change;
    need[square - stride + 1] -= change;
    need[square - 1] -= change;
    need[square + 1] -= change;
    need[square + stride - 1] -= change;
    need[square + stride] -= change;
    need[square + stride + 1] -= change;
  };

  /** What `historyOf` gives, for a view from outside. Only the squares that are yet to be read are filled in. */
  private listOpened(view: View): Int32Array {
    this.history ??= new Int32Array(this.width * this.height);
    for (let nth = this.squaresRead; nth < view.openedCount; nth++) {
      const row = view.openedRow(nth);
      const col = view.openedCol(nth);
      this.history[nth] = packClue(this.squareAt(row, col), view.at(row, col));
    }
    return this.history;
  }

  private coverAll(): void {
    const { width, height } = this;
    this.fillBoard(this.state, UNDECIDED);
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
    const { undecidedWords: words, stride } = this;
    const left = square - 1;
    words.setInt32(left - stride, words.getInt32(left - stride, true) ^ SEEN_FROM_ABOVE, true);
    words.setInt32(left, words.getInt32(left, true) ^ SEEN_FROM_BESIDE, true);
    words.setInt32(left + stride, words.getInt32(left + stride, true) ^ SEEN_FROM_BELOW, true);
  }

  private decide(square: number): void {
    this.toggleUndecided(square);
    this.pending.wakeAround(square);
    this.undecidedCount--;
  }
}
