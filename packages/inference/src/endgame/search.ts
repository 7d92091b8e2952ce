// Perfect play in an endgame, by expectimax search with branch and bound.
//
// All the layouts that fit are equally likely, so the best way to play is the one that wins the most of them. What a
// player knows is the set of layouts that are still possible. Opening a square loses those with a mine there, and
// splits the others by the number that it shows. So a move wins the sum of what its parts win, a set wins what its best
// move wins, and a set of one layout is won.
//
// Take three squares in a line, `a b c`, with one mine. Each guess survives 2 of the 3 layouts, but they are not equal:
//
//     `a` shows 1 if the mine is on `b`, and 0 if it is on `c`. Each part has one layout, so `a` wins 2.
//     `b` shows 1 either way. The part {a, c} needs another guess, which wins 1 of the 2. So `b` wins only 1.
//
// A square like `b`, which can show only one number, is *dead*. It tells nothing, so it can wait until it is proved.
// The others are *living*. A set in which the player must guess again is a *subgame*. splitter.ts plays one guess and
// the safe squares after it, and hands back the subgames. This file chooses the guesses, and cuts the search short:
//
// - A move wins no more layouts than it survives. So moves are tried safest first, until none can beat the best so far.
// - That also gives each subgame an *upper bound*. The sum of those often shows that a move is no better than the best
//   so far before any of its subgames is searched. As in alpha-beta search, each call is told a number `toBeat`. A
//   result above that is exact. Any other is only an upper bound, which takes far less work to show.
// - A move that loses wherever one already tried in this subgame loses is *dominated*, and is dropped.
// - Moves in another order often lead to the same subgame, so results are kept: see transposition-table.ts.
import { assert } from "@sweeplab/core/assert";
import { MAX_ROW_WORDS, MAX_SQUARES, MINED, ONES, shiftOf, shownAt, wordOf } from "./layout-list.js";
import type { LayoutSplitter } from "./splitter.js";
import { BEST_TIE, indexOf, type Subgame, safeLayoutsOf, TIE_SHIFT } from "./subgame.js";
import type { SquareMap } from "./transposition-table.js";

/** A narrowed search still tries every move in a subgame of up to so many layouts, where that costs little. */
const LARGEST_IN_FULL = 8;

/** Where `breakTies` marks the living squares of a row. It is shared, since nothing in it outlasts a call. */
const LIVING = new Int32Array(MAX_ROW_WORDS);

export interface SearchOptions {
  /** The most work to do, in 32-bit words read from the list of layouts: see layout-list.ts. */
  readonly work: number;
  /** Narrows the search to so many of the safest guesses in each subgame. What it wins is then a lower bound. */
  readonly breadth?: number;
  /** Turns and mirrors of the board, each of which must take every layout that fits to another. */
  readonly symmetries?: readonly SquareMap[];
}

export interface EndgameMove {
  readonly square: number;
  /** How many layouts the search wins after it. */
  readonly wins: number;
}

/** One search of a splitter's list. All that it is asked shares one budget of work, and one transposition table. */
export class EndgameSearch {
  private readonly splitter: LayoutSplitter;
  private readonly breadth: number;
  private readonly serial: number;

  constructor(splitter: LayoutSplitter, { work, breadth = MAX_SQUARES, symmetries = [] }: SearchOptions) {
    splitter.begin(work, symmetries);
    this.splitter = splitter;
    this.breadth = breadth;
    this.serial = splitter.table.serial;
  }

  get workLeft(): number {
    return this.splitter.workLeft;
  }

  /** The `wanted` best first moves, best first, or null where the work runs out. */
  bestMoves(wanted: number): EndgameMove[] | null {
    const { squares, layoutCount } = this.splitter.list;
    const best: EndgameMove[] = [];
    // Dead squares are tried too. None is better than the best living one, but there may be no living one.
    for (const move of this.splitter.firstMoves().sort((a, b) => b - a)) {
      const toBeat = best.length < wanted ? 0 : best[wanted - 1].wins;
      if (safeLayoutsOf(move) <= toBeat) break;
      const square = squares[indexOf(move)];
      const wins = this.winsAfter(square, toBeat);
      if (wins === null) return null;
      if (wins <= toBeat) continue;
      best.push({ square, wins });
      best.sort((a, b) => b.wins - a.wins).splice(wanted);
      // A safe square costs nothing, so no other move can be better.
      if (wanted === 1 && safeLayoutsOf(move) === layoutCount) break;
    }
    return best;
  }

  /** How many layouts a first move wins, or null where the work runs out. */
  winsAfter(square: number, toBeat = 0): number | null {
    const { splitter } = this;
    const { list } = splitter;
    assert(() => this.serial === splitter.table.serial, "a search ends when the next one begins");
    const allWords = (-1 >>> (MAX_ROW_WORDS - list.rowWords)) | 0;
    splitter.subgameCount = 0;
    const upperBound = splitter.guess(list.indexOf(square), 0, list.layoutCount, allWords, toBeat);
    const wins = this.winsOfGuess(0, upperBound, toBeat);
    return splitter.workLeft < 0 ? null : wins;
  }

