import {
  CEILING,
  CHECK,
  END,
  END_MOVE,
  FIELDS,
  FIRST,
  FIRST_MOVE,
  HASH,
  Impasses,
  SAFETY_SHIFT,
  SMALLEST_REMEMBERED,
  SQUARE_MASK,
  TIE_SHIFT,
  WORDS,
} from "./impasses.js";
import { type LayoutTable, MAX_SQUARES, MINED, ONES, shownAt } from "./layout-table.js";
import type { Symmetry } from "./memory.js";

/** A narrowed search still tries every move in a set of up to so many layouts. */
const LARGEST_IN_FULL = 8;

export interface SearchOptions {
  /** The most words of the table to read. */
  readonly work: number;
  /** Narrows the search to so many of the safest guesses in each set. What it wins is then a floor under perfect play. */
  readonly breadth?: number;
  /** Each must turn every layout of the table into another. */
  readonly symmetries?: readonly Symmetry[];
}

export interface EndgameMove {
  readonly square: number;
  /** How many layouts the search wins after it. */
  readonly wins: number;
}

/**
 * Perfect play on a table of equally likely layouts. A set of layouts is worth the most that any square wins;
 * a square splits the set by the number that it shows, and wins the summed worth of the parts.
 */
export class EndgameSearch {
  private readonly table: LayoutTable;
  private readonly impasses: Impasses;
  private breadth = MAX_SQUARES;
  private readonly living = new Int32Array(MAX_SQUARES / 8);

  constructor(table: LayoutTable) {
    this.table = table;
    this.impasses = new Impasses(table);
  }

  /** Starts on the table as it now is. All that follows shares this work, and one memory. */
  begin({ work, breadth = MAX_SQUARES, symmetries = [] }: SearchOptions): void {
    this.breadth = breadth;
    this.impasses.begin(symmetries);
    this.impasses.workLeft = work;
  }

  get workLeft(): number {
    return this.impasses.workLeft;
  }

  /** The `wanted` best first moves, best first, or null where the work runs out. */
  bestMoves(wanted: number): EndgameMove[] | null {
    // Dead squares are listed too. None is better than the best living one, but there may be no living one.
    const moves = this.impasses.safeCounts().map((safe, index) => (safe << SAFETY_SHIFT) | index);
    const ranked: EndgameMove[] = [];
    for (const move of moves.sort((a, b) => b - a)) {
      const toBeat = ranked.length < wanted ? 0 : ranked[wanted - 1].wins;
      if (move >> SAFETY_SHIFT <= toBeat) break;
      const square = this.table.squares[move & SQUARE_MASK];
      const wins = this.winsAfter(square, toBeat);
      if (wins === null) return null;
      if (wins <= toBeat) continue;
      ranked.push({ square, wins });
      ranked.sort((a, b) => b.wins - a.wins).splice(wanted);
      // A safe square costs nothing, so no other move can be better.
      if (wanted === 1 && move >> SAFETY_SHIFT === this.table.layoutCount) break;
    }
    return ranked;
  }

  // In what follows, a result is exact if it passes `toBeat`. Otherwise it says only that the true one does not,
  // which takes far less work to show.

  /** What a first move wins, or null where the work runs out. */
  winsAfter(square: number, toBeat = 0): number | null {
    const { impasses, table } = this;
    impasses.top = impasses.movesTop = 0;
    const ceiling = impasses.guess(
      table.indexOf(square),
      0,
      table.layoutCount,
      (-1 >>> (32 - table.words)) | 0,
      toBeat,
    );
    const wins = this.resolve(0, ceiling, toBeat);
    return impasses.workLeft < 0 ? null : wins;
  }

