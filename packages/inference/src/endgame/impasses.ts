import { type LayoutTable, MAX_SQUARES, MINED, ONES, shownAt } from "./layout-table.js";
import { Memory, type Symmetry } from "./memory.js";
import { withRoom } from "./room.js";

/** A move is its count of safe layouts, three bits that break ties, and its square's index. So moves sort by safety. */
export const SAFETY_SHIFT = 11;
export const TIE_SHIFT = 8;
export const SQUARE_MASK: number = MAX_SQUARES - 1;

// The fields of an impasse.
/** Its layouts, as a range of `sets`. */
export const FIRST = 0;
export const END = 1;
/** The most that it could win. */
export const CEILING = 2;
/** Its living squares, as a range of `moves`, and as a set of the words that hold them. */
export const FIRST_MOVE = 3;
export const END_MOVE = 4;
export const WORDS = 5;
export const HASH = 6;
export const CHECK = 7;
export const FIELDS = 8;

/** Smaller sets are quicker to solve again than to look up. */
export const SMALLEST_REMEMBERED = 6;

/** What it costs to visit a set, beside reading the table, in reads. */
const WORK_PER_SET = 30;

/** The lowest bit of every second square in a word. */
const BYTES = 0x01010101;
/** A split opens up to three squares at once, and sorts by their numbers together. */
const KEY_BITS = 12;
const KEY_MASK = 0xfff;

/** Marks the squares of a word that hold a mine: no number has both its highest and its lowest bit set. */
function minesIn(word: number): number {
  return word & (word >> 3) & ONES;
}

