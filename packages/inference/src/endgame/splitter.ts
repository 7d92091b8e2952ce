// Plays one guess on a whole set of layouts at once, for the search in search.ts.
//
// The guess loses the layouts that have a mine there, and its number splits the others into parts. In each part, any
// square that is safe in every layout costs nothing to open, and if its number varies, it splits the part again. What
// is left at last is single layouts, which are won, and subgames, which need another guess.
//
// Take four squares in a line, `a b c d`, with one mine. Guessing `a` loses the mine on `a`. A 1 there leaves only the
// mine on `b`, which is won. A 0 leaves the mines on `c` and `d`, and then `b` is safe and tells those two apart.
// So this guess wins 3 of the 4 layouts and leaves no subgame.
//
// A set is a range of one array of layouts. A split is a counting sort within that range, so sets are never copied.
import { firstOf, offHeap, withoutFirst } from "@sweeplab/core";
import { type LayoutList, MAX_SQUARES, MINED, ONES, SQUARES_PER_WORD, shownAt } from "./layout-list.js";
import { moveOf, Subgame } from "./subgame.js";
import { type SquareMap, TranspositionTable } from "./transposition-table.js";

/**
 * Work is counted in words read. Each step also charges for its overhead, roughly by the time that it takes, and this
 * is the charge for visiting a set. The charges decide where a search gives up, so a change to any changes games.
 */
const WORK_PER_SET = 30;

/** A split opens up to three squares at once. A layout's *key* is their numbers side by side. */
const KEY_BITS = 12;
const KEY_MASK: number = (1 << KEY_BITS) - 1;
const NO_SQUARE = -1;

/** Marks every second square of a word. With its neighbour masked out, each has a whole byte in which to count. */
const EVEN_SQUARES = 0x01010101;
const BYTE_MAX = 255;

/** Marks the squares of a word that hold a mine. No number up to 8 has both its highest and its lowest bit set. */
function minesIn(word: number): number {
  return word & (word >> 3) & ONES;
}

/** Marks the squares of a word that have any bit set. */
function anyIn(word: number): number {
  const half = word | (word >> 2);
  return (half | (half >> 1)) & ONES;
}

