import { firstOf, withoutFirst } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";

/** Beliefs settle within about this many rounds. A huge frontier gets fewer, so that the work stays bounded. */
const MOST_ROUNDS = 24;
const MOST_CLUE_VISITS = 500_000;

/** No clue may move a square's odds further than this, so an estimate never reaches a certainty. */
const STRONGEST_MESSAGE = 50;

/**
 * Estimates the odds on squares that are too entangled to count, by belief propagation. Each clue in turn tells
 * each of its squares how much likelier a mine there makes the clue, given what the other clues have said.
 */
export class Beliefs {
  /** The odds on a mine, for the squares around the last clues. */
  readonly odds: Float64Array;
  private readonly knowledge: Knowledge;
  private readonly chances = new Float64Array(8);
  private readonly totals = new Float64Array(9);

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.odds = new Float64Array(knowledge.state.length);
  }

  settle(clues: readonly number[], density: number): void {
    const offsets = this.knowledge.offsets;
    const prior = Math.min(Math.max(density, 0.01), 0.99);
    for (const clue of clues) for (const offset of offsets) this.odds[clue + offset] = prior / (1 - prior);
    const messages = new Float64Array(8 * clues.length).fill(1);
    const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_CLUE_VISITS / clues.length));
    for (let round = 0; round < rounds; round++) {
      for (let i = 0; i < clues.length; i++) this.update(clues[i], messages, 8 * i);
    }
  }

  private update(clue: number, messages: Float64Array, first: number): void {
    const { odds, chances, totals } = this;
    const { undecided, need, offsets } = this.knowledge;
    for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstOf(rest);
      const unheard = odds[clue + offsets[direction]] / messages[first + direction];
      chances[direction] = unheard / (1 + unheard);
    }
    for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstOf(rest);
      this.addUp(undecided[clue] ^ (1 << direction), need[clue]);
      const ratio = (totals[need[clue] - 1] + Number.MIN_VALUE) / (totals[need[clue]] + Number.MIN_VALUE);
      const wanted = Math.min(Math.max(ratio, 1 / STRONGEST_MESSAGE), STRONGEST_MESSAGE);
      // Going half way keeps beliefs from swinging around a loop of clues.
      const change = Math.sqrt(wanted / messages[first + direction]);
      messages[first + direction] *= change;
      odds[clue + offsets[direction]] *= change;
    }
  }

  /** Sets `totals` to the chance of each number of mines in a set, up to `most`. */
  private addUp(set: number, most: number): void {
    const totals = this.totals.fill(0);
    totals[0] = 1;
    for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
      const chance = this.chances[firstOf(rest)];
      for (let m = most; m > 0; m--) totals[m] = totals[m] * (1 - chance) + totals[m - 1] * chance;
      totals[0] *= 1 - chance;
    }
  }
}
