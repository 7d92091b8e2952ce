import type { Counter } from "../count/counter.js";
import type { Component } from "../count/graph.js";

/** Stands in the table for a mine. Other entries count the mines around a square that are not yet proved. */
export const MINED = 16;

/** A square's index must fit in a byte. */
export const MAX_SQUARES = 256;

/**
 * Every layout of some undecided squares, as what each square would show. They are listed by walking the
 * counting graph backwards along its links, each of which some path reaches, so the walk meets no dead end.
 */
export class LayoutTable {
  squares: number[] = [];
  layoutCount = 0;
  /** What the square at index `i` shows in a layout is at `i * stride + layout`. */
  shown: Uint8Array = new Uint8Array(0);
  stride = 0;
  private readonly counter: Counter;
  /** The layout that is being laid, on the whole board. */
  private readonly current: Uint8Array;

  constructor(counter: Counter) {
    this.counter = counter;
    this.current = new Uint8Array(counter.knowledge.state.length);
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

  /** Lists the layouts of one component that hold so many mines. */
  listComponent(component: Component, mines: number): void {
    const { frontier, paths } = this.counter;
    const { firstGroup, endGroup, lastLayer } = component;
    const squares = frontier.squares.subarray(frontier.groupStart[firstGroup], frontier.groupStart[endGroup]);
    this.begin([...squares], paths.before[paths.base[lastLayer] + mines]);
    this.walk(firstGroup, endGroup, paths.base[lastLayer] + mines, () => this.record());
  }

  private begin(squares: number[], layouts: number): void {
    this.squares = squares;
    this.layoutCount = 0;
    this.stride = Math.round(layouts);
    if (this.shown.length < squares.length * this.stride)
      this.shown = new Uint8Array(2 * squares.length * this.stride);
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
    const { offsets } = this.counter.knowledge;
    this.current[square] += change * MINED;
    for (let direction = 0; direction < 8; direction++) this.current[square + offsets[direction]] += change;
  }

  private record(): void {
    const { squares, shown, stride, current } = this;
    const layout = this.layoutCount++;
    for (let i = 0; i < squares.length; i++)
      shown[i * stride + layout] = Math.min(current[squares[i]], MINED);
  }
}