/** Which of a word's eight squares is the first that is marked. */
function firstMarked(marks: number): number {
  return firstOf(marks) >> 2;
}

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class LayoutSplitter {
  readonly table: TranspositionTable = new TranspositionTable();
  /** Every layout once, by its number in the list. */
  readonly order: Int32Array = new Int32Array(this.list.room.layouts);
  /** A stack of the subgames that guesses have left. The search pops them by lowering `subgameCount`. */
  readonly subgames: Subgame[] = [];
  subgameCount = 0;
  workLeft = 0;
  /** How many more layouts the guess at hand may lose before it can no longer beat its target. */
  private slack = 0;
  // These three serve the counting sort.
  private readonly keyCounts = new Int32Array(KEY_MASK + 1);
  private readonly keyed = new Int32Array(this.list.room.layouts);
  /** A stack, with the parts of each split that is under way. */
  private readonly parts = new Int32Array(this.list.room.layouts + 2 * MAX_SQUARES);
  /** For each square of the word that was last surveyed, in how many layouts it is a mine. */
  private readonly mineCounts = offHeap(new Int32Array(SQUARES_PER_WORD));

  constructor(readonly list: LayoutList) {}

  /** Starts on the list as it now is. */
  begin(work: number, symmetries: readonly SquareMap[]): void {
    const { layoutCount } = this.list;
    for (let layout = 0; layout < layoutCount; layout++) this.order[layout] = layout;
    this.table.begin(this.list, symmetries);
    this.workLeft = work;
  }

  /** A move for every square, on the whole list. */
  firstMoves(): number[] {
    const { squares, layoutCount } = this.list;
    return squares.map((_, index) => {
      if (index % SQUARES_PER_WORD === 0) this.survey(index / SQUARES_PER_WORD, 0, layoutCount);
      return moveOf(index, layoutCount - this.mineCounts[index % SQUARES_PER_WORD]);
    });
  }

  /**
   * Guesses a square in a set, stacks the subgames that this leaves, and puts the lost layouts first in the set's
   * range. Returns what the guess would win if each subgame reached its upper bound. It stops early once that is no
   * more than `toBeat`. `words` is the set of the words in which a square may still tell something.
   */
  guess(index: number, first: number, end: number, words: number, toBeat: number): number {
    this.slack = end - first - toBeat;
    this.split(index, NO_SQUARE, NO_SQUARE, first, end, words, 0);
    return this.slack + toBeat;
  }

  /**
   * Opens a guess, or up to three safe squares, and plays on in each part.
   * This split's parts go on the stack of parts from `lostPart` on, the lost layouts first.
   */
  private readonly split = (
    a: number,
    b: number,
    c: number,
    first: number,
    end: number,
    words: number,
    lostPart: number,
  ): void => {
    const { order, parts } = this;
    const endPart = this.sortIntoParts(a, b, c, first, end, lostPart);
    this.workLeft -= WORK_PER_SET + 4 * (end - first);
    this.slack -= parts[lostPart] - first;
    for (let part = lostPart + 1; part < endPart && this.slack > 0; part++) {
      const start = parts[part - 1];
      const size = parts[part] - start;
      // One layout is won. Of two, both are won if a safe square tells them apart, and otherwise just one.
      if (size > 2) this.openSafeSquares(start, start + size, words, endPart);
      else if (size === 2 && !this.canTellApart(order[start], order[start + 1])) this.slack--;
    }
  };

  /**
   * Sorts a set by what the squares show. It leaves in `parts` where each part ends, and returns the new top of that
   * stack. The first part holds the lost layouts, and may be empty.
   */
  private readonly sortIntoParts = (
    a: number,
    b: number,
    c: number,
    first: number,
    end: number,
    lostPart: number,
  ): number => {
    const { order, keyCounts, keyed, parts } = this;
    const { rows, rowWords } = this.list;
    // Count the layouts of each key. For now, `parts` lists the keys.
    let endPart = lostPart;
    parts[endPart++] = MINED;
    for (let i = first; i < end; i++) {
      const layout = order[i];
      const row = Math.imul(layout, rowWords);
      let key = shownAt(rows, row, a);
      if (b >= 0) key |= shownAt(rows, row, b) << 4;
      if (c >= 0) key |= shownAt(rows, row, c) << 8;
      keyed[i] = (layout << KEY_BITS) | key;
      if (keyCounts[key]++ === 0 && key !== MINED) parts[endPart++] = key;
    }
    // Turn each count into where its part starts, and deal the layouts out. That moves each start on to the part's end.
    for (let part = lostPart, start = first; part < endPart; part++) {
      const key = parts[part];
      const size = keyCounts[key];
      keyCounts[key] = start;
      start += size;
    }
    for (let i = first; i < end; i++) {
      const layoutAndKey = keyed[i];
      order[keyCounts[layoutAndKey & KEY_MASK]++] = layoutAndKey >>> KEY_BITS;
    }
    for (let part = lostPart; part < endPart; part++) {
      const key = parts[part];
      parts[part] = keyCounts[key];
      keyCounts[key] = 0;
    }
    return endPart;
  };

  private readonly canTellApart = (one: number, other: number): boolean => {
    const { rows, rowWords } = this.list;
    this.workLeft -= 2 * rowWords;
    for (let word = 0; word < rowWords; word++) {
      const x = rows[Math.imul(one, rowWords) + word];
      const y = rows[Math.imul(other, rowWords) + word];
      if ((anyIn(x ^ y) & ~(minesIn(x) | minesIn(y))) !== 0) return true;
    }
    return false;
  };

  /**
   * Splits a set by up to three squares that are safe in all its layouts and tell some apart.
   * With none, it is a subgame.
   */
  private readonly openSafeSquares = (first: number, end: number, words: number, topPart: number): void => {
    const { order } = this;
    const { rows, rowWords } = this.list;
    let a = NO_SQUARE;
    let b = NO_SQUARE;
    let varyingWords = words;
    for (let rest = words; rest !== 0; rest = withoutFirst(rest)) {
      const word = firstOf(rest);
      const inFirst = rows[Math.imul(order[first], rowWords) + word];
      let differences = 0;
      let everMined = minesIn(inFirst);
      for (let i = first + 1; i < end; i++) {
        const numbers = rows[Math.imul(order[i], rowWords) + word];
        differences |= numbers ^ inFirst;
        everMined |= minesIn(numbers);
      }
      this.workLeft -= end - first + 4;
      if (differences === 0) varyingWords ^= 1 << word;
      for (let telling = anyIn(differences) & ~everMined; telling !== 0; telling = withoutFirst(telling)) {
        const index = SQUARES_PER_WORD * word + firstMarked(telling);
        if (a === NO_SQUARE) a = index;
        else if (b === NO_SQUARE) b = index;
        else {
          this.split(a, b, index, first, end, varyingWords, topPart);
          return;
        }
      }
    }
    if (a !== NO_SQUARE) this.split(a, b, NO_SQUARE, first, end, varyingWords, topPart);
    else this.slack -= end - first - this.addSubgame(first, end, varyingWords);
  };

  /** Returns a subgame's upper bound, and stacks the subgame unless there is no need to search it. */
  private readonly addSubgame = (first: number, end: number, words: number): number => {
    this.subgames[this.subgameCount] ??= new Subgame();
    const subgame = this.subgames[this.subgameCount];
    subgame.first = first;
    subgame.end = end;
    this.workLeft -= WORK_PER_SET + subgame.size;
    const known = this.table.lookUp(subgame, this.order);
    if (known > 0) return known;
    const knownBound = known < 0 ? -known : subgame.size;
    // If what it is known to lose already uses up the slack, the guess has failed.
    if (subgame.size - knownBound >= this.slack) return knownBound;
    const mostSafe = this.listMoves(subgame, words);
    // A living square that is safe in just two layouts tells them apart, so up to 2 the bound is what the subgame wins.
    if (mostSafe <= 2) return mostSafe;
    subgame.upperBound = Math.min(mostSafe, knownBound);
    this.subgameCount++;
    return subgame.upperBound;
  };

  /**
   * Makes a move of each living square. Returns the most layouts that one survives, or 1 if every square is dead.
   */
  private readonly listMoves = (subgame: Subgame, words: number): number => {
    const { first, end, moves } = subgame;
    let moveCount = 0;
    let livingWords = 0;
    let mostSafe = 1;
    for (let rest = words; rest !== 0; rest = withoutFirst(rest)) {
      const word = firstOf(rest);
      for (let living = this.survey(word, first, end); living !== 0; living = withoutFirst(living)) {
        const at = firstMarked(living);
        const safe = end - first - this.mineCounts[at];
        moves[moveCount++] = moveOf(SQUARES_PER_WORD * word + at, safe);
        livingWords |= 1 << word;
        if (safe > mostSafe) mostSafe = safe;
      }
    }
    subgame.moveCount = moveCount;
    subgame.livingWords = livingWords;
    return mostSafe;
  };

  /** Fills in `mineCounts` for one word of a set's layouts, and marks its living squares. */
  private readonly survey = (word: number, first: number, end: number): number => {
    const { order, mineCounts } = this;
    const { rows, rowWords } = this.list;
    // The bits that a square shows in all of the layouts where it is safe, and in any. A mine has every bit set.
    let inAll = -1;
    let inAny = 0;
    // Eight counts run at once, a byte each, so they are added up before a byte can overflow.
    for (let from = first; from < end; from += BYTE_MAX) {
      let even = 0;
      let odd = 0;
      for (let i = from, to = Math.min(end, from + BYTE_MAX); i < to; i++) {
        const numbers = rows[Math.imul(order[i], rowWords) + word];
        const mined = minesIn(numbers);
        inAll &= numbers;
        inAny |= numbers ^ Math.imul(mined, MINED);
        even = (even + (mined & EVEN_SQUARES)) | 0;
        odd = (odd + ((mined >> 4) & EVEN_SQUARES)) | 0;
      }
      for (let at = 0; at < SQUARES_PER_WORD; at += 2) {
        mineCounts[at] = (from === first ? 0 : mineCounts[at]) + ((even >> (4 * at)) & BYTE_MAX);
        mineCounts[at + 1] = (from === first ? 0 : mineCounts[at + 1]) + ((odd >> (4 * at)) & BYTE_MAX);
      }
    }
    this.workLeft -= 2 * (end - first) + SQUARES_PER_WORD;
    return anyIn(inAny & ~inAll);
  };
}