  /** Lowers a guess's ceiling to its wins, by searching its impasses: those on the stack from `bottom` up. */
  private resolve(bottom: number, ceiling: number, toBeat: number): number {
    const { impasses } = this;
    const { top, stack } = impasses;
    if (top === bottom || ceiling <= toBeat) return ceiling;
    // The largest goes last, when what the others lose has left it the most to beat.
    let largest = bottom;
    for (let at = bottom; at < top; at += FIELDS)
      if (stack[at + CEILING] > stack[largest + CEILING]) largest = at;
    let wins = ceiling;
    for (let at = bottom; at <= top && wins > toBeat; at += FIELDS) {
      if (at === largest) continue;
      const impasse = at === top ? largest : at;
      const others = wins - stack[impasse + CEILING];
      wins = others + this.worth(impasse, toBeat - others);
    }
    return wins;
  }

  private worth(impasse: number, toBeat: number): number {
    const { impasses } = this;
    const { stack, moves, top, movesTop } = impasses;
    const first = stack[impasse + FIRST];
    const end = stack[impasse + END];
    const firstMove = stack[impasse + FIRST_MOVE];
    let endMove = stack[impasse + END_MOVE];
    let triesLeft = MAX_SQUARES;
    if (end - first > LARGEST_IN_FULL) {
      triesLeft = this.breadth;
      this.breakTies(moves, firstMove, endMove);
    }
    // Any living square wins two layouts. The ceiling is that of the moves which fell short of `toBeat`.
    let best = 2;
    let ceiling = 0;
    while (firstMove < endMove && best < stack[impasse + CEILING] && triesLeft-- > 0) {
      let safest = firstMove;
      for (let m = firstMove + 1; m < endMove; m++) if (moves[m] > moves[safest]) safest = m;
      const move = moves[safest];
      const bar = Math.max(best, toBeat);
      if (move >> SAFETY_SHIFT <= bar) {
        ceiling = Math.max(ceiling, move >> SAFETY_SHIFT);
        break;
      }
      moves[safest] = moves[--endMove];
      const most = impasses.guess(move & SQUARE_MASK, first, end, stack[impasse + WORDS], bar);
      if (triesLeft > 0) endMove = this.dropDominated(moves, firstMove, endMove);
      const wins = this.resolve(top, most, bar);
      if (impasses.workLeft < 0) return 0;
      if (wins > bar) best = wins;
      else ceiling = Math.max(ceiling, wins);
      impasses.top = top;
      impasses.movesTop = movesTop;
    }
    const wins = Math.max(best, Math.min(ceiling, stack[impasse + CEILING]));
    if (end - first >= SMALLEST_REMEMBERED)
      impasses.memory.keep(stack[impasse + HASH], stack[impasse + CHECK], wins === best ? wins : -wins);
    return wins;
  }

  /** Of two squares as safe, the one with fewer living neighbours is likelier to prove something. */
  private breakTies(moves: Int32Array, firstMove: number, endMove: number): void {
    const { living } = this;
    const { around, words } = this.table;
    for (let word = 0; word < words; word++) living[word] = 0;
    for (let m = firstMove; m < endMove; m++) living[(moves[m] & SQUARE_MASK) >> 3] |= 1 << (moves[m] << 2);
    for (let m = firstMove; m < endMove; m++) {
      const row = (moves[m] & SQUARE_MASK) * words;
      let near = 0;
      for (let word = 0; word < words; word++) near = (near + (around[row + word] & living[word])) | 0;
      // The product gathers the sum of the eight squares in the highest one.
      moves[m] |= Math.min(7, 8 - (Math.imul(near, ONES) >>> 28)) << TIE_SHIFT;
    }
    this.impasses.workLeft -= words * (endMove - firstMove);
  }

  /** Drops each move that loses wherever the last guess did: that guess could come first, for nothing. */
  private dropDominated(moves: Int32Array, firstMove: number, endMove: number): number {
    const { sets, firstLost, endLost } = this.impasses;
    const { shown, words } = this.table;
    let kept = firstMove;
    for (let m = firstMove; m < endMove; m++) {
      let i = firstLost;
      while (i < endLost && shownAt(shown, Math.imul(sets[i], words), moves[m] & SQUARE_MASK) === MINED) i++;
      if (i < endLost) moves[kept++] = moves[m];
    }
    this.impasses.workLeft -= 2 * (endMove - firstMove);
    return kept;
  }
}
