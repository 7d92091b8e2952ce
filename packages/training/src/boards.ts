// The games that a model learns from.
import { type Deal, dealOf, PRESETS, type Random } from "@sweeplab/core";

const OPENING_SHARE = 0.4;
const SPARSEST = 0.04;

/** Expert, or else a board of 16 to about 2,500 squares, mostly small, and from nearly empty to seldom won. */
export function randomDeal(random: Random, seed: number, expertShare: number): Deal {
  const firstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  if (random.fraction() < expertShare) return dealOf(PRESETS.expert, { firstClick, seed });
  const shortness = random.fraction();
  const height = 4 + Math.floor(32 * shortness * shortness * shortness);
  const width = Math.round(height * (1 + random.fraction() * random.fraction()));
  const densest = 0.2 + 0.8 / Math.sqrt(width * height);
  const density = SPARSEST + (densest - SPARSEST) * random.fraction();
  return dealOf({ width, height, mines: Math.round(density * width * height) }, { firstClick, seed });
}