  /**
   * What the guess that was just played wins. Its subgames are on the stack from `bottom` up. Each is searched in turn,
   * and its result takes the place of its share of the upper bound, for as long as the guess can still beat `toBeat`.
   */
  private winsOfGuess(bottom: number, upperBound: number, toBeat: number): number {
    const { subgames, subgameCount: top } = this.splitter;
    if (top === bottom || upperBound <= toBeat) return upperBound;
    // The largest costs the most, so it goes last. By then the others' losses have raised what it must beat.
    let largest = subgames[bottom];
    for (let at = bottom + 1; at < top; at++)
      if (subgames[at].upperBound > largest.upperBound) largest = subgames[at];
    let wins = upperBound;
    for (let at = bottom; at < top && wins > toBeat; at++) {
      if (subgames[at] !== largest) wins -= this.shortfallOf(subgames[at], wins - toBeat);
    }
    return wins > toBeat ? wins - this.shortfallOf(largest, wins - toBeat) : wins;
  }

  /** How many layouts fewer than its upper bound a subgame wins. It is exact only if that is under `slack`. */
  private shortfallOf(subgame: Subgame, slack: number): number {
    return subgame.upperBound - this.winsOfSubgame(subgame, subgame.upperBound - slack);
  }

  /** What a subgame's best move wins. The result means nothing if the work has run out. */
  private winsOfSubgame(subgame: Subgame, toBeat: number): number {
    const { splitter } = this;
    const { first, end, livingWords: words, upperBound } = subgame;
    const top = splitter.subgameCount;
    let triesLeft = MAX_SQUARES;
    if (subgame.size > LARGEST_IN_FULL) {
      triesLeft = this.breadth;
      this.breakTies(subgame);
    }
    // Any living square splits the layouts that it survives into two parts or more, and each part wins at least one.
    let best = 2;
    // The highest upper bound among the moves that fell short of their target, whose true wins are not known.
    let mostUnproved = 0;
    while (subgame.moveCount > 0 && best < upperBound && triesLeft-- > 0) {
      const move = subgame.takeSafest();
      const target = Math.max(best, toBeat);
      if (safeLayoutsOf(move) <= target) {
        mostUnproved = Math.max(mostUnproved, safeLayoutsOf(move));
        break;
      }
      const mostWins = splitter.guess(indexOf(move), first, end, words, target);
      if (triesLeft > 0) this.dropDominated(subgame, move);
      const wins = this.winsOfGuess(top, mostWins, target);
      if (splitter.workLeft < 0) return 0;
      if (wins > target) best = wins;
      else mostUnproved = Math.max(mostUnproved, wins);
      splitter.subgameCount = top;
    }
    const wins = Math.max(best, Math.min(mostUnproved, upperBound));
    // The table takes a negative result as only an upper bound.
    splitter.table.store(subgame, wins === best ? wins : -wins);
    return wins;
  }

  /** Of two squares that are as safe, the one with fewer living neighbours is likelier to prove something. */
  private breakTies({ moves, moveCount }: Subgame): void {
    const { neighbours, rowWords } = this.splitter.list;
    for (let word = 0; word < rowWords; word++) LIVING[word] = 0;
    for (let m = 0; m < moveCount; m++) LIVING[wordOf(indexOf(moves[m]))] |= 1 << shiftOf(indexOf(moves[m]));
    for (let m = 0; m < moveCount; m++) {
      const row = indexOf(moves[m]) * rowWords;
      let marks = 0;
      for (let word = 0; word < rowWords; word++)
        marks = (marks + (neighbours[row + word] & LIVING[word])) | 0;
      // Multiplying by `ONES` adds up a word's eight squares in the highest one.
      const livingNeighbours = Math.imul(marks, ONES) >>> 28;
      moves[m] |= Math.min(BEST_TIE, 8 - livingNeighbours) << TIE_SHIFT;
    }
    this.splitter.workLeft -= rowWords * moveCount;
  }

  /**
   * Drops each move that is a mine in every layout that the move just played lost. Whenever such a move is safe, so is
   * the played one, which could therefore have come first at no cost.
   */
  private dropDominated(subgame: Subgame, played: number): void {
    const { order, list } = this.splitter;
    const { rows, rowWords } = list;
    const { first, moves, moveCount } = subgame;
    // The splitter has put the lost layouts first.
    const endLost = subgame.end - safeLayoutsOf(played);
    let kept = 0;
    for (let m = 0; m < moveCount; m++) {
      let i = first;
      while (i < endLost && shownAt(rows, Math.imul(order[i], rowWords), indexOf(moves[m])) === MINED) i++;
      if (i < endLost) moves[kept++] = moves[m];
    }
    subgame.moveCount = kept;
    this.splitter.workLeft -= 2 * moveCount;
  }
}
