import { Z_95 } from "./normal.js";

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
