import { Random } from "@sweeplab/core";
import { type LayoutTable, MAX_SQUARES, MINED } from "./layout-table.js";

const SQUARE_BITS = 8;
const SQUARE_MASK = MAX_SQUARES - 1;
const NUMBERS = 9;

/** Smaller sets are quicker to solve again than to look up. */
const SMALLEST_REMEMBERED = 4;
/** An entry is two words of hash, the search that wrote it, and the result. */
const ENTRY_LENGTH = 4;
const MOST_ENTRIES = 2 ** 18;

/** What it costs to visit a set, beside reading the table, in reads. */
const WORK_PER_SET = 30;

export interface EndgameMove {
  readonly square: number;
  /** How many layouts perfect play wins after it. */
  readonly wins: number;
}

/**
 * Perfect play on a table of equally likely layouts. A set of layouts is worth the most that any square wins;
 * a square splits the set by the number that it shows, and wins the summed worth of the parts.
 */
export class EndgameSearch {
  private readonly table: LayoutTable;
  /** A stack of sets of layouts. */
  private sets = new Int32Array(0);
  /** A stack of lists of moves. A move is its count of safe layouts above its square's index, so it sorts by safety. */
  private readonly moves = new Int32Array(MAX_SQUARES * (MAX_SQUARES + 2));
  /** For each depth, where each number's part ends. */
  private readonly partEnds = new Int32Array(MAX_SQUARES * (MINED + 1));
  /** Two random words for each layout. A set's hash is their sum. */
  private keys = new Int32Array(0);
  private readonly memory = new Int32Array(MOST_ENTRIES * ENTRY_LENGTH);
  private memoryMask = 0;
  private searches = 0;
  private workLeft = 0;

  constructor(table: LayoutTable) {
    this.table = table;
  }

  /** The `wanted` best first moves, best first, or null where the work runs out. */
  bestMoves(work: number, wanted = 1): EndgameMove[] | null {
    const { squares, layoutCount } = this.table;
    this.prepare(work);
    const moves = this.moves;
    // Dead squares are listed too. None is better than the best living one, but there may be no living one.
    for (let i = 0; i < squares.length; i++) {
      this.insertMove(0, i, ((layoutCount - this.minesOn(i)) << SQUARE_BITS) | i);
    }
    const ranked: EndgameMove[] = [];
    for (let i = 0; i < squares.length; i++) {
      const toBeat = ranked.length < wanted ? 0 : ranked[wanted - 1].wins;
      if (moves[i] >> SQUARE_BITS <= toBeat) break;
      const wins = this.winsAfter(moves[i], 0, layoutCount, 0, squares.length, toBeat, 0);
      if (this.workLeft < 0) return null;
      if (wins <= toBeat) continue;
      ranked.push({ square: squares[moves[i] & SQUARE_MASK], wins });
      ranked.sort((a, b) => b.wins - a.wins).splice(wanted);
    }
    return ranked;
  }

  private prepare(work: number): void {
    const { squares, layoutCount } = this.table;
    if (this.sets.length < layoutCount * (squares.length + 2)) {
      this.sets = new Int32Array(2 * layoutCount * (squares.length + 2));
    }
    if (this.keys.length < 2 * layoutCount) {
      const random = new Random(0);
      this.keys = Int32Array.from({ length: 4 * layoutCount }, () => random.word());
    }
    for (let layout = 0; layout < layoutCount; layout++) this.sets[layout] = layout;
    this.memoryMask = Math.min(MOST_ENTRIES, 32 << (31 - Math.clz32(layoutCount))) - 1;
    this.searches = (this.searches + 1) | 0;
    this.workLeft = work;
  }

  private minesOn(index: number): number {
    const { shown, stride, layoutCount } = this.table;
    let mines = 0;
    for (let layout = 0; layout < layoutCount; layout++) mines += shown[index * stride + layout] >> 4;
    return mines;
  }

  /** Keeps a list sorted, safest first. */
  private insertMove(first: number, end: number, move: number): void {
    const moves = this.moves;
    let at = end;
    for (; at > first && moves[at - 1] < move; at--) moves[at] = moves[at - 1];
    moves[at] = move;
  }

  // In what follows, a set is the range `first` to `end` of `sets`, with free room from `top`, and the squares that
  // may still tell something are the range `firstMove` to `endMove` of `moves`. A result is exact if it passes
  // `toBeat`. Otherwise it says only that the true one does not, which takes far less work to show.

