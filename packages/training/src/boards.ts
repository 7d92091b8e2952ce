// The games that a model learns from.
import { type Deal, dealOf, type FirstClick, PRESETS, type Random, type Square } from "@sweeplab/core";

/** This share of the games has the rule "opening", so that one model serves both start rules. */
const OPENING_SHARE = 0.4;
/** This share of the games starts on any square near the corner. */
const ELSEWHERE_SHARE = 0.1;
/** The least share of mines on any board. */
const SPARSEST = 0.04;

export interface BoardMix {
  readonly expertShare: number;
  /** This share of the games starts with nothing open. */
  readonly untouchedShare: number;
  /** The most mines a square on a vast board. Small boards go further. */
  readonly density: number;
  /** How many rows a board may have beyond the least, which is 4. */
  readonly moreRows: number;
}

/**
 * Expert is where records are kept. The other games, up to boards that are seldom won, keep one model sound everywhere.
 */
export const FOR_PLAY: BoardMix = { expertShare: 0.45, untouchedShare: 0, density: 0.2, moreRows: 32 };

/** People bring every kind of board to analyse, untouched and hopeless ones too. */
export const FOR_ANALYSIS: BoardMix = { expertShare: 0.1, untouchedShare: 0.3, density: 0.3, moreRows: 80 };

function randomRule(random: Random, { untouchedShare }: BoardMix): FirstClick {
  const roll = random.fraction();
  if (roll < OPENING_SHARE) return "opening";
  return roll < 1 - untouchedShare ? "safe" : "any";
}

/** Expert, or else a board that is up to twice as wide as high, and mostly small. */
export function randomDeal(random: Random, seed: number, mix: BoardMix): Deal {
  const firstClick = randomRule(random, mix);
  const start: Square | undefined =
    random.fraction() < ELSEWHERE_SHARE ? [random.below(4), random.below(4)] : undefined;
  const options = { firstClick, start, seed } as const;
  if (random.fraction() < mix.expertShare) return dealOf(PRESETS.expert, options);
  const shortness = random.fraction();
  const height = 4 + Math.floor(mix.moreRows * shortness * shortness * shortness);
  const width = Math.round(height * (1 + random.fraction() * random.fraction()));
  const densest = mix.density + 0.8 / Math.sqrt(width * height);
  const density = SPARSEST + (densest - SPARSEST) * random.fraction();
  // An opening takes nine squares.
  const mines = Math.min(Math.round(density * width * height), width * height - 9);
  return dealOf({ width, height, mines }, options);
}
