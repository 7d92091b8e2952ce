// Numbers as text, shared by every kind of report.
import type { SolverResult } from "@sweeplab/experiment";

/** Long runs get a third decimal, since their intervals are narrower than the second. */
function decimalsFor(games: number): number {
  return games >= 10_000_000 ? 3 : 2;
}

export function percent(rate: number, games = 0): string {
  return `${(100 * rate).toFixed(decimalsFor(games))}%`;
}

export function percentRange([low, high]: readonly [number, number], games: number): string {
  return `${percent(low, games)} to ${percent(high, games)}`;
}

/** A difference of rates, in percentage points with its sign. */
export function points(difference: number, games: number): string {
  return `${difference > 0 ? "+" : ""}${(100 * difference).toFixed(decimalsFor(games))}`;
}

export function pValueText(p: number): string {
  return p < 0.0001 ? "< 0.0001" : p.toPrecision(2);
}

export function perGame(total: number, { games }: SolverResult): number {
  return games === 0 ? 0 : total / games;
}

/** The guesses of a game that ends in an error are not counted, so neither is that game. */
export function guessesPerGame({ guesses, wins, losses }: SolverResult): number {
  return guesses === 0 ? 0 : guesses / (wins + losses);
}

export function duration(seconds: number): string {
  if (seconds < 1) return `${Number((1000 * seconds).toPrecision(3))} ms`;
  if (seconds < 120) return `${seconds.toFixed(1)} s`;
  return seconds < 7200 ? `${(seconds / 60).toFixed(1)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