/** Marks the squares of a word that have any bit set. */
function anyIn(word: number): number {
  const half = word | (word >> 2);
  return (half | (half >> 1)) & ONES;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * Plays a guess on a set of layouts, and then every safe square that tells something, since those cost nothing. That
 * leaves layouts that are won, and impasses: sets that need another guess. They go on a stack, for the search.
 */
export class Impasses {
  readonly memory: Memory = new Memory();
  /** Every layout once. A set is a range of this, and a split only reorders its own range. */
  sets: Int32Array = new Int32Array(0);
  stack: Int32Array = new Int32Array(0);
  top = 0;
  moves: Int32Array = new Int32Array(0);
  movesTop = 0;
  /** The layouts that the last guess lost, as a range of `sets`. */
  firstLost = 0;
  endLost = 0;
  workLeft = 0;
  private readonly table: LayoutTable;
  /** How many more layouts the guess may lose and still be of interest. */
  private slack = 0;
  // These serve the counting sort of a split.
  private readonly counts = new Int32Array(KEY_MASK + 1);
  private unsorted: Int32Array = new Int32Array(0);
  private parts: Int32Array = new Int32Array(0);
  private readonly mines = new Int32Array(8);

  constructor(table: LayoutTable) {
    this.table = table;
  }

  begin(symmetries: readonly Symmetry[]): void {
    const { layoutCount } = this.table;
    this.sets = withRoom(this.sets, layoutCount);
    this.unsorted = withRoom(this.unsorted, layoutCount);
    this.parts = withRoom(this.parts, layoutCount + MAX_SQUARES);
    for (let layout = 0; layout < layoutCount; layout++) this.sets[layout] = layout;
    this.memory.begin(this.table, symmetries);
    this.top = 0;
    this.movesTop = 0;
  }

  /** The most that a guess could win, if each impasse reached its ceiling. It stops once that is no more than `toBeat`. */
  guess(index: number, first: number, end: number, words: number, toBeat: number): number {
    this.slack = end - first - toBeat;
    this.firstLost = this.endLost = 0;
    this.split(index, -1, -1, first, end, words, 0);
    return this.slack + toBeat;
  }

  /** Counts the mines on each square of a word, and marks the living ones: those that can show two numbers. */
  private survey(word: number, first: number, end: number): number {
    const { sets, mines } = this;
    const { shown, words } = this.table;
    let inAll = -1;
    let inAny = 0;
    // Eight counts run at once, a byte each, so they are emptied before a byte can overflow.
    for (let from = first; from < end; from += 255) {
      let even = 0;
      let odd = 0;
      for (let i = from, to = Math.min(end, from + 255); i < to; i++) {
        const numbers = shown[Math.imul(sets[i], words) + word];
        const mined = minesIn(numbers);
        inAll &= numbers;
        inAny |= numbers ^ Math.imul(mined, MINED);
        even = (even + (mined & BYTES)) | 0;
        odd = (odd + ((mined >> 4) & BYTES)) | 0;
      }
      for (let i = 0; i < 8; i += 2) {
        mines[i] = (from === first ? 0 : mines[i]) + ((even >> (i << 2)) & 255);
        mines[i + 1] = (from === first ? 0 : mines[i + 1]) + ((odd >> (i << 2)) & 255);
      }
    }
    this.workLeft -= 2 * (end - first) + 8;
    return anyIn(inAny & ~inAll);
  }

  /** Sorts a set by what one guess or up to three safe squares show (-1 is none), and plays on in each part. */
  private split(
    a: number,
    b: number,
    c: number,
    first: number,
    end: number,
    words: number,
    firstPart: number,
  ): void {
    const { sets, counts, unsorted, parts } = this;
    const { shown, words: rowLength } = this.table;
    let endPart = firstPart;
    for (let i = first; i < end; i++) {
      const layout = sets[i];
      const row = Math.imul(layout, rowLength);
      let key = shownAt(shown, row, a);
      if (b >= 0) key |= shownAt(shown, row, b) << 4;
      if (c >= 0) key |= shownAt(shown, row, c) << 8;
      unsorted[i] = (layout << KEY_BITS) | key;
      if (counts[key]++ === 0) parts[endPart++] = key;
    }
    const lost = counts[MINED];
    let start = first + lost;
    for (let part = firstPart; part < endPart; part++) {
      const key = parts[part];
      const size = counts[key];
      counts[key] = key === MINED ? first : start;
      if (key !== MINED) start += size;
    }
    for (let i = first; i < end; i++) {
      const entry = unsorted[i];
      sets[counts[entry & KEY_MASK]++] = entry >>> KEY_BITS;
    }
    for (let part = firstPart; part < endPart; part++) {
      const key = parts[part];
      parts[part] = counts[key];
      counts[key] = 0;
    }
    this.workLeft -= WORK_PER_SET + 4 * (end - first);
    if (lost > 0) {
      this.firstLost = first;
      this.endLost = first + lost;
      this.slack -= lost;
    }
    start = first + lost;
    for (let part = firstPart; part < endPart && this.slack > 0; part++) {
      const partEnd = parts[part];
      if (partEnd - start > 2) this.playOn(start, partEnd, words, endPart);
      else if (partEnd - start === 2 && !this.canTellApart(sets[start], sets[start + 1])) this.slack--;
      start = Math.max(start, partEnd);
    }
  }

  private canTellApart(a: number, b: number): boolean {
    const { shown, words } = this.table;
    this.workLeft -= 2 * words;
    for (let word = 0; word < words; word++) {
      const x = shown[Math.imul(a, words) + word];
      const y = shown[Math.imul(b, words) + word];
      if ((anyIn(x ^ y) & ~(minesIn(x) | minesIn(y))) !== 0) return true;
    }
    return false;
  }

  /** Opens up to three safe squares that tell something. A set with none is an impasse. */
  private playOn(first: number, end: number, words: number, firstPart: number): void {
    const { sets } = this;
    const { shown, words: rowLength } = this.table;
    let a = -1;
    let b = -1;
    let varying = words;
    for (let rest = words; rest !== 0; rest &= rest - 1) {
      const word = lowestBit(rest);
      const one = shown[Math.imul(sets[first], rowLength) + word];
      let differences = 0;
      let mined = one & (one >> 3);
      for (let i = first + 1; i < end; i++) {
        const numbers = shown[Math.imul(sets[i], rowLength) + word];
        differences |= numbers ^ one;
        mined |= numbers & (numbers >> 3);
      }
      this.workLeft -= end - first + 4;
      if (differences === 0) varying ^= 1 << word;
      for (let telling = anyIn(differences) & ~mined; telling !== 0; telling &= telling - 1) {
        const index = 8 * word + (lowestBit(telling) >> 2);
        if (a < 0) a = index;
        else if (b < 0) b = index;
        else {
          this.split(a, b, index, first, end, varying, firstPart);
          return;
        }
      }
    }
    if (a >= 0) this.split(a, b, -1, first, end, varying, firstPart);
    else this.slack -= end - first - this.push(first, end, varying);
  }

  /** Gives an impasse's ceiling, and stacks it unless that is known to be its worth. */
  private push(first: number, end: number, words: number): number {
    const { memory, mines, top, movesTop } = this;
    const size = end - first;
    const known = size < SMALLEST_REMEMBERED ? 0 : memory.recall(this.sets, first, end);
    this.workLeft -= WORK_PER_SET + size;
    if (known > 0) return known;
    if (known < 0 && size + known >= this.slack) return -known;
    if (this.moves.length < movesTop + MAX_SQUARES) this.moves = withRoom(this.moves, movesTop + MAX_SQUARES);
    const { moves } = this;
    let endMove = movesTop;
    let livingWords = 0;
    // With nothing to learn, the best is to bet on one layout.
    let ceiling = 1;
    for (let rest = words; rest !== 0; rest &= rest - 1) {
      const word = lowestBit(rest);
      // A dead square tells nothing, so it can wait until it is proved.
      for (let living = this.survey(word, first, end); living !== 0; living &= living - 1) {
        const at = lowestBit(living) >> 2;
        const safe = size - mines[at];
        moves[endMove++] = (safe << SAFETY_SHIFT) | (8 * word + at);
        livingWords |= 1 << word;
        if (safe > ceiling) ceiling = safe;
      }
    }
    // A living square that is safe in two layouts tells them apart.
    if (ceiling <= 2) return ceiling;
    if (known < 0) ceiling = Math.min(ceiling, -known);
    if (this.stack.length < top + FIELDS) this.stack = withRoom(this.stack, top + FIELDS);
    const { stack } = this;
    stack[top + FIRST] = first;
    stack[top + END] = end;
    stack[top + CEILING] = ceiling;
    stack[top + FIRST_MOVE] = movesTop;
    stack[top + END_MOVE] = endMove;
    stack[top + WORDS] = livingWords;
    stack[top + HASH] = memory.hash;
    stack[top + CHECK] = memory.check;
    this.top = top + FIELDS;
    this.movesTop = endMove;
    return ceiling;
  }

  /** In how many layouts of the whole table each square is safe. */
  safeCounts(): number[] {
    const { squares, layoutCount } = this.table;
    return squares.map((_, index) => {
      if (index % 8 === 0) this.survey(index >> 3, 0, layoutCount);
      return layoutCount - this.mines[index % 8];
    });
  }
}