  private winsAfter(
    move: number,
    first: number,
    end: number,
    firstMove: number,
    endMove: number,
    toBeat: number,
    depth: number,
  ): number {
    const { sets, partEnds } = this;
    const shown = this.table.shown;
    const row = (move & SQUARE_MASK) * this.table.stride;
    const ends = depth * (MINED + 1);
    // A counting sort into this depth's stretch of the stack.
    const top = (depth + 1) * this.table.layoutCount;
    for (let number = 0; number < NUMBERS; number++) partEnds[ends + number] = 0;
    for (let i = first; i < end; i++) partEnds[ends + shown[row + sets[i]]]++;
    let start = top;
    for (let number = 0; number < NUMBERS; number++) {
      const size = partEnds[ends + number];
      partEnds[ends + number] = start;
      start += size;
    }
    partEnds[ends + MINED] = start;
    for (let i = first; i < end; i++) sets[partEnds[ends + shown[row + sets[i]]]++] = sets[i];
    this.workLeft -= WORK_PER_SET + 2 * (end - first);

    // Every safe layout counts as won until its part has been searched.
    let wins = move >> SQUARE_BITS;
    for (let number = 0, partStart = top; number < NUMBERS && wins > toBeat; number++) {
      const partEnd = partEnds[ends + number];
      const size = partEnd - partStart;
      if (size > 1) {
        wins += this.worth(partStart, partEnd, firstMove, endMove, toBeat - (wins - size), depth + 1) - size;
      }
      partStart = partEnd;
    }
    return wins;
  }

  private worth(
    first: number,
    end: number,
    firstMove: number,
    endMove: number,
    toBeat: number,
    depth: number,
  ): number {
    if (end - first === 2)
      return this.canTellApart(this.sets[first], this.sets[first + 1], firstMove, endMove) ? 2 : 1;
    if (end - first < SMALLEST_REMEMBERED) return this.search(first, end, firstMove, endMove, toBeat, depth);
    if (this.workLeft < 0) return 0;
    const { sets, keys, memory } = this;
    let hash = 0;
    let check = 0;
    for (let i = first; i < end; i++) {
      hash = (hash + keys[2 * sets[i]]) | 0;
      check = (check + keys[2 * sets[i] + 1]) | 0;
    }
    const entry = (hash & this.memoryMask) * ENTRY_LENGTH;
    if (memory[entry] === hash && memory[entry + 1] === check && memory[entry + 2] === this.searches) {
      // A negative result is only a ceiling.
      const known = memory[entry + 3];
      if (known > 0 || -known <= toBeat) return Math.abs(known);
    }
    const wins = this.search(first, end, firstMove, endMove, toBeat, depth);
    memory[entry] = hash;
    memory[entry + 1] = check;
    memory[entry + 2] = this.searches;
    memory[entry + 3] = wins > toBeat ? wins : -wins;
    return wins;
  }

  private canTellApart(a: number, b: number, firstMove: number, endMove: number): boolean {
    const { shown, stride } = this.table;
    this.workLeft -= endMove - firstMove;
    for (let m = firstMove; m < endMove; m++) {
      const row = (this.moves[m] & SQUARE_MASK) * stride;
      if (shown[row + a] !== shown[row + b] && (shown[row + a] | shown[row + b]) < MINED) return true;
    }
    return false;
  }

  private search(
    first: number,
    end: number,
    firstMove: number,
    endMove: number,
    toBeat: number,
    depth: number,
  ): number {
    const { sets, moves } = this;
    const { shown, stride } = this.table;
    const size = end - first;
    let living = endMove;
    for (let m = firstMove; m < endMove; m++) {
      const index = moves[m] & SQUARE_MASK;
      const row = index * stride;
      let seen = 0;
      let mines = 0;
      for (let i = first; i < end; i++) {
        const number = shown[row + sets[i]];
        seen |= 1 << number;
        mines += number >> 4;
      }
      this.workLeft -= size + 2;
      // A square that can show only one number is dead: it tells nothing, so it can wait until it is proved.
      seen &= ~(1 << MINED);
      if ((seen & (seen - 1)) === 0) continue;
      const move = ((size - mines) << SQUARE_BITS) | index;
      if (mines > 0) {
        this.insertMove(endMove, living++, move);
        continue;
      }
      // A safe square that tells something costs nothing, so no other move can be better.
      for (let rest = m + 1; rest < endMove; rest++) moves[living++] = moves[rest];
      return this.winsAfter(move, first, end, endMove, living, toBeat, depth);
    }
    // With nothing to learn, the best is to bet on one layout.
    let best = 1;
    for (let m = endMove; m < living; m++) {
      const bar = Math.max(best, toBeat);
      if (moves[m] >> SQUARE_BITS <= bar) return Math.max(best, moves[m] >> SQUARE_BITS);
      best = Math.max(best, this.winsAfter(moves[m], first, end, endMove, living, bar, depth));
    }
    return best;
  }
}
