export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The steps of a heat map are finest where the choices between guesses lie. */
const HEAT_LIMITS: readonly number[] = [0.1, 0.2, 0.35, 0.5, 0.75];

/** A risk's step on a heat map, from 0 to 5. */
export function heatOf(risk: number): number {
  return HEAT_LIMITS.findLastIndex((limit) => risk >= limit) + 1;
}
