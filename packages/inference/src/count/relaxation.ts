// Lagrangian relaxation, which bounds how many mines a component can hold without counting it.
//
// Give each clue any number as its *multiplier*, and each square the sum of its clues' multipliers as its weight. In
// every layout that fits, the mines weigh the same in all: the sum of multiplier times need. If no square weighs more
// than 1, there must be at least that many mines. A square that weighs more lowers the bound by its excess.
//
//     a 1 b 1 c        With 1/2 for each clue, `a` and `c` weigh 1/2 and `b` weighs 1. So there is at least 1 mine.
//
// Any multipliers give a true bound. The best give that of the linear program in which a square may hold part of a
// mine, and they are sought by Chambolle and Pock's primal-dual method. The most mines are bounded in the same way,
// with each mine counted as -1.
import { firstOf, withoutFirst } from "@sweeplab/core";
import type { Counter } from "./counter.js";

/**
 * The multipliers of a component that fills an Expert board settle within this many rounds. A huge frontier gets fewer.
 */
const MOST_ROUNDS = 1000;
const LEAST_ROUNDS = 20;
const MOST_GROUP_VISITS = 4_000_000;

/** A bound is worked out from multipliers that are whole multiples of one over this, so that no sum is rounded. */
const GRAIN = 2 ** 16;

/** Bounds the mines in groups that are too entangled to count. */
export class Relaxation {
  private readonly rounds: number;
  /** How many squares each group has. Groups and clues are numbered from 0 here. */
  private readonly sizes: number[] = [];
  /** The clues of group `g` are those in `clues` from `clueStart[g]` to `clueStart[g + 1]`. */
  private readonly clues: number[] = [];
  private readonly clueStart: number[] = [0];
  private readonly needs: number[] = [];
  /** How many squares each clue has. */
  private readonly squareCounts: number[] = [];

  /** No clue of these groups may touch another group. */
  constructor({ knowledge, frontier }: Counter, groups: readonly number[]) {
    // By square, one more than a clue's number here.
    const numbers = new Int32Array(groups.length > 0 ? knowledge.state.length : 0);
    for (const group of groups) {
      for (let rest = frontier.groupClues[group]; rest !== 0; rest = withoutFirst(rest)) {
        const clue = frontier.firstSquareOf(group) + knowledge.offsets[firstOf(rest)];
        if (numbers[clue] === 0) {
          numbers[clue] = this.needs.push(knowledge.need[clue]);
          this.squareCounts.push(0);
        }
        this.clues.push(numbers[clue] - 1);
        this.squareCounts[numbers[clue] - 1] += frontier.sizeOf(group);
      }
      this.sizes.push(frontier.sizeOf(group));
      this.clueStart.push(this.clues.length);
    }
    this.rounds = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, MOST_GROUP_VISITS / groups.length));
  }

  /** No layout of the groups has fewer mines than `fewest` or more than `most`. If those cross, there is no layout. */
  bounds(): { fewest: number; most: number } {
    const squares = this.sizes.reduce((sum, size) => sum + size, 0);
    return { fewest: Math.max(0, this.leastCost(1)), most: Math.min(squares, 0 - this.leastCost(-1)) };
  }

  /**
   * A cost that no layout is under, where each mine costs so much.
   * Each round moves the mines, and then the multipliers.
   */
  private leastCost(cost: number): number {
    const { sizes, clues, clueStart, needs, squareCounts } = this;
    const multipliers = new Float64Array(needs.length);
    const laid = new Float64Array(needs.length);
    // How full of mines each group is, from 0 to 1.
    const shares = new Float64Array(sizes.length);
    for (let round = 0; round < this.rounds; round++) {
      for (let group = 0; group < sizes.length; group++) {
        const first = clueStart[group];
        const end = clueStart[group + 1];
        let gain = -cost;
        for (let at = first; at < end; at++) gain += multipliers[clues[at]];
        const share = Math.min(1, Math.max(0, shares[group] + gain / (end - first)));
        // The multipliers are moved by where the shares are heading, which is what makes the method converge.
        const ahead = sizes[group] * (2 * share - shares[group]);
        for (let at = first; at < end; at++) laid[clues[at]] += ahead;
        shares[group] = share;
      }
      for (let clue = 0; clue < needs.length; clue++) {
        multipliers[clue] += (needs[clue] - laid[clue]) / squareCounts[clue];
        laid[clue] = 0;
      }
    }
    return this.boundAt(
      multipliers.map((multiplier) => Math.round(multiplier * GRAIN)),
      cost * GRAIN,
    );
  }

  /** The bound that some multipliers prove. They and the cost are in units of one over `GRAIN`. */
  private boundAt(multipliers: Float64Array, cost: number): number {
    const { sizes, clues, clueStart, needs } = this;
    let bound = needs.reduce((sum, need, clue) => sum + need * multipliers[clue], 0);
    for (let group = 0; group < sizes.length; group++) {
      let gain = -cost;
      for (let at = clueStart[group]; at < clueStart[group + 1]; at++) gain += multipliers[clues[at]];
      bound -= sizes[group] * Math.max(0, gain);
    }
    return Math.ceil(bound / GRAIN);
  }
}
