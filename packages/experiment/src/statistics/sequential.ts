// A sequential test: the beta-binomial mixture test of Robbins (1970). A run may look at it after every batch, and stop
// as soon as it decides.
//
// An ordinary p-value may be looked at only once, since among many looks one will fall below 0.05 by luck. So think of
// a gambler who starts with 1, and bets on who will win each game that only one solver wins, by what those games have
// shown so far. Between equal solvers every bet is fair, and by Ville's inequality the chance that the gambler ever has
// 20 is at most 1 in 20, however long the run. So one over the gambler's fortune is a p-value that holds at any stop.
//
// For example, after 30 lone wins against none the fortune is about 28, and the p-value 0.036.

import { ALPHA } from "@sweeplab/core/intervals";
import { logChance } from "./fair-coin.js";
import { sequentialZ } from "./normal.js";
import { type PairedCounts, type PairedDifference, pairedDifference } from "./paired.js";

/**
 * The prior is as if each solver had already won this many games alone. Any number is valid. This one
 * expects B's share of those games to be 50% ± 5, which suits close solvers, and still decides a
 * one-sided contest within 30 of them.
 */
const PRIOR_WINS = 50;

/** With fewer lone wins than this the test cannot stop a run, so the interval need not widen further. */
const FEWEST_TO_DECIDE = 29;

/** The log density at 1/2 of B's share, after these lone wins on top of a uniform prior. */
function logDensityAtHalf(onlyA: number, onlyB: number): number {
  return Math.log(onlyA + onlyB + 1) + logChance(onlyA, onlyB);
}

/**
 * The gambler's fortune is
 *
 *     2^(onlyA + onlyB) B(onlyA + k, onlyB + k) / B(k, k),    k = PRIOR_WINS + 1
 *
 * where B is the beta function. That equals the prior density of B's share at 1/2, over the posterior one.
 * The p-value is larger than that of `pairedDifference`, which is the price of being free to stop.
 */
export function sequentialPValue({ onlyA, onlyB }: PairedCounts): number {
  const prior = logDensityAtHalf(PRIOR_WINS, PRIOR_WINS);
  const posterior = logDensityAtHalf(onlyA + PRIOR_WINS, onlyB + PRIOR_WINS);
  return Math.min(1, Math.exp(posterior - prior));
}

/**
 * B's win rate minus A's in a run that may stop early. Such a run tends to stop when luck has widened the lead, so an ordinary
 * interval would often lie wholly beyond the truth. This one is as much wider as the test is stricter: a confidence sequence.
 */
export function sequentialDifference(counts: PairedCounts): PairedDifference {
  const loneWins = Math.max(counts.onlyA + counts.onlyB, FEWEST_TO_DECIDE);
  // A beta prior of k wins each has the variance of 2k + 1 games.
  const z = sequentialZ(loneWins / (loneWins + 2 * (PRIOR_WINS + 1) + 1));
  return { ...pairedDifference(counts, z), pValue: sequentialPValue(counts) };
}

/** Whether a run may stop. The pairs under test share the 5% equally (Bonferroni). */
export function isDecided(pValue: number, comparisons = 1): boolean {
  return pValue <= ALPHA / comparisons;
}
