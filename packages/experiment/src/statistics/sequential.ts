import { logChance } from "./fair-coin.js";
import type { PairedCounts } from "./paired.js";
import { ALPHA } from "./wilson.js";

/**
 * The prior is as if each solver had already won this many games alone. Any number is valid. This one
 * expects B's share of those games to be 50% ± 5, which suits close solvers, and still decides a
 * one-sided contest within 30 of them.
 */
const PRIOR_WINS = 50;

/** The log density at 1/2 of B's share, after these lone wins on top of a uniform prior. */
function logDensityAtHalf(onlyA: number, onlyB: number): number {
  return Math.log(onlyA + onlyB + 1) + logChance(onlyA, onlyB);
}

/**
 * The beta-binomial mixture test of Robbins (1970), on the games that only one solver won. The evidence is
 *
 *     E = 2^(onlyA + onlyB) B(onlyA + k, onlyB + k) / B(k, k),    k = PRIOR_WINS + 1
 *
 * or the prior density at 1/2 over the posterior one. Between equal solvers E is a martingale that starts
 * at 1, so by Ville's inequality the chance that it ever reaches 1/α is at most α, however often one looks.
 * So this p-value holds wherever the run stopped, and is larger than that of `pairedDifference`.
 */
export function sequentialPValue({ onlyA, onlyB }: PairedCounts): number {
  const prior = logDensityAtHalf(PRIOR_WINS, PRIOR_WINS);
  const posterior = logDensityAtHalf(onlyA + PRIOR_WINS, onlyB + PRIOR_WINS);
  return Math.min(1, Math.exp(posterior - prior));
}

/** Whether a run may stop. The pairs under test share the 5% equally (Bonferroni). */
export function isDecided(pValue: number, comparisons = 1): boolean {
  return pValue <= ALPHA / comparisons;
}
