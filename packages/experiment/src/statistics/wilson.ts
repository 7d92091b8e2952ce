import { InputError } from "@sweeplab/core";

/** The ends of a 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** One minus the confidence of every interval, and the error rate of every verdict. */
export const ALPHA = 0.05;

/** The standard normal quantile at 1 - ALPHA / 2. */
export const Z_95 = 1.959963984540054;

export function checkCounts(counts: Readonly<Record<string, number>>): void {
  for (const [name, count] of Object.entries(counts)) {
    if (!Number.isSafeInteger(count) || count < 0) {
      throw new InputError("uncoded", {}, `${name} must be a whole number of at least 0, not ${count}.`);
    }
  }
}

/**
 * The 95% score interval for a win rate (Wilson 1927). With w wins in n games, its ends are
 *
 *     (w + z²/2 ± z √(w (n - w) / n + z²/4)) / (n + z²)
 *
 * Unlike rate ± z standard errors, it stays inside 0 to 1 and keeps its width at no wins or no losses.
 */
export function wilsonInterval(wins: number, games: number): Interval {
  checkCounts({ wins, games });
  if (wins > games) throw new InputError("uncoded", {}, `There cannot be ${wins} wins in ${games} games.`);
  if (games === 0) return [0, 1];
  const zSquared = Z_95 * Z_95;
  const centre = wins + zSquared / 2;
  const reach = Z_95 * Math.sqrt((wins * (games - wins)) / games + zSquared / 4);
  // Rounding must not move an end that is exactly 0 or 1.
  return [
    wins === 0 ? 0 : (centre - reach) / (games + zSquared),
    wins === games ? 1 : (centre + reach) / (games + zSquared),
  ];
}
