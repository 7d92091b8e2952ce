import type { Counter } from "../count/counter.js";
import { withRoom } from "./room.js";

/** Stands in the table for a mine. Other entries count the mines around a square that are not yet proved. */
export const MINED = 15;

/** A square's index must fit in a byte, and a set of a layout's words in one word. */
export const MAX_SQUARES = 256;

/** A count of layouts must fit in a move, beside that index. */
export const MAX_LAYOUTS: number = 2 ** 20 - 1;

/** The lowest bit of each square in a word. */
export const ONES = 0x11111111;

/** What the square at an index shows, in the layout whose words begin at `row`. */
export function shownAt(shown: Int32Array, row: number, index: number): number {
  return (shown[row + (index >> 3)] >>> (index << 2)) & MINED;
}

/**
 * Every layout of some undecided squares, as what each square would show. They are listed by walking the
 * counting graph backwards along its links, each of which some path reaches, so the walk meets no dead end.
 */
export class LayoutTable {
  squares: number[] = [];
  layoutCount = 0;
  /** A row of words for each layout, with four bits for each square, so that one operation reads eight squares. */
  shown: Int32Array = new Int32Array(0);
  words = 0;
  /** For each square, a row with a 1 on each of its neighbours. */
  around: Int32Array = new Int32Array(0);
  private readonly counter: Counter;
  /** One more than each listed square's index, by its place on the board. */
  private readonly indexes: Uint8Array;
  /** The layout that is being laid: its numbers, and its mines. */
  private readonly numbers = new Int32Array(MAX_SQUARES / 8);
  private readonly mines = new Int32Array(MAX_SQUARES / 8);

  constructor(counter: Counter) {
    this.counter = counter;
    this.indexes = new Uint8Array(counter.knowledge.state.length);
  }

  indexOf(square: number): number {
    return this.indexes[square] - 1;
  }

  /** Lists the layouts of every undecided square, and what proved squares yet to be opened would show. */
  listBoard(unopened: readonly number[]): void {
    const { counter } = this;
    const { components, frontier, graph, paths, total } = counter;
    const interior = counter.interiorSquares();
    this.begin(
      [...frontier.squares.subarray(0, frontier.squareCount), ...interior, ...unopened],
      total.layouts,
    );
    const layFrom = (index: number, extraMines: number, minesLeft: number): void => {
      if (index === components.length) {
        this.choose(interior, 0, interior.length, minesLeft, () => this.record());
        return;
      }
      const { lastLayer, firstGroup, endGroup } = components[index];
      for (let extra = 0; extra < paths.spreadOf(lastLayer); extra++) {
        if (total.weightToFinish(index + 1, extraMines + extra) === 0) continue;
        const mines = graph.fewest[lastLayer] + extra;
        const next = (): void => layFrom(index + 1, extraMines + extra, minesLeft - mines);
        this.walk(firstGroup, endGroup, paths.base[lastLayer] + mines, next);
      }
    };
    layFrom(0, 0, counter.knowledge.minesLeft);
  }

  private begin(squares: number[], layouts: number): void {
    const { indexes } = this;
    const words = (squares.length + 7) >> 3;
    for (const square of this.squares) indexes[square] = 0;
    for (let i = 0; i < squares.length; i++) indexes[squares[i]] = i + 1;
    this.squares = squares;
    this.words = words;
    this.layoutCount = 0;
    this.shown = withRoom(this.shown, words * Math.round(layouts));
    this.around = withRoom(this.around, words * squares.length).fill(0, 0, words * squares.length);
    const { offsets } = this.counter.knowledge;
    for (let i = 0; i < squares.length; i++) {
      for (let direction = 0; direction < 8; direction++) {
        const near = this.indexOf(squares[i] + offsets[direction]);
        if (near >= 0) this.around[i * words + (near >> 3)] |= 1 << (near << 2);
      }
    }
  }

  /** Lays mines in the groups from this one on, in every way that leads to an entry, and calls `next` for each. */
  private walk(group: number, endGroup: number, entry: number, next: () => void): void {
    if (group === endGroup) {
      next();
      return;
    }
    const { paths, frontier } = this.counter;
    for (let link = paths.layerStart[group]; link < paths.layerEnd[group]; link++) {
      if (paths.to[link] !== entry) continue;
      const onward = (): void => this.walk(group + 1, endGroup, paths.from[link], next);
      this.choose(
        frontier.squares,
        frontier.groupStart[group],
        frontier.groupStart[group + 1],
        paths.mines[link],
        onward,
      );
    }
  }

  /** Lays `mines` on a stretch of squares in every way, and calls `next` for each. */
  private choose(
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
      this.lay(squares[i], 1);
      this.choose(squares, i + 1, end, mines - 1, next);
      this.lay(squares[i], -1);
    }
  }

  private lay(square: number, change: number): void {
    const { numbers, around, words } = this;
    const index = this.indexOf(square);
    this.mines[index >> 3] ^= MINED << (index << 2);
    for (let word = 0; word < words; word++) numbers[word] += Math.imul(change, around[index * words + word]);
  }

  private record(): void {
    const { shown, numbers, mines, words } = this;
    const row = words * this.layoutCount++;
    for (let word = 0; word < words; word++) shown[row + word] = numbers[word] | mines[word];
  }
}
