// The games that a model learns from.
import { type Deal, dealOf, PRESETS, type Random } from "@sweeplab/core";

const OPENING_SHARE = 0.4;
const SPARSEST = 0.04;

export interface Mix {
  readonly expertShare: number;
  /** The most mines a square on a vast board. Small boards go further. */
  readonly density: number;
  /** How many rows a board may have beyond the least, which is 4. */
  readonly moreRows: number;
}

/** Expert is where records are kept. The other games, up to boards that are seldom won, keep one model sound everywhere. */
export const FOR_PLAY: Mix = { expertShare: 0.45, density: 0.2, moreRows: 32 };

/** People bring every kind of board to analyse, hopeless ones too. */
export const FOR_ANALYSIS: Mix = { expertShare: 0.1, density: 0.3, moreRows: 80 };

/** Expert, or else a board that is up to twice as wide as high, and mostly small. */
export function randomDeal(random: Random, seed: number, mix: Mix): Deal {
  const firstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  if (random.fraction() < mix.expertShare) return dealOf(PRESETS.expert, { firstClick, seed });
  const shortness = random.fraction();
  const height = 4 + Math.floor(mix.moreRows * shortness * shortness * shortness);
  const width = Math.round(height * (1 + random.fraction() * random.fraction()));
  const densest = mix.density + 0.8 / Math.sqrt(width * height);
  const density = SPARSEST + (densest - SPARSEST) * random.fraction();
  // An opening takes nine squares.
  const mines = Math.min(Math.round(density * width * height), width * height - 9);
  return dealOf({ width, height, mines }, { firstClick, seed });
}
