// Draws layouts that fit a position, and lets a game go on where a guess would have lost it, by a coupling of layouts.
//
// Where the guess holds a mine, another layout is drawn, uniformly among those that fit the position and leave the
// square safe. It keeps as much of the old layout as that allows. Say that a clue has its mine on `a` or `b`, and the
// guess `a` hits it. The mine moves to `b`, and the rest of the board stays as it was. Rival guesses then meet nearly
// the same luck in the rest of the game, and what is left of their difference is mostly their own.
import { firstOf, type Layout, Random, sumOf, withoutFirst } from "@sweeplab/core";
import type { Counter } from "../count/counter.js";
import { MINE, UNDECIDED } from "../deduce/knowledge.js";
import { drawGroupMines } from "./draw-groups.js";

/** How many mines a layout has in one group. */
function minesInGroup({ mined }: Layout, { frontier, knowledge }: Counter, group: number): number {
  let mines = 0;
  for (let at = frontier.groupStart[group]; at < frontier.groupStart[group + 1]; at++)
    mines += mined[knowledge.indexOf(frontier.squares[at])];
  return mines;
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
  /** The interior at the draw, shuffled. The mines of what is left of it are always its first squares. */
  private order: number[] = [];
  private game = 0;

  constructor(private readonly seed: number) {}

  /** Begins a game, with a layout that is drawn uniformly from those that fit. The same `game` gives the same layout. */
  draw(counter: Counter, game: number): Layout {
    const { random } = this;
    const { knowledge, frontier } = counter;
    const { width, height, mines, state } = knowledge;
    const mined = new Uint8Array(width * height);
    const order: number[] = [];
    this.game = game;
    this.restart(mined.length, mined.length);
    for (let square = 0; square < state.length; square++) {
      if (state[square] === MINE) mined[knowledge.indexOf(square)] = 1;
      if (state[square] !== UNDECIDED || frontier.groupOf(square) >= 0) continue;
      // A Fisher-Yates shuffle, made as the list grows.
      const place = random.below(order.push(square));
      order[order.length - 1] = order[place];
      order[place] = square;
    }
    this.order = order;
    return this.lay({ width, height, mines, mined }, counter, drawGroupMines(counter, random));
  }

  /**
   * The count must be exact, and of a position that this game's layout fits. It takes as many draws as one over the
   * square's safety.
   */
  withSafe(layout: Layout, counter: Counter, square: number): Layout {
    const index = counter.knowledge.indexOf(square);
    if (layout.mined[index] === 0) return layout;
    this.restart(index, layout.mined.length);
    const old: number[] = [];
    for (let group = 0; group < counter.frontier.groupCount; group++)
      old.push(minesInGroup(layout, counter, group));
    const mined = layout.mined.slice();
    mined[index] = 0;
    const mines = this.nearTo(old, this.drawWithSafe(counter, square), counter, square);
    return this.lay({ ...layout, mined }, counter, mines, square);
  }

  /**
   * Each game has a stream of random numbers for each square's index, and one more for its draw. It guesses no square twice,
   * so each stream is new to it, and the same for its rivals.
   */
  private restart(index: number, squares: number): void {
    this.random.restart(this.seed, this.game * (squares + 1) + index);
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
    for (let group = 0; group < groupMines.length; group++) {
      let extra = minesInGroup(layout, counter, group) - groupMines[group];
      while (extra !== 0) {
        const square =
          frontier.squares[frontier.groupStart[group] + this.random.below(frontier.sizeOf(group))];
        const index = knowledge.indexOf(square);
        if (square === safe || mined[index] !== Number(extra > 0)) continue;
        mined[index] ^= 1;
        extra -= Math.sign(extra);
      }
    }
    let left = knowledge.minesLeft - sumOf(groupMines);
    for (const square of this.order) {
      if (knowledge.state[square] !== UNDECIDED || frontier.groupOf(square) >= 0) continue;
      mined[knowledge.indexOf(square)] = square !== safe && left-- > 0 ? 1 : 0;
    }
    return layout;
  }
}
