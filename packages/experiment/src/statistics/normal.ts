import cdf from "@stdlib/stats-base-dists-normal-cdf";
import { ALPHA } from "@sweeplab/core/intervals";

/** The chance that a standard normal variable lies at least this far from zero. */
export function twoSidedNormalTail(z: number): number {
  return 2 * cdf(-Math.abs(z), 0, 1);
}

/**
 * What takes the place of `Z_95` in an interval that must hold wherever a run stops: the z at which the normal mixture of
 * Robbins (1970) has evidence of 20. `share` is n / (n + k), for n observations and a prior that is worth k.
 */
export function sequentialZ(share: number): number {
  return Math.sqrt((-2 * Math.log(ALPHA * Math.sqrt(1 - share))) / share);
}
