import quantile from "@stdlib/stats-base-dists-normal-quantile";

/** One minus the confidence of every interval, and the error rate of every verdict. */
export const ALPHA = 0.05;

/** The value below which a standard normal variable lies with this chance. */
export function normalQuantile(chance: number): number {
  return quantile(chance, 0, 1);
}

/** About 1.96. It is rounded, so that no interval depends on the last bit of a machine's `exp` and `log`. */
export const Z_95: number = Number(normalQuantile(1 - ALPHA / 2).toFixed(15));

/** The ends of a 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/**
 * The 95% score interval for a win rate (Wilson 1927). With w wins in n games, its ends are
 *
 *     (w + z²/2 ± z √(w (n - w) / n + z²/4)) / (n + z²)
 *
 * Unlike rate ± z standard errors, it stays inside 0 to 1 and keeps its width at no wins or no losses.
 */
export function wilsonInterval(wins: number, games: number): Interval {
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
