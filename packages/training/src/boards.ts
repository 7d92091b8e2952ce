// The games that a model learns from.
import { type Deal, dealOf, PRESETS, type Random } from "@sweeplab/core";

const OPENING_SHARE = 0.3;

/** Expert, or else a board of 16 to about 2,500 squares, mostly small, with 5% to 33% mines. */
export function randomDeal(random: Random, seed: number, expertShare: number): Deal {
  const firstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  if (random.fraction() < expertShare) return dealOf(PRESETS.expert, { firstClick, seed });
  const height = 4 + Math.floor(32 * random.fraction() ** 2.5);
  const width = Math.round(height * (1 + random.fraction() ** 2));
  const density = 0.05 + 0.28 * random.fraction();
  return dealOf({ width, height, mines: Math.round(density * width * height) }, { firstClick, seed });
}
