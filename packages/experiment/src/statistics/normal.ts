import cdf from "@stdlib/stats-base-dists-normal-cdf";
import quantile from "@stdlib/stats-base-dists-normal-quantile";

/** One minus the confidence of every interval, and the error rate of every verdict. */
export const ALPHA = 0.05;

/** The value below which a standard normal variable lies with this chance. */
export function normalQuantile(chance: number): number {
  return quantile(chance, 0, 1);
}

/** The chance that a standard normal variable lies at least this far from zero. */
export function twoSidedNormalTail(z: number): number {
  return 2 * cdf(-Math.abs(z), 0, 1);
}

/** About 1.96. It is rounded, so that no interval depends on the last bit of a machine's `exp` and `log`. */
export const Z_95: number = Number(normalQuantile(1 - ALPHA / 2).toFixed(15));

/**
 * What takes the place of `Z_95` in an interval that must hold wherever a run stops: the z at which the normal mixture of
 * Robbins (1970) has evidence of 20. `share` is n / (n + k), for n observations and a prior that is worth k.
 */
export function sequentialZ(share: number): number {
  return Math.sqrt((-2 * Math.log(ALPHA * Math.sqrt(1 - share))) / share);
}
