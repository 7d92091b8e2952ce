import { firstOf, offHeap, withoutFirst } from "@sweeplab/core";
import { type Counter, sizeOf } from "@sweeplab/inference";
import { placesOf, QUICK_FEATURES } from "../../model/feature-names.js";
import type { Model } from "../../model/model.js";
import { weightedSum } from "../../model/network.js";

const AT = placesOf(QUICK_FEATURES);

/** A square's neighbours all but never add more than this to its quick score. */
const MOST_FROM_NEIGHBOURS = 0.06;

/** A risky square that proves safe tells more, so the score falls ever more slowly, up to an even bet. */
function squared(risk: number): number {
  return Math.min(risk * risk, 0.25);
}

/**
 * A linear model that predicts the look-ahead's score from a square's neighbours alone,
 * at a small part of a what-if's cost.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class QuickScore {
  /** The features of the last square scored. */
  readonly values: Float64Array = offHeap(new Float64Array(QUICK_FEATURES.length));
  private readonly weights: Float64Array;

  constructor(
    private readonly counter: Counter,
    model: Model,
  ) {
    this.weights = offHeap(model.quickScore.slice());
  }

  /** The most that a square can score, whatever its neighbours. */
  upperBound(risk: number, sunkRisk: number): number {
    const { weights } = this;
    const own =
      weights[AT.risk] * risk + weights[AT.refund] * sunkRisk + weights[AT.riskSquared] * squared(risk);
    return own + MOST_FROM_NEIGHBOURS;
  }

  /** Only its difference from another square's means anything. */
  readonly at = (square: number, risk: number, sunkRisk: number): number => {
    const { counter, values } = this;
    const { knowledge, frontier, total } = counter;
    const { risks } = counter.paths;
    const neighbours = knowledge.undecided[square];
    let inInterior = 0;
    let variance = 0;
    for (let rest = neighbours; rest !== 0; rest = withoutFirst(rest)) {
      const neighbour = square + knowledge.offsets[firstOf(rest)];
      const group = frontier.groupOf(neighbour);
      if (group < 0) inInterior++;
      else variance += risks[group] * (1 - risks[group]);
    }
    variance += inInterior * total.interiorRisk * (1 - total.interiorRisk);
    // A clue that needs most of its other squares is close to proving them all mines.
    const clues = knowledge.cluesAround(square);
    let tightness = 0;
    for (let rest = clues; rest !== 0; rest = withoutFirst(rest)) {
      const clue = square + knowledge.offsets[firstOf(rest)];
      const otherSquares = Math.max(sizeOf(knowledge.undecided[clue]) - 1, 1);
      tightness = Math.max(tightness, knowledge.need[clue] / otherSquares);
    }
    values[AT.risk] = risk;
    values[AT.refund] = sunkRisk;
    values[AT.fresh] = inInterior;
    values[AT.doubt] = variance;
    values[AT.clues] = sizeOf(clues);
    values[AT.isAllFresh] = inInterior === sizeOf(neighbours) ? 1 : 0;
    values[AT.riskSquared] = squared(risk);
    values[AT.tightness] = tightness;
    return weightedSum(this.weights, values);
  };
}
