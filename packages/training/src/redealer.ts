import { type Layout, Random } from "@sweeplab/core";
import { type Component, type Counter, UNDECIDED } from "@sweeplab/inference";

/** Where a solver's square is in a layout. */
export function indexOf({ knowledge }: Counter, square: number): number {
  return knowledge.rowOf(square) * knowledge.width + knowledge.colOf(square);
}

/**
 * Lets a game go on where a guess would have lost it. It draws another layout, evenly among those that fit the
 * position and leave the square safe, and keeps as much of the old one as that allows. Rival guesses then meet nearly
 * the same luck in the rest of the game, and what is left of their difference is mostly their own.
 */
export class Redealer {
  private readonly random = new Random(0);
  private readonly seed: number;
  /** Every square, shuffled for each game. The interior's mines are always its first squares. */
  private readonly order: number[] = [];
  private game = 0;

  constructor(seed: number) {
    this.seed = seed;
  }

  /** Begins a game with any layout that fits the counted position, as `layout` does. */
  afresh(layout: Layout, counter: Counter): Layout {
    const { random, order } = this;
    const mined = layout.mined.slice();
    random.restart(this.seed, ++this.game * (mined.length + 1) + mined.length);
    for (let index = 0; index < mined.length; index++) {
      const place = random.below(index + 1);
      order[index] = order[place];
      order[place] = index;
    }
    this.layInterior(
      mined,
      counter,
      this.layFrontier(mined, counter, () => true),
    );
    return { ...layout, mined };
  }

  /** The count must be exact, and of a position that this game's layout fits. */
  withSafe(layout: Layout, counter: Counter, square: number): Layout {
    const index = indexOf(counter, square);
    if (layout.mined[index] === 0) return layout;
    // A game guesses no square twice, so this stream is new to it, and the same for its rivals.
    this.random.restart(this.seed, this.game * (layout.mined.length + 1) + index);
    for (;;) {
      const mined = layout.mined.slice();
      const left = this.layFrontier(mined, counter, (squares) => squares.includes(square));
      const isInterior = counter.frontier.groupOf(square) < 0;
      if (isInterior ? this.random.below(counter.interior) < left : mined[index] === 1) continue;
      this.layInterior(mined, counter, left, square);
      return { ...layout, mined };
    }
  }

  /** Returns the mines that are left for the interior. */
  private layFrontier(
    mined: Uint8Array,
    counter: Counter,
    mustRedraw: (squares: Int32Array) => boolean,
  ): number {
    const { knowledge, frontier } = counter;
    let left = knowledge.minesLeft;
    let extraMines = 0;
    counter.components.forEach((component, at) => {
      const extra = this.drawExtraMines(counter, at, extraMines);
      const mines = counter.graph.fewest[component.lastLayer] + extra;
      const { firstGroup, endGroup } = component;
      const squares = frontier.squares.subarray(
        frontier.groupStart[firstGroup],
        frontier.groupStart[endGroup],
      );
      const hadMines = squares.reduce((sum, other) => sum + mined[indexOf(counter, other)], 0);
      // Only its number of mines ties a component to the rest, so with that unchanged it may stay as it is.
      if (mines !== hadMines || mustRedraw(squares))
        this.drawComponent(counter, component, mines, (other, mine) => {
          mined[indexOf(counter, other)] = mine;
        });
      extraMines += extra;
      left -= mines;
    });
    return left;
  }

  private layInterior(mined: Uint8Array, { knowledge, frontier }: Counter, mines: number, safe = -1): void {
    let left = mines;
    for (const index of this.order) {
      const square = knowledge.squareAt(Math.floor(index / knowledge.width), index % knowledge.width);
      if (knowledge.state[square] !== UNDECIDED || frontier.groupOf(square) >= 0) continue;
      mined[index] = square !== safe && left-- > 0 ? 1 : 0;
    }
  }

  private drawExtraMines({ components, paths, total }: Counter, at: number, before: number): number {
    const { lastLayer } = components[at];
    return this.draw(
      0,
      paths.spreadOf(lastLayer),
      (extra) =>
        paths.before[paths.firstEntry(lastLayer) + extra] * total.weightToFinish(at + 1, before + extra),
    );
  }

  /** Walks the counting graph backwards, taking each link as often as paths do. */
  private drawComponent(
    { paths, frontier }: Counter,
    { firstGroup, endGroup, lastLayer }: Component,
    mines: number,
    lay: (square: number, mine: number) => void,
  ): void {
    for (let group = firstGroup, entry = paths.base[lastLayer] + mines; group < endGroup; group++) {
      const link = this.draw(paths.layerStart[group], paths.layerEnd[group], (other) =>
        paths.to[other] === entry ? paths.before[paths.from[other]] * paths.ways[other] : 0,
      );
      const end = frontier.groupStart[group + 1];
      for (let i = frontier.groupStart[group], left = paths.mines[link]; i < end; i++) {
        const mine = this.random.below(end - i) < left ? 1 : 0;
        lay(frontier.squares[i], mine);
        left -= mine;
      }
      entry = paths.from[link];
    }
  }

  /** One of a range of numbers, each as likely as its weight. */
  private draw(first: number, end: number, weightOf: (choice: number) => number): number {
    let chosen = first;
    for (let choice = first, sum = 0; choice < end; choice++) {
      const weight = weightOf(choice);
      sum += weight;
      if (weight > 0 && this.random.fraction() * sum < weight) chosen = choice;
    }
    return chosen;
  }
}
