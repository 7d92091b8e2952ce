import { type Counter, firstOf, sizeOf, withoutFirst } from "@sweeplab/inference";
import { placesOf, QUICK_FEATURES } from "../../model/feature-names.js";
import type { Model } from "../../model/model.js";
import { weightedSum } from "../../model/network.js";

const AT = placesOf(QUICK_FEATURES);

/** A square's neighbours all but never add more than this to its quick score. */
const MOST_FROM_NEIGHBOURS = 0.06;

/** Predicts the look-ahead's score from a square's neighbours alone, at a small part of a what-if's cost. */
export class QuickScore {
  /** The features of the last square scored. */
  readonly values: Float64Array = new Float64Array(QUICK_FEATURES.length);
  /** How many of that square's neighbours are interior squares. The fewer, the more its number says about each. */
  fresh = 0;
  private readonly counter: Counter;
  private readonly weights: Float64Array;

  constructor(counter: Counter, model: Model) {
    this.counter = counter;
    this.weights = model.quickScore;
  }

  /** The most that a square can score, whatever its neighbours. `refund` is the risk that a 50/50 would take anyway. */
  ceiling(risk: number, refund: number): number {
    return this.weights[AT.risk] * risk + this.weights[AT.refund] * refund + MOST_FROM_NEIGHBOURS;
  }

  /** Only its difference from another square's means anything. */
  at(square: number, risk: number, refund: number): number {
    const { counter, values } = this;
    const { knowledge, frontier } = counter;
    const neighbours = knowledge.undecided[square];
    let fresh = 0;
    let doubt = 0;
    for (let rest = neighbours; rest !== 0; rest = withoutFirst(rest)) {
      const neighbour = square + knowledge.offsets[firstOf(rest)];
      const itsRisk = counter.riskAt(neighbour);
      if (frontier.groupOf(neighbour) < 0) fresh++;
      doubt += itsRisk * (1 - itsRisk);
    }
    this.fresh = fresh;
    values[AT.risk] = risk;
    values[AT.refund] = refund;
    values[AT.fresh] = fresh;
    values[AT.doubt] = doubt;
    values[AT.clues] = sizeOf(knowledge.cluesAround(square));
    values[AT.isAllFresh] = fresh === sizeOf(neighbours) ? 1 : 0;
    return weightedSum(this.weights, values);
  }
}
