// Loopy belief propagation, which estimates the risks in a component that is too large to count.
//
// Each square has odds on being a mine, which start from the board's density. Each clue in turn sends each of its
// squares a *message*: how many times likelier the clue is to be met if that square is a mine than if it is safe, with
// its other squares taken to be independent. A square's odds are the starting odds times all its messages.
//
// Take a 1 with three squares, at a density of 1/5, which is odds of 1/4. If one square is a mine, the other two must
// both be safe, with a chance of 16/25. If it is safe, just one of them must be a mine, with a chance of 8/25. So the
// message is 2, the odds become 1/2, and the risk is 1/3. That is exact, as it is wherever clues form no loop.
import { clamp, firstOf, withoutFirst } from "@sweeplab/core";
import type { Knowledge } from "../deduce/knowledge.js";

/** Beliefs settle within about this many rounds. A huge frontier gets fewer, so that the work stays bounded. */
const MOST_ROUNDS = 24;
const MOST_CLUE_VISITS = 500_000;

/** No clue may move a square's odds further than this, so an estimate never reaches a certainty. */
const STRONGEST_MESSAGE = 50;

/** The starting density is kept this far from 0 and 1, for the same reason. */
const LEAST_DENSITY = 0.01;

export class BeliefPropagation {
  /** By square, the odds on a mine. Only those around the clues of the last run mean anything. */
  readonly odds: Float64Array = new Float64Array(this.knowledge.state.length);
  /** For the clue at hand, by direction: each square's risk by all the messages but this clue's own. */
  private readonly chances = new Float64Array(8);
  /** The chance of each number of mines among some of those squares. */
  private readonly totals = new Float64Array(9);

  constructor(private readonly knowledge: Knowledge) {}

  run(clues: readonly number[], density: number): void {
    const offsets = this.knowledge.offsets;
    const prior = clamp(density, LEAST_DENSITY, 1 - LEAST_DENSITY);
    for (const clue of clues) for (const offset of offsets) this.odds[clue + offset] = prior / (1 - prior);
    const messages = new Float64Array(8 * clues.length).fill(1);
    const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_CLUE_VISITS / clues.length));
    for (let round = 0; round < rounds; round++) {
      for (let i = 0; i < clues.length; i++) this.update(clues[i], messages, 8 * i);
    }
  }

  /** Sends a clue's messages anew. They lie in `messages` from `first` on, by direction. */
  private update(clue: number, messages: Float64Array, first: number): void {
    const { odds, chances, totals } = this;
    const { undecided, need, offsets } = this.knowledge;
    for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstOf(rest);
      const byOthers = odds[clue + offsets[direction]] / messages[first + direction];
      chances[direction] = byOthers / (1 + byOthers);
    }
    for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstOf(rest);
      this.addUp(undecided[clue] ^ (1 << direction), need[clue]);
      const ratio = (totals[need[clue] - 1] + Number.MIN_VALUE) / (totals[need[clue]] + Number.MIN_VALUE);
      const wanted = clamp(ratio, 1 / STRONGEST_MESSAGE, STRONGEST_MESSAGE);
      // Damping: going only half way to the new message keeps beliefs from swinging around a loop of clues.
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
