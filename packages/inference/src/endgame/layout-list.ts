// Lists every layout of a counted position, as what each square would show if it were opened.
//
// The listed squares are numbered from 0, and that number is a square's *index*. Each takes four bits, so a 32-bit word
// holds eight squares and one operation compares them all. A layout is a row of such words. Three squares in a line,
// `a b c`, with one mine among them, give these rows, where index 0 is the lowest digit and F is a mine:
//
//     mine on a: 0x01F        mine on b: 0x1F1        mine on c: 0xF10
//
// The layouts come from walking the counter's paths backwards from their ends. Every edge there is reached by some
// path from the root, so the walk never has to give up half way.
import { assert } from "@sweeplab/core/assert";
import { minesIn } from "../count/choice.js";
import type { Counter } from "../count/counter.js";

/** What a mine shows. Any other value counts the mines around a square that are not yet proved. */
export const MINED = 15;

/** So an index fits in a byte, and a row has at most 32 words, of which any set fits in one integer. */
export const MAX_SQUARES = 256;
export const SQUARES_PER_WORD = 8;
export const MAX_ROW_WORDS: number = MAX_SQUARES / SQUARES_PER_WORD;

/** The lowest bit of each square in a word. A word with only such bits *marks* some of its squares. */
export const ONES = 0x11111111;

/** How many words a row of so many squares takes. */
export function wordsForSquares(squares: number): number {
  return Math.ceil(squares / SQUARES_PER_WORD);
}

/** Which word of a row holds the square at an index. */
export function wordOf(index: number): number {
  return index >> 3;
}

/** Where in that word its four bits begin. */
export function shiftOf(index: number): number {
  return (index << 2) & 31;
}

/** What the square at an index shows, in the layout whose row begins at `row`. */
export function shownAt(rows: Int32Array, row: number, index: number): number {
  return (rows[row + wordOf(index)] >>> shiftOf(index)) & MINED;
}

/** The most layouts that a list can hold, and the most words in all their rows. */
export interface Room {
  readonly layouts: number;
  readonly words: number;
}

export class LayoutList {
  /** By index, each square's place on the board. */
  squares: number[] = [];
  layoutCount = 0;
  /** A row for each layout, and how many words a row has. */
  readonly rows: Int32Array = new Int32Array(this.room.words);
  rowWords = 0;
  /** For each index, a row that marks the square's neighbours. */
  readonly neighbours: Int32Array = new Int32Array(MAX_SQUARES * MAX_ROW_WORDS);
  /** By place on the board, one more than a listed square's index. */
  private readonly indexes = new Uint8Array(this.counter.knowledge.state.length);
  /** The layout that is being laid, as two rows: every square's number, and `MINED` on the mines. */
  private readonly numbers = new Int32Array(MAX_ROW_WORDS);
  private readonly mines = new Int32Array(MAX_ROW_WORDS);

  constructor(
    private readonly counter: Counter,
    readonly room: Room,
  ) {}

  /** -1 for a square that is not listed. */
  indexOf(square: number): number {
    return this.indexes[square] - 1;
  }

  /** Lists the layouts of the undecided squares, with what some safe squares that are yet to be opened would show. */
  fill(unopened: readonly number[]): void {
    const { counter } = this;
    const { components, frontier, total } = counter;
    assert(() => counter.isExactAndCurrent, "layouts are listed from an exact count of this position");
    const interior = counter.interiorSquares();
    this.begin([...frontier.squaresOf(0, frontier.groupCount), ...interior, ...unopened]);
    // Gives each component from the nth on every number of mines that lets the total be met, and the interior the rest.
    const layFrom = (nth: number, extraMines: number, minesLeft: number): void => {
      if (nth === components.length) {
        this.layAmong(interior, 0, interior.length, minesLeft, () => this.record());
        return;
      }
      const { firstGroup, endGroup, firstEnd, endCount, fewestMines } = components[nth];
      for (let extra = 0; extra < endCount; extra++) {
        if (total.weightToFinish(nth + 1, extraMines + extra) === 0) continue;
        const next = (): void => layFrom(nth + 1, extraMines + extra, minesLeft - fewestMines - extra);
        this.layPathsTo(firstEnd + extra, endGroup - 1, firstGroup, next);
      }
    };
    layFrom(0, 0, counter.knowledge.minesLeft);
  }

  private begin(squares: number[]): void {
    const { indexes } = this;
    const rowWords = wordsForSquares(squares.length);
    for (const square of this.squares) indexes[square] = 0;
    for (let index = 0; index < squares.length; index++) indexes[squares[index]] = index + 1;
    this.squares = squares;
    this.rowWords = rowWords;
    this.layoutCount = 0;
    this.neighbours.fill(0, 0, rowWords * squares.length);
    const { offsets } = this.counter.knowledge;
    for (let index = 0; index < squares.length; index++) {
      for (let direction = 0; direction < 8; direction++) {
        const near = this.indexOf(squares[index] + offsets[direction]);
        if (near >= 0) this.neighbours[index * rowWords + wordOf(near)] |= 1 << shiftOf(near);
      }
    }
  }

  /** Lays mines in the groups from this one back to the first, in every way that leads to a node, and calls `next` for each. */
  private layPathsTo(node: number, group: number, firstGroup: number, next: () => void): void {
    if (group < firstGroup) {
      next();
      return;
    }
    const { edges, layerStart } = this.counter.diagram;
    const { source, target, choices } = edges;
    const { squares, groupStart } = this.counter.frontier;
    for (let edge = layerStart[group]; edge < layerStart[group + 1]; edge++) {
      if (target[edge] !== node) continue;
      const onward = (): void => this.layPathsTo(source[edge], group - 1, firstGroup, next);
      this.layAmong(squares, groupStart[group], groupStart[group + 1], minesIn(choices[edge]), onward);
    }
  }

  /** Lays `mines` on a range of some squares in every way, and calls `next` for each. */
  private layAmong(
    squares: ArrayLike<number>,
    first: number,
    end: number,
    mines: number,
    next: () => void,
  ): void {
    if (mines === 0) {
      next();
      return;
    }
    for (let i = first; i <= end - mines; i++) {
      this.changeMine(squares[i], 1);
      this.layAmong(squares, i + 1, end, mines - 1, next);
      this.changeMine(squares[i], -1);
    }
  }

  /** Lays a mine, or takes it up again. Adding its row of neighbours changes all their numbers at once. */
  private changeMine(square: number, change: 1 | -1): void {
    const { numbers, neighbours, rowWords } = this;
    const index = this.indexOf(square);
    this.mines[wordOf(index)] ^= MINED << shiftOf(index);
    for (let word = 0; word < rowWords; word++)
      numbers[word] += Math.imul(change, neighbours[index * rowWords + word]);
  }

  private record(): void {
    const { rows, numbers, mines, rowWords } = this;
    const row = rowWords * this.layoutCount++;
    for (let word = 0; word < rowWords; word++) rows[row + word] = numbers[word] | mines[word];
  }
}
