// The games that a model learns from.
import { type Deal, dealOf, PRESETS, type Random } from "@sweeplab/core";

/** Expert is where records are kept, so it has this share of the games. The rest keep one model sound on every board. */
const EXPERT_SHARE = 0.5;
const OPENING_SHARE = 0.3;

/** A board of 16 to about 2,500 squares, mostly small, with 5% to 33% mines. */
export function randomDeal(random: Random, seed: number): Deal {
  const firstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  if (random.fraction() < EXPERT_SHARE) return dealOf(PRESETS.expert, { firstClick, seed });
  const height = 4 + Math.floor(32 * random.fraction() ** 3);
  const width = Math.round(height * (1 + random.fraction() ** 2));
  const density = 0.05 + 0.28 * Math.sqrt(random.fraction());
  return dealOf({ width, height, mines: Math.round(density * width * height) }, { firstClick, seed });
}
