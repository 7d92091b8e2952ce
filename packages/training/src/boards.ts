// The games that a model learns from.
import { type Deal, dealOf, type FirstClick, PRESETS, type Random, type Square } from "@sweeplab/core";

/** This share of the games has the rule "opening", so that one model serves both start rules. */
const OPENING_SHARE = 0.4;
/** This share of the games starts on any square near the corner. */
const ELSEWHERE_SHARE = 0.1;
/** The least share of mines on any board. */
const SPARSEST = 0.04;

/** Expert is where records are kept. The other games, up to boards that are seldom won, keep one model sound everywhere. */
const EXPERT_SHARE = 0.45;
/** The most mines a square on a vast board. Small boards go further. */
const DENSEST = 0.2;
/** How many rows a board may have beyond the least, which is 4. */
const MORE_ROWS = 32;

/** Expert, or else a board that is up to twice as wide as high, and mostly small. */
export function randomDeal(random: Random, seed: number): Deal {
  const firstClick: FirstClick = random.fraction() < OPENING_SHARE ? "opening" : "safe";
  const start: Square | undefined =
    random.fraction() < ELSEWHERE_SHARE ? [random.below(4), random.below(4)] : undefined;
  const options = { firstClick, start, seed } as const;
  if (random.fraction() < EXPERT_SHARE) return dealOf(PRESETS.expert, options);
  const shortness = random.fraction();
  const height = 4 + Math.floor(MORE_ROWS * shortness * shortness * shortness);
  const width = Math.round(height * (1 + random.fraction() * random.fraction()));
  const densest = DENSEST + 0.8 / Math.sqrt(width * height);
  const density = SPARSEST + (densest - SPARSEST) * random.fraction();
  // An opening takes nine squares.
  const mines = Math.min(Math.round(density * width * height), width * height - 9);
  return dealOf({ width, height, mines }, options);
}
