import { firstOf, type Layout, type Size, withoutFirst } from "@sweeplab/core";
import { NEARBY_DELTAS, NEIGHBOUR_DELTAS, seenFromHere, sizeOf } from "@sweeplab/inference";

const UNDECIDED = 0;
const OPEN = 1;
const PROVED_MINE = 2;
const OFF_BOARD = 3;

/** Clues up to two squares apart share neighbours, so a margin of two spares every test for the edge. */
const MARGIN = 2;

/**
 * A clue's partners are the nearby clues, with which it may share a neighbour. Their list read backwards holds their
 * opposites. For each partner, this has the bits of the clue's neighbours that the partner does not touch.
 */
const UNSHARED: Uint8Array = Uint8Array.from(NEARBY_DELTAS, (_, nearby) => ~seenFromHere(nearby, 0xff));

/** Clues that wait for one rule, each at most once. */
class ClueStack {
  length = 0;
  private readonly clues = new Int32Array(this.cellCount);
  private readonly listed = new Uint8Array(this.cellCount);

  constructor(private readonly cellCount: number) {}

  add(clue: number): void {
    if (this.listed[clue] === 1) return;
    this.listed[clue] = 1;
    this.clues[this.length++] = clue;
  }

  take(): number {
    const clue = this.clues[--this.length];
    this.listed[clue] = 0;
    return clue;
  }
}

/**
 * How far a fixed set of rules gets on a layout: what one clue forces, what two clues force together, and
 * that all is safe once every mine is found. A rule never stops applying because more is known, so where
 * they end does not depend on the order in which they are tried.
 *
 * No-guess layouts depend on exactly these rules. That is why they are not borrowed from the solvers,
 * which are free to get stronger. A square is named here by its cell: its index in a grid with a margin all round.
 */
export class FixedRules {
  private readonly stride = this.size.width + 2 * MARGIN;
  private readonly cellCount = this.stride * (this.size.height + 2 * MARGIN);
  /** The cell of each square, by rows. */
  readonly cells: Int32Array = new Int32Array(this.size.width * this.size.height);
  /** From a cell to its eight neighbours, by rows. */
  readonly around: Int32Array = Int32Array.from(
    NEIGHBOUR_DELTAS,
    ([rows, cols]) => rows * this.stride + cols,
  );
  private readonly partners = Int32Array.from(NEARBY_DELTAS, ([rows, cols]) => rows * this.stride + cols);
  private readonly state = new Uint8Array(this.cellCount);
  private readonly mined = new Uint8Array(this.cellCount);
  /** For each cell, one bit for each neighbour that is undecided. */
  private readonly undecided = new Uint8Array(this.cellCount);
  /** For each cell, the mines among those neighbours. For a clue, that is its number less its proved mines. */
  private readonly needed = new Uint8Array(this.cellCount);
  /** `state` and `undecided` before the first move. */
  private readonly blankState = new Uint8Array(this.cellCount).fill(OFF_BOARD);
  private readonly blankUndecided = new Uint8Array(this.cellCount);
  private readonly openedCells = new Int32Array(this.cells.length);
  private readonly forOneClue = new ClueStack(this.cellCount);
  private readonly forTwoClues = new ClueStack(this.cellCount);
  private minesLeft = 0;
  private safeLeft = 0;
  openedCount = 0;

  constructor(private readonly size: Size) {
    for (let square = 0; square < this.cells.length; square++) {
      const cell = (Math.floor(square / size.width) + MARGIN) * this.stride + (square % size.width) + MARGIN;
      this.cells[square] = cell;
      this.blankState[cell] = UNDECIDED;
      for (let i = 0; i < 8; i++) this.blankUndecided[cell - this.around[i]] |= 1 << i;
    }
  }

  /** Whether a player can finish from here: no safe square is left to find, or no mine is. */
  get cleared(): boolean {
    return this.safeLeft === 0 || this.minesLeft === 0;
  }

  get undecidedCount(): number {
    return this.safeLeft + this.minesLeft;
  }

  /** Starts afresh: opens the start square, which must be safe, and applies the rules until none fits. */
  begin(layout: Layout, startSquare: number): void {
    const { cells, mined, needed, around } = this;
    this.state.set(this.blankState);
    this.undecided.set(this.blankUndecided);
    needed.fill(0);
    for (let square = 0; square < cells.length; square++) {
      const cell = cells[square];
      mined[cell] = layout.mined[square];
      if (mined[cell] === 1) for (let i = 0; i < 8; i++) needed[cell + around[i]]++;
    }
    this.minesLeft = layout.mines;
    this.safeLeft = cells.length - layout.mines;
    this.openedCount = 0;
    this.decide(cells[startSquare]);
    this.applyRules();
  }

