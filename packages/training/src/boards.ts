// The games that a model learns from.
import { type Deal, dealOf, PRESETS, type Random } from "@sweeplab/core";

const OPENING_SHARE = 0.4;
const SPARSEST = 0.04;

export interface Mix {
  readonly expertShare: number;
  /** The most mines a square on a vast board. Small boards go further. */
  readonly density: number;
  /** How many times its height a board may be wider than a square. */
  readonly stretch: number;
}

/** Expert is where records are kept. The other games, up to boards that are seldom won, keep one model sound everywhere. */
export const FOR_PLAY: Mix = { expertShare: 0.45, density: 0.2, stretch: 1 };

/** People bring every kind of board to analyse, hopeless ones too. */
export const FOR_ANALYSIS: Mix = { expertShare: 0.1, density: 0.3, stretch: 8 };

/** Expert, or else a board of 4 to 35 rows, mostly small. */
export function randomDeal(random: Random, seed: number, mix: Mix): Deal {
  const firstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  if (random.fraction() < mix.expertShare) return dealOf(PRESETS.expert, { firstClick, seed });
  const shortness = random.fraction();
  const height = 4 + Math.floor(32 * shortness * shortness * shortness);
  const width = Math.round(height * (1 + mix.stretch * random.fraction() * random.fraction()));
  const densest = mix.density + 0.8 / Math.sqrt(width * height);
  const density = SPARSEST + (densest - SPARSEST) * random.fraction();
  // An opening takes nine squares.
  const mines = Math.min(Math.round(density * width * height), width * height - 9);
  return dealOf({ width, height, mines }, { firstClick, seed });
}
