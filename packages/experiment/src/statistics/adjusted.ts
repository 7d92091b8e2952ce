// Control variates: a mean with less noise, from terms whose own means are known to be zero.
//
// A solver that survives a 50/50 was lucky by +0.5, and one that dies on it by -0.5. Over many games that luck averages
// zero, so any multiple of it can be taken off each game's 1 or 0 without moving the mean. If a game is nothing but one
// 50/50, then a win is 1 - 0.5 and a loss is 0 + 0.5: every game gives 0.5, and the noise is gone. A real game has
// several luck terms, and least squares finds how much of each to take off. That needs only the sums in moments.ts.

import type { Interval } from "@sweeplab/core/intervals";
import { Z_95 } from "@sweeplab/core/intervals";
import { type Moments, spreadOf } from "./moments.js";
import { sequentialZ, twoSidedNormalTail } from "./normal.js";

export interface Estimate {
  readonly value: number;
  /** Its standard error. */
  readonly error: number;
  readonly games: number;
}

/** A term that varies less than this, beyond what the others explain, may vary only by its rounding. */
const LEAST_VARIANCE = 1e-5;

/**
 * The mixture's prior is as wide as this many games would leave the estimate. Any number is valid. This one decides
 * soonest between a few thousand and a few hundred thousand games.
 */
const PRIOR_GAMES = 1000;

/**
 * The mean of the first value where all the others have their true mean of zero, by least squares. Fitting the weights
 * to the same games biases it by about one game in all, which is nothing beside its error.
 */
export function adjustedMean(moments: Moments): Estimate {
  const { count, means, products } = spreadOf(moments);
  let fitted = 0;
  // How much of one game's variance reaches the estimate. Each weight that is fitted adds a little.
  let leverage = 1 / count;
  // Gaussian elimination: each term in turn is taken out of the first value and of the terms that are left.
  for (let term = means.length - 1; term > 0; term--) {
    const pivot = products[term][term];
    if (pivot < LEAST_VARIANCE * count) continue;
    fitted++;
    leverage += (means[term] * means[term]) / pivot;
    for (let row = 0; row < term; row++) {
      const weight = products[row][term] / pivot;
      means[row] -= weight * means[term];
      for (let col = 0; col < term; col++) products[row][col] -= weight * products[term][col];
    }
  }
  // One game more, wholly unexplained, stands for those too rare to have been seen.
  const variance = (Math.max(products[0][0], 0) + 1) / (count - fitted - 1);
  return { value: means[0], error: Math.sqrt(variance * leverage), games: count };
}

/** The estimate and its 95% interval, kept between `least` and 1. */
export function bounded(
  { value, error }: Estimate,
  least: number,
  z: number = Z_95,
): readonly [value: number, interval: Interval] {
  const keep = (end: number): number => Math.min(1, Math.max(least, end));
  return [keep(value), [keep(value - z * error), keep(value + z * error)]];
}

/** Two-sided, against a true value of zero. */
export function normalPValue({ value, error }: Estimate): number {
  return twoSidedNormalTail(value / error);
}

/**
 * The same, valid wherever the run stops: the normal mixture test of Robbins (1970), with the variance that was seen.
 * With n games, k = PRIOR_GAMES and z the estimate in standard errors, it is one over the evidence
 *
 *     E = √(k / (n + k)) exp(z² n / (2 (n + k)))
 */
export function sequentialPValue({ value, error, games }: Estimate): number {
  const share = games / (games + PRIOR_GAMES);
  return Math.min(1, Math.exp((-share * (value / error) ** 2) / 2) / Math.sqrt(1 - share));
}

/** The z of the interval that goes with that test. */
export function sequentialZOf({ games }: Estimate): number {
  return sequentialZ(games / (games + PRIOR_GAMES));
}