  /**
   * Moves a mine between two undecided cells and carries on. What is proved stays proved: a clue that was
   * used alone has no undecided neighbour left, so its number does not change. Two clues that were used together share
   * all their undecided neighbours, so both numbers change alike, and the proof rested only on their difference.
   */
  moveMine(from: number, to: number): void {
    this.mined[from] = 0;
    this.mined[to] = 1;
    for (const offset of this.around) {
      this.needed[from + offset]--;
      this.needed[to + offset]++;
      if (this.isUnfinishedClue(from + offset)) this.forOneClue.add(from + offset);
      if (this.isUnfinishedClue(to + offset)) this.forOneClue.add(to + offset);
    }
    this.applyRules();
  }

  /** A cell's index by rows on the board itself. */
  squareOf(cell: number): number {
    return (Math.floor(cell / this.stride) - MARGIN) * this.size.width + (cell % this.stride) - MARGIN;
  }

  isUndecidedMine(cell: number): boolean {
    return this.state[cell] === UNDECIDED && this.mined[cell] === 1;
  }

  isUndecidedSafe(cell: number): boolean {
    return this.state[cell] === UNDECIDED && this.mined[cell] === 0;
  }

  isUnfinishedClue(cell: number): boolean {
    return this.state[cell] === OPEN && this.undecided[cell] !== 0;
  }

  /** Whether a cell is a proved mine beside an undecided square. */
  isWall(cell: number): boolean {
    return this.state[cell] === PROVED_MINE && this.undecided[cell] !== 0;
  }

  /** The unfinished clues that opened `nth` or later. They are sorted, so that the order of the rules cannot affect a layout. */
  cluesSince(nth: number): Int32Array {
    return this.openedCells
      .subarray(nth, this.openedCount)
      .filter((cell) => this.isUnfinishedClue(cell))
      .sort();
  }

  private applyRules(): void {
    const { forOneClue, forTwoClues } = this;
    while (forOneClue.length > 0 || forTwoClues.length > 0) {
      if (forOneClue.length > 0) this.tryOneClue(forOneClue.take());
      else this.tryTwoClues(forTwoClues.take());
    }
  }

  /** A clue that needs no more mines, or needs all its undecided neighbours, decides them. */
  private tryOneClue(clue: number): void {
    const bits = this.undecided[clue];
    const needed = this.needed[clue];
    if (needed === 0 || needed === sizeOf(bits)) this.decideAround(clue, bits);
    else this.forTwoClues.add(clue);
  }

  /**
   * If one clue needs as many more mines than another as it has squares to itself, those are all mines,
   * and the squares that the other has to itself are all safe.
   */
  private tryTwoClues(clue: number): void {
    const { undecided, needed, partners } = this;
    for (let i = 0; i < partners.length && undecided[clue] !== 0; i++) {
      const partner = clue + partners[i];
      if (!this.isUnfinishedClue(partner)) continue;
      const own = undecided[clue] & UNSHARED[i];
      const theirs = undecided[partner] & UNSHARED[partners.length - 1 - i];
      const surplus = needed[clue] - needed[partner];
      if (surplus === sizeOf(own) || -surplus === sizeOf(theirs)) {
        this.decideAround(clue, own);
        this.decideAround(partner, theirs);
      }
    }
  }

  private decideAround(clue: number, bits: number): void {
    for (let rest = bits; rest !== 0; rest = withoutFirst(rest))
      this.decide(clue + this.around[firstOf(rest)]);
  }

  /** Opens or marks a cell. A rule has proved which it is, so looking it up in the layout tells nothing that a player lacks. */
  private decide(cell: number): void {
    const { state, undecided, needed, around } = this;
    const mine = this.mined[cell];
    for (let i = 0; i < 8; i++) {
      const neighbour = cell - around[i];
      undecided[neighbour] ^= 1 << i;
      needed[neighbour] -= mine;
      if (state[neighbour] === OPEN && undecided[neighbour] !== 0) this.forOneClue.add(neighbour);
    }
    if (mine === 1) {
      state[cell] = PROVED_MINE;
      this.minesLeft--;
    } else {
      state[cell] = OPEN;
      this.safeLeft--;
      this.openedCells[this.openedCount++] = cell;
      this.forOneClue.add(cell);
    }
  }
}
