// Two solvers that played the same layouts. A game that both won or both lost says nothing of which is stronger, so
// the tests here go by the games that only one of them won.

import type { Interval } from "@sweeplab/core/intervals";
import { ALPHA, normalQuantile, Z_95 } from "@sweeplab/core/intervals";
import { twoSidedTail } from "./fair-coin.js";

/** How two solvers, A and B, fared on the same layouts. */
export interface PairedCounts {
  readonly bothWon: number;
  readonly onlyA: number;
  readonly onlyB: number;
  readonly neither: number;
}

export interface PairedDifference {
  /** B's win rate minus A's. */
  readonly difference: number;
  readonly interval: Interval;
  readonly pValue: number;
}

/** Each step halves the range, so these take it from 2 to far below one game in 10^10. */
const BISECTIONS = 80;

/** The power of a test is its chance to show a true difference. Four in five is the usual power to plan for. */
const Z_POWER = normalQuantile(0.8);

export function gamesOf({ bothWon, onlyA, onlyB, neither }: PairedCounts): number {
  return bothWon + onlyA + onlyB + neither;
}

/**
 * Whether the score test of Tango (1998) accepts `d` as the true difference:
 *
 *     |onlyB - onlyA - n d| ≤ z √(n (2q + d (1 - d)))
 *
 * where q, the likeliest chance that only A wins given d, is the larger root of
 *
 *     2n q² + ((2n - onlyB + onlyA) d - onlyA - onlyB) q - onlyA d (1 - d) = 0
 */
function scoreTestAccepts(counts: PairedCounts, d: number, z: number): boolean {
  const { onlyA, onlyB } = counts;
  // The test is symmetric, and only for d ≥ 0 is the discriminant a sum in which no digits cancel.
  if (d < 0) return scoreTestAccepts({ ...counts, onlyA: onlyB, onlyB: onlyA }, -d, z);
  const n = gamesOf(counts);
  const linear = (2 * n - onlyB + onlyA) * d - onlyA - onlyB;
  const discriminant = linear * linear + 8 * n * onlyA * d * (1 - d);
  const q = (Math.sqrt(discriminant) - linear) / (4 * n);
  return (onlyB - onlyA - n * d) ** 2 <= z * z * n * (2 * q + d * (1 - d));
}

/** The last difference that the score test accepts on the way from the observed one to `limit`. */
function intervalEnd(counts: PairedCounts, observed: number, limit: number, z: number): number {
  let inside = observed;
  let outside = limit;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (inside + outside) / 2;
    if (scoreTestAccepts(counts, middle, z)) inside = middle;
    else outside = middle;
  }
  return inside;
}

/**
 * B's win rate minus A's, with Tango's 95% score interval and the two-sided p-value of McNemar's exact test.
 * Both are for a number of games that was fixed beforehand; `sequentialDifference` is for a run that may stop early.
 */
export function pairedDifference(counts: PairedCounts, z: number = Z_95): PairedDifference {
  const { onlyA, onlyB } = counts;
  const games = gamesOf(counts);
  if (games === 0) return { difference: 0, interval: [-1, 1], pValue: 1 };
  const difference = (onlyB - onlyA) / games;
  return {
    difference,
    interval: [intervalEnd(counts, difference, -1, z), intervalEnd(counts, difference, 1, z)],
    pValue: twoSidedTail(onlyA, onlyB),
  };
}

/** The z beyond which a normal variable lies, on either side, with chance `level`. */
function criticalValue(level: number): number {
  return normalQuantile(1 - level / 2);
}

/**
 * How many games would show a difference four times in five, if the true one is the one seen so far; null
 * if none is seen. `comparisons` is the number of pairs that share the 5% error rate. With d the difference
 * and s the share of games that only one solver won, Connor (1987) gives
 *
 *     n = (z √s + z' √(s - d²))² / d²
 *
 * for the normal test. The exact test needs about 2 / |d| more, the usual continuity correction.
 */
export function gamesToTell(counts: PairedCounts, comparisons = 1): number | null {
  const { onlyA, onlyB } = counts;
  if (onlyA === onlyB) return null;
  const games = gamesOf(counts);
  const d = Math.abs(onlyB - onlyA) / games;
  const s = (onlyA + onlyB) / games;
  const spread = criticalValue(ALPHA / comparisons) * Math.sqrt(s) + Z_POWER * Math.sqrt(s - d * d);
  return Math.ceil((spread / d) ** 2 + 2 / d);
}

/** As `gamesToTell`, from any normal estimate with its 95% interval after some games. */
export function gamesToTellBy(
  { difference, interval }: PairedDifference,
  games: number,
  comparisons = 1,
): number | null {
  const error = (interval[1] - interval[0]) / (2 * Z_95);
  const wanted = Math.abs(difference) / (criticalValue(ALPHA / comparisons) + Z_POWER);
  return difference === 0 ? null : Math.ceil(games * (error / wanted) ** 2);
}
