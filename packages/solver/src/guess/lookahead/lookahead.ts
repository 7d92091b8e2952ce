import type { Counter, Reasoner } from "@sweeplab/inference";
import { LOOKAHEAD_FEATURES, POSITION_FEATURES } from "../../model/feature-names.js";
import { Network } from "../../model/network.js";
import type { SolverOptions } from "../../options.js";
import { FiftyFifties } from "../fifty-fifties.js";
import { Features } from "./features.js";
import { Forecaster } from "./forecaster.js";
import type { Outlook } from "./outlook.js";
import { type Candidate, Shortlist } from "./shortlist.js";

// These three follow David Hill's solver. The learned score corrects them, so they need no options of their own.
/** How much the second-best guess to come counts beside the best. */
const SECOND_BEST = 0.2;
/** How much of the risk that a 50/50 would take anyway is given back. */
const REFUND = 0.9;
/** A guess that tells nothing goes last. */
const DEAD_SCORE = 0.5;

/** The chance of surviving this guess and the next. */
export function twoMoveScore({ risk, asMember, asWall }: Candidate, outlook: Outlook): number {
  const riskToCome =
    (1 - SECOND_BEST) * outlook.nextRisk + SECOND_BEST * (outlook.secondRisk + outlook.riskAfterOne);
  return (1 - risk + REFUND * Math.min(risk, asMember + asWall)) * (1 - riskToCome);
}

/** Scores guesses by what they lead to. */
export class Lookahead {
  readonly features: Features;
  private readonly network: Network;
  private readonly counter: Counter;
  private readonly fiftyFifties: FiftyFifties;
  readonly forecaster: Forecaster;
  private readonly shortlist: Shortlist;
  private readonly options: SolverOptions;

  constructor(reasoner: Reasoner, options: SolverOptions) {
    const { counter } = reasoner;
    this.counter = counter;
    this.network = new Network(LOOKAHEAD_FEATURES.length, options.model.lookahead);
    this.fiftyFifties = new FiftyFifties(counter);
    this.options = options;
    this.features = new Features(counter);
    this.forecaster = new Forecaster(reasoner, options.dead);
    this.shortlist = new Shortlist(counter, this.fiftyFifties, this.forecaster, options.model);
  }

  /** The guesses worth a look, best first. A lone candidate is scored only if `always`. The count must be exact. */
  rank(always: boolean): Candidate[] {
    const { options } = this;
    if (options.threats) this.fiftyFifties.weighThreats();
    const candidates = this.shortlist.make(options.candidates, options.margin);
    return candidates.length === 1 && !always ? candidates : this.inOrder(candidates);
  }

  /** The same for every square that may be safe. */
  rankAll(): Candidate[] {
    if (this.options.threats) this.fiftyFifties.weighThreats();
    return this.inOrder(this.shortlist.everySquare());
  }

  private inOrder(candidates: Candidate[]): Candidate[] {
    const { options } = this;
    this.forecaster.prepare();
    if (options.learned) {
      this.features.describePosition(this.counter.lowestRisk());
      this.network.hold(this.features.values, POSITION_FEATURES.length);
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
    return this.options.dead && outlook.numbers === 1 ? score - DEAD_SCORE : score;
  }
}
