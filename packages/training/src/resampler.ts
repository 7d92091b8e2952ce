// Lets a game go on where a guess would have lost it, by a coupling of layouts.
//
// Where the guess holds a mine, another layout is drawn, uniformly among those that fit the position and leave the
// square safe. It keeps as much of the old layout as that allows. Say that a clue has its mine on `a` or `b`, and the
// guess `a` hits it. The mine moves to `b`, and the rest of the board stays as it was. Rival guesses then meet nearly
// the same luck in the rest of the game, and what is left of their difference is mostly their own.
import { firstOf, type Layout, Random, withoutFirst } from "@sweeplab/core";
import { type Counter, UNDECIDED } from "@sweeplab/inference";
import { drawGroupMines } from "./draw-groups.js";

/** Where a solver's square is in a layout. */
export function indexOf({ knowledge }: Counter, square: number): number {
  return knowledge.rowOf(square) * knowledge.width + knowledge.colOf(square);
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

function minesOn({ mined }: Layout, counter: Counter, squares: Int32Array): number {
  return squares.reduce((sum, square) => sum + mined[indexOf(counter, square)], 0);
}

/** A group, and those that a chain of clues links to it through groups whose mines differ in two layouts. */
function differingFrom(counter: Counter, first: number, a: number[], b: number[]): Set<number> {
  const { frontier } = counter;
  const { offsets, undecided } = counter.knowledge;
  const groups = new Set([first]);
  for (const group of groups) {
    for (let clues = frontier.groupClues[group]; clues !== 0; clues = withoutFirst(clues)) {
      const clue = frontier.firstSquareOf(group) + offsets[firstOf(clues)];
      for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
        const other = frontier.groupOf(clue + offsets[firstOf(rest)]);
        if (a[other] !== b[other]) groups.add(other);
      }
    }
  }
  return groups;
}

/** The ways to lay `after` mines on some squares, over the ways to lay `before`. */
function waysRatio(squares: number, before: number, after: number): number {
  let ratio = after < 0 ? 0 : 1;
  for (let mines = before; mines < after; mines++) ratio *= (squares - mines) / (mines + 1);
  for (let mines = before; mines > Math.max(after, 0); mines--) ratio *= mines / (squares - mines + 1);
  return ratio;
}

export class Resampler {
  private readonly random = new Random(0);
  /** Every square, shuffled for each game. The interior's mines are always its first squares. */
  private readonly order: number[] = [];
  private game = 0;

  constructor(private readonly seed: number) {}

  /**
   * Begins a game with a fresh layout of the counted position. `layout` must fit it too, and supplies the proved mines.
   */
  beginGame(layout: Layout, counter: Counter): Layout {
    const { random, order } = this;
    const mined = layout.mined.slice();
    random.restart(this.seed, ++this.game * (mined.length + 1) + mined.length);
    for (let index = 0; index < mined.length; index++) {
      const place = random.below(index + 1);
      order[index] = order[place];
      order[place] = index;
    }
    for (const square of counter.frontier.squaresOf(0, counter.frontier.groupCount))
      mined[indexOf(counter, square)] = 0;
    return this.lay({ ...layout, mined }, counter, drawGroupMines(counter, random));
  }

  /** The count must be exact, and of a position that this game's layout fits. */
  withSafe(layout: Layout, counter: Counter, square: number): Layout {
    const index = indexOf(counter, square);
    if (layout.mined[index] === 0) return layout;
    // A game guesses no square twice, so this stream is new to it, and the same for its rivals.
    this.random.restart(this.seed, this.game * (layout.mined.length + 1) + index);
    const { frontier } = counter;
    const groups = Array.from({ length: frontier.groupCount }, (_, group) => frontier.squaresOf(group));
    const old = groups.map((squares) => minesOn(layout, counter, squares));
    const mined = layout.mined.slice();
    mined[index] = 0;
    const mines = this.nearTo(old, this.drawWithSafe(counter, square), counter, square);
    return this.lay({ ...layout, mined }, counter, mines, square);
  }

  /** Rejection sampling: a draw is kept as often as it would leave the square safe. */
  private drawWithSafe(counter: Counter, square: number): number[] {
    const { frontier, knowledge, interior } = counter;
    const group = frontier.groupOf(square);
    for (;;) {
      const mines = drawGroupMines(counter, this.random);
      const size = group < 0 ? interior : frontier.sizeOf(group);
      const held = group < 0 ? knowledge.minesLeft - sumOf(mines) : mines[group];
      if (this.random.below(size) >= held) return mines;
    }
  }

  /**
   * The two layouts trade just the differences that are linked to the square, so the old one changes only there. Both
   * still fit the clues, but the interior's share of the mines shifts, and so the trade is taken by Metropolis's rule.
   * That leaves every layout as likely as it should be.
   */
  private nearTo(old: number[], drawn: number[], counter: Counter, square: number): number[] {
    const group = counter.frontier.groupOf(square);
    const traded = group < 0 ? new Set<number>() : differingFrom(counter, group, old, drawn);
    const near = old.map((mines, other) => (traded.has(other) ? drawn[other] : mines));
    // The square itself is kept out of the interior.
    const own = Number(group < 0);
    const squares = counter.interior - own;
    const inOld = counter.knowledge.minesLeft - sumOf(old) - own;
    const inDrawn = counter.knowledge.minesLeft - sumOf(drawn);
    const shift = sumOf(old) - sumOf(near) + own;
    const odds = waysRatio(squares, inOld, inOld + shift) * waysRatio(squares, inDrawn, inDrawn - shift);
    return this.random.fraction() < odds ? near : drawn;
  }

  /** Gives each group its number of mines by the fewest changes, and the interior the rest. */
  private lay(layout: Layout, counter: Counter, groupMines: readonly number[], safe = -1): Layout {
    const { mined } = layout;
    const { knowledge, frontier } = counter;
    groupMines.forEach((mines, group) => {
      const squares = frontier.squaresOf(group);
      let extra = minesOn(layout, counter, squares) - mines;
      while (extra !== 0) {
        const square = squares[this.random.below(squares.length)];
        const index = indexOf(counter, square);
        if (square === safe || mined[index] !== Number(extra > 0)) continue;
        mined[index] ^= 1;
        extra -= Math.sign(extra);
      }
    });
    let left = knowledge.minesLeft - sumOf(groupMines);
    for (const index of this.order) {
      const square = knowledge.squareAt(Math.floor(index / knowledge.width), index % knowledge.width);
      if (knowledge.state[square] !== UNDECIDED || frontier.groupOf(square) >= 0) continue;
      mined[index] = square !== safe && left-- > 0 ? 1 : 0;
    }
    return layout;
  }
}
