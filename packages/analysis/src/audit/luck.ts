// Measures a game's luck, so that it can be taken out of a win rate. The method is that of control variates.
//
// A control variate is a number that is known to average zero, and that goes up and down with the result. Taking a
// multiple of it off each game's result leaves the mean as it was, and removes some of the noise. Here each one is what
// happened, less its chance, times a weight that was fixed before the click.
//
// Say that a solver's only guess has a risk of 0.3. Its luck is +0.3 if it survives, and -0.7 if it does not, which
// averages 0.7 * 0.3 - 0.3 * 0.7 = 0. A win less that luck is 1 - 0.3 = 0.7, and a loss is 0 + 0.7 = 0.7. So a single
// game gives the true win rate. In real games, surviving is worth only the chance to win afterwards, which is unknown.
// So this file keeps several terms with different weights, and a run fits their multiples by least squares.
import { type Deal, firstOf, type Layout, neighbours, withoutFirst } from "@sweeplab/core";
import { type Counter, UNDECIDED } from "@sweeplab/inference";
import { EdgeFiftyFifties } from "./edge-fifty-fifties.js";

/** How many control variates a game has. Run files hold their sums, so any change to them needs a new version. */
export const LUCK_TERMS = 10;
// The first eight are for surviving guesses. These are the indexes of the other two.
const OPENINGS = 8;
const EDGE_FIFTY_FIFTIES = 9;

/** The chance that some squares are all safe, among `squares` that hold `mines` at random. */
function chanceOfNoMine(some: number, squares: number, mines: number): number {
  let chance = 1;
  for (let at = 0; at < some; at++) chance *= Math.max(0, squares - mines - at) / (squares - at);
  return chance;
}

/** The chance of surviving the 50/50s that wait: a half for each component that is one, apart from that of the guess. */
function chanceOfFiftyFifties({ components, paths, frontier }: Counter, square: number): number {
  const own = frontier.groupOf(square);
  let chance = 1;
  for (const { firstGroup, endGroup } of components) {
    let group = firstGroup;
    while (group < endGroup && Math.abs(paths.risks[group] - 0.5) < 1e-9) group++;
    if (group === endGroup && (own < firstGroup || own >= endGroup)) chance /= 2;
  }
  return chance;
}

/** The terms of one game after another. Unlike the referee this reads the layout, to see what happened. */
export class Luck {
  terms: number[] = [];
  private readonly edgeFiftyFifties = new EdgeFiftyFifties(this.deal);
  private readonly aroundStart = neighbours(this.deal.board, ...this.deal.start);
  private mined: Uint8Array = new Uint8Array();

  constructor(private readonly deal: Deal) {}

  /** Begins a game, with the luck of its layout and its start square. */
  newGame({ width, mines, mined }: Layout): void {
    const { firstClick, start } = this.deal;
    this.mined = mined;
    this.terms = new Array<number>(LUCK_TERMS).fill(0);
    this.terms[EDGE_FIFTY_FIFTIES] = this.edgeFiftyFifties.excessIn(mined);
    const mine = mined[start[0] * width + start[1]];
    if (firstClick === "any") this.addSurvival(mines / mined.length - mine, mines / mined.length, 1, 1, 0);
    if (firstClick === "opening" || mine === 1) return;
    const chance = chanceOfNoMine(this.aroundStart.length, mined.length - 1, mines);
    const isOpening = this.aroundStart.every(([row, col]) => mined[row * width + col] === 0);
    this.terms[OPENINGS] = chance * (Number(isOpening) - chance);
  }

  /** Adds the luck of a guess on an undecided square, from an exact count. */
  addGuess(counter: Counter, square: number): void {
    const { minesLeft, undecidedCount } = counter.knowledge;
    const mine = this.mineAt(counter, square);
    const luck = counter.riskAt(square) - mine;
    const left = undecidedCount / this.mined.length;
    const fiftyFifties = chanceOfFiftyFifties(counter, square);
    this.addSurvival(luck, minesLeft / undecidedCount, left, fiftyFifties, 1 / counter.total.layouts);
    if (mine === 0) this.terms[OPENINGS] += left * this.openingLuck(counter, square);
  }

  /**
   * Surviving is worth the chance to win afterwards. That differs from solver to solver, so each run fits it as a
   * weighted sum of these features. They were picked one by one for the noise that each took away, on tuning seeds.
   * `density` is that of the undecided squares, `left` is their share of the board, and `perLayout` is 1 over the count
   * of layouts.
   */
  private addSurvival(
    luck: number,
    density: number,
    left: number,
    fiftyFifties: number,
    perLayout: number,
  ): void {
    const { terms } = this;
    const squared = left * left;
    terms[0] += luck;
    terms[1] += luck * density;
    terms[2] += luck * Math.sqrt(left);
    terms[3] += luck * squared * squared * squared * squared;
    terms[4] += luck * perLayout;
    terms[5] += luck * fiftyFifties;
    terms[6] += luck * fiftyFifties * density;
    terms[7] += luck * fiftyFifties * Math.sqrt(Math.sqrt(perLayout));
  }

  /**
   * The luck of finding no mine among a safe square's neighbours in the interior, which are those that touch no clue.
   * It is weighted by the chance that all its undecided neighbours are safe, since only then does it open more squares.
   */
  private openingLuck(counter: Counter, square: number): number {
    const { knowledge, frontier } = counter;
    let interiorNeighbours = 0;
    let mines = 0;
    let weight = 1;
    for (let rest = knowledge.undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      const near = square + knowledge.offsets[firstOf(rest)];
      weight *= 1 - counter.riskAt(near);
      if (frontier.groupOf(near) >= 0) continue;
      interiorNeighbours++;
      mines += this.mineAt(counter, near);
    }
    if (interiorNeighbours === 0) return 0;
    // However many mines the interior holds, all its squares are alike.
    let minesInInterior = knowledge.minesLeft;
    for (let at = 0; at < frontier.squareCount; at++) {
      if (knowledge.state[frontier.squares[at]] === UNDECIDED)
        minesInInterior -= this.mineAt(counter, frontier.squares[at]);
    }
    const others = counter.interior - (frontier.groupOf(square) < 0 ? 1 : 0);
    return weight * ((mines === 0 ? 1 : 0) - chanceOfNoMine(interiorNeighbours, others, minesInInterior));
  }

  private mineAt({ knowledge }: Counter, square: number): number {
    return this.mined[knowledge.indexOf(square)];
  }
}
