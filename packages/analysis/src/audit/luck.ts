import { type Deal, type Layout, neighbours } from "@sweeplab/core";
import { type Counter, firstOf, UNDECIDED, withoutFirst } from "@sweeplab/inference";
import { WalledPairs } from "./walled-pairs.js";

/** How many numbers tell of a game's luck. Run files hold their sums, so any change to them needs a new version. */
export const LUCK_TERMS = 10;
const [OPENINGS, WALLED_PAIRS] = [LUCK_TERMS - 2, LUCK_TERMS - 1];

/** The chance that some squares are all safe, among `squares` that hold `mines` at random. */
function chanceOfNoMine(some: number, squares: number, mines: number): number {
  let chance = 1;
  for (let at = 0; at < some; at++) chance *= Math.max(0, squares - mines - at) / (squares - at);
  return chance;
}

/** Halved for each component that is one 50/50, apart from the one of the square being guessed. */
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

/**
 * Measures a game's luck in several terms. Each is what happened less what was to be expected, times a weight that
 * was fixed before the click. So over the layouts of a deal each has a mean of exactly zero, whatever the solver does,
 * and any sum of them can be taken off a win rate. Unlike the referee this reads the layout, to see what happened.
 */
export class Luck {
  terms: number[] = [];
  private readonly deal: Deal;
  private readonly walledPairs: WalledPairs;
  private readonly aroundStart: readonly number[];
  private mined: Uint8Array = new Uint8Array();

  constructor(deal: Deal) {
    this.deal = deal;
    this.walledPairs = new WalledPairs(deal);
    this.aroundStart = neighbours(deal.board, ...deal.start).map(
      ([row, col]) => row * deal.board.width + col,
    );
  }

  /** Begins a game, with the luck of its layout and its start square. */
  newGame({ width, mines, mined }: Layout): void {
    const { firstClick, start } = this.deal;
    this.mined = mined;
    this.terms = new Array<number>(LUCK_TERMS).fill(0);
    this.terms[WALLED_PAIRS] = this.walledPairs.excessIn(mined);
    const mine = mined[start[0] * width + start[1]];
    if (firstClick === "any") this.addSurvival(mines / mined.length - mine, mines / mined.length, 1, 1, 0);
    if (firstClick === "opening" || mine === 1) return;
    const chance = chanceOfNoMine(this.aroundStart.length, mined.length - 1, mines);
    this.terms[OPENINGS] =
      chance * (Number(this.aroundStart.every((square) => mined[square] === 0)) - chance);
  }

  /** Adds the luck of a guess on an undecided square, from an exact count. */
  addGuess(counter: Counter, square: number): void {
    const { minesLeft, undecidedCount } = counter.knowledge;
    const mine = this.mineAt(counter, square);
    const left = undecidedCount / this.mined.length;
    const fifties = chanceOfFiftyFifties(counter, square);
    this.addSurvival(
      counter.riskAt(square) - mine,
      minesLeft / undecidedCount,
      left,
      fifties,
      1 / counter.total.layouts,
    );
    if (mine === 0) this.terms[OPENINGS] += left * this.openingLuck(counter, square);
  }

  /**
   * Surviving is worth the chance to win afterwards. That differs from solver to solver, so each run fits it as a
   * weighted sum of these features. They were picked one by one for the noise that each took away, on tuning seeds.
   */
  private addSurvival(luck: number, density: number, left: number, fifties: number, perLayout: number): void {
    const { terms } = this;
    const squared = left * left;
    terms[0] += luck;
    terms[1] += luck * density;
    terms[2] += luck * Math.sqrt(left);
    terms[3] += luck * squared * squared * squared * squared;
    terms[4] += luck * perLayout;
    terms[5] += luck * fifties;
    terms[6] += luck * fifties * density;
    terms[7] += luck * fifties * Math.sqrt(Math.sqrt(perLayout));
  }

  /** Whether a safe square's neighbours in the interior are safe too, weighted by its chance of showing no new mine. */
  private openingLuck(counter: Counter, square: number): number {
    const { knowledge, frontier } = counter;
    let [inner, mines, weight] = [0, 0, 1];
    for (let rest = knowledge.undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      const near = square + knowledge.offsets[firstOf(rest)];
      weight *= 1 - counter.riskAt(near);
      if (frontier.groupOf(near) >= 0) continue;
      inner++;
      mines += this.mineAt(counter, near);
    }
    if (inner === 0) return 0;
    // However many mines the interior holds, all its squares are alike.
    let inInterior = knowledge.minesLeft;
    for (let at = 0; at < frontier.squareCount; at++) {
      if (knowledge.state[frontier.squares[at]] === UNDECIDED)
        inInterior -= this.mineAt(counter, frontier.squares[at]);
    }
    const others = counter.interior - (frontier.groupOf(square) < 0 ? 1 : 0);
    return weight * ((mines === 0 ? 1 : 0) - chanceOfNoMine(inner, others, inInterior));
  }

  private mineAt({ knowledge }: Counter, square: number): number {
    return this.mined[knowledge.rowOf(square) * knowledge.width + knowledge.colOf(square)];
  }
}
