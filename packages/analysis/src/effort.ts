import type { EndgameLimits } from "@sweeplab/inference";

/** What an effort may be. It multiplies the limits of a search, and the games of an estimate. */
export const EFFORTS = "a number above 0, up to 1000000";

export function isEffort(effort: unknown): boolean {
  return typeof effort === "number" && effort > 0 && effort <= 1_000_000;
}

export function withEffort({ layouts, work }: EndgameLimits, effort: number): EndgameLimits {
  return { layouts: effort * layouts, work: effort * work };
}
