// A look-ahead of two moves. The safest square is often not the best guess, since one that is a little riskier may be
// likelier to prove another square safe, and so spare the next guess.
//
// 1. A quick score picks a few *candidates* out of all the squares. See shortlist.ts.
// 2. A what-if on each candidate finds what its numbers would lead to, which is its *outlook*. See forecaster.ts.
// 3. The *two-move score* is about the chance of surviving this guess and the next. Say that a square has a risk of
//    0.10, and that a guess at 0.20 must follow it: it scores 0.90 x 0.80 = 0.72. Another has a risk of 0.12, but half
//    the time its number proves a square safe, and the next move is free: it scores 0.88 x 0.90 = 0.79, and is chosen.
// 4. The model's network adds a correction, from features of the position and the outlook. See features.ts.
import { assert } from "@sweeplab/core/assert";
import type { Counter, Reasoner } from "@sweeplab/inference";
import { LOOKAHEAD_FEATURES, POSITION_FEATURES } from "../../model/feature-names.js";
import { Network } from "../../model/network.js";
import type { SolverOptions } from "../../options.js";
import { LookaheadFeatures } from "./features.js";
import { Forecaster } from "./forecaster.js";
import type { Outlook } from "./outlook.js";
import { type Candidate, type ListLimits, Shortlist } from "./shortlist.js";

// These three follow David Hill's solver. The learned score corrects them, so they need no options of their own.
/** How much the second-best guess to come counts beside the best. */
const SECOND_BEST = 0.2;
/** How much of a square's sunk risk is discounted: see threats.ts. */
const SUNK_DISCOUNT = 0.9;
/** Taken off the score of a dead square, so that it goes last. */
const DEAD_PENALTY = 0.5;

export function twoMoveScore({ risk, sunkRisk }: Candidate, outlook: Outlook): number {
  // Where just one square is cleared, opening it is the best next move, so the best guess is the second-best move.
  const secondRisk = outlook.secondRisk + outlook.riskAfterOne;
  const riskToCome = (1 - SECOND_BEST) * outlook.nextRisk + SECOND_BEST * secondRisk;
  return (1 - risk + SUNK_DISCOUNT * sunkRisk) * (1 - riskToCome);
}

export class Lookahead {
  readonly features: LookaheadFeatures;
  readonly forecaster: Forecaster;
  private readonly shortlist: Shortlist;
  private readonly network: Network;
  private readonly counter: Counter;

  constructor(
    reasoner: Reasoner,
    private readonly options: SolverOptions,
  ) {
    this.counter = reasoner.counter;
    this.features = new LookaheadFeatures(this.counter);
    this.forecaster = new Forecaster(reasoner, options.dead);
    this.shortlist = new Shortlist(this.counter, options);
    this.network = new Network(LOOKAHEAD_FEATURES.length, options.model.lookahead);
  }

  /**
   * The shortlist's candidates, best first. A lone one needs no score to be chosen, and gets one only if `scoresLone`.
   */
  rank(scoresLone: boolean, limits: ListLimits = this.options): Candidate[] {
    const candidates = this.shortlist.bestSquares(limits);
    return candidates.length === 1 && !scoresLone ? candidates : this.scoreAndSort(candidates);
  }

  /** The same for every square that may be safe. */
  rankAll(): Candidate[] {
    return this.scoreAndSort(this.shortlist.everySquare());
  }

  private scoreAndSort(candidates: Candidate[]): Candidate[] {
    const { options } = this;
    assert(() => this.counter.isExactAndCurrent, "a look-ahead needs an exact count of this position");
    if (options.learned) {
      this.features.describePosition();
      this.network.fixInputs(this.features.values, POSITION_FEATURES.length);
    }
    for (const candidate of candidates) {
      candidate.outlook = this.forecaster.forecast(candidate.square, options.learned);
      candidate.score = this.score(candidate);
    }
    return candidates.sort((a, b) => b.score - a.score);
  }

  private score(candidate: Candidate): number {
    const { outlook, risk } = candidate;
    // Without a what-if, the next guess is taken to be as risky as this one.
    if (outlook === null) return (1 - risk) * (1 - risk);
    let score = twoMoveScore(candidate, outlook);
    if (this.options.learned) {
      this.features.describeGuess(candidate, outlook);
      score += this.network.evaluate(this.features.values);
    }
    return this.options.dead && outlook.numbers === 1 ? score - DEAD_PENALTY : score;
  }
}
