import { firstOf, withoutFirst } from "../deduce/directions.js";
import type { Counter } from "./counter.js";

/** The prices of a component that fills an Expert board settle within this many rounds. A huge frontier gets fewer. */
const MOST_ROUNDS = 1000;
const LEAST_ROUNDS = 20;
const MOST_GROUP_VISITS = 4_000_000;

/** A bound is worked out from prices that are whole multiples of one over this, so that no sum is rounded. */
const GRAIN = 2 ** 16;

/**
 * Bounds the mines in groups that are too entangled to count. Give each clue any price, and let a mine earn the prices
 * of its clues. Every layout earns the same, the sum of price times need. So it has at least that many mines, less all
 * that squares could earn above 1. Any prices give a true bound, and the best give that of the linear program in which
 * a square may hold part of a mine. They are sought by Chambolle and Pock's primal-dual steps.
 */
export class Relaxation {
  private readonly rounds: number;
  private readonly sizes: number[] = [];
  /** The clues of group `g` are those in `links` from `linkStart[g]` to `linkStart[g + 1]`. */
  private readonly links: number[] = [];
  private readonly linkStart: number[] = [0];
  private readonly needs: number[] = [];
  /** How many squares each clue has. */
  private readonly rooms: number[] = [];

  /** No clue of these groups may touch another group. */
  constructor({ knowledge, frontier }: Counter, groups: readonly number[]) {
    const numbers = new Int32Array(groups.length > 0 ? knowledge.state.length : 0);
    for (const group of groups) {
      for (let rest = frontier.groupClues[group]; rest !== 0; rest = withoutFirst(rest)) {
        const clue = frontier.firstSquareOf(group) + knowledge.offsets[firstOf(rest)];
        if (numbers[clue] === 0) {
          numbers[clue] = this.needs.push(knowledge.need[clue]);
          this.rooms.push(0);
        }
        this.links.push(numbers[clue] - 1);
        this.rooms[numbers[clue] - 1] += frontier.sizeOf(group);
      }
      this.sizes.push(frontier.sizeOf(group));
      this.linkStart.push(this.links.length);
    }
    this.rounds = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, MOST_GROUP_VISITS / groups.length));
  }

  /** No layout of the groups has fewer mines than `fewest` or more than `most`. If those cross, there is no layout. */
  bounds(): { fewest: number; most: number } {
    const squares = this.sizes.reduce((sum, size) => sum + size, 0);
    return { fewest: Math.max(0, this.leastCost(1)), most: Math.min(squares, 0 - this.leastCost(-1)) };
  }

  /** A cost that no layout is under, where each mine costs so much. */
  private leastCost(cost: number): number {
    const { sizes, links, linkStart, needs, rooms } = this;
    const prices = new Float64Array(needs.length);
    const laid = new Float64Array(needs.length);
    const shares = new Float64Array(sizes.length);
    for (let round = 0; round < this.rounds; round++) {
      for (let group = 0; group < sizes.length; group++) {
        const first = linkStart[group];
        const end = linkStart[group + 1];
        let gain = -cost;
        for (let link = first; link < end; link++) gain += prices[links[link]];
        const share = Math.min(1, Math.max(0, shares[group] + gain / (end - first)));
        const ahead = sizes[group] * (2 * share - shares[group]);
        for (let link = first; link < end; link++) laid[links[link]] += ahead;
        shares[group] = share;
      }
      for (let clue = 0; clue < needs.length; clue++) {
        prices[clue] += (needs[clue] - laid[clue]) / rooms[clue];
        laid[clue] = 0;
      }
    }
    return this.boundAt(
      prices.map((price) => Math.round(price * GRAIN)),
      cost * GRAIN,
    );
  }

  private boundAt(prices: Float64Array, cost: number): number {
    const { sizes, links, linkStart, needs } = this;
    let bound = needs.reduce((sum, need, clue) => sum + need * prices[clue], 0);
    for (let group = 0; group < sizes.length; group++) {
      let gain = -cost;
      for (let link = linkStart[group]; link < linkStart[group + 1]; link++) gain += prices[links[link]];
      bound -= sizes[group] * Math.max(0, gain);
    }
    return Math.ceil(bound / GRAIN);
  }
}
