// How a chance is shown on a board, the same in a terminal and in a browser.
import { clamp } from "@sweeplab/core";

/** A guess within this of the solver's risk is as good, as far as a player can tell. */
export const SAME_RISK = 0.005;

/** The steps of a heat map are finest where the choices between guesses lie. */
const HEAT_LIMITS: readonly number[] = [0.1, 0.2, 0.35, 0.5, 0.75];

/** A risk's step on a heat map, from 0 to 5. */
export function heatOf(risk: number): number {
  return HEAT_LIMITS.findLastIndex((limit) => risk >= limit) + 1;
}

/** Two digits, which never round to a certainty that the odds do not have. */
export function oddsDigits(risk: number): string {
  return String(clamp(Math.round(risk * 100), 1, 99)).padStart(2, "0");
}
