// Why a final map has too few bombs, or too many.
import { type MineMap, OPEN_MINE, squareOf } from "@sweeplab/core";
import { valueAt } from "../click.js";
import type { Cause } from "../fault.js";
import { likeliest, type Model } from "./likeliest.js";
import { allEight } from "./neighbourhoods.js";

export interface Planting {
  readonly asked: number;
  /** The final map. */
  readonly map: MineMap;
}

/** Draws with repeats hit a number of distinct squares that has a standard deviation of at most 3.2. This is four of those. */
const WIDEST_SPREAD = 13;
/** Among this many bombs on the lab's board, some all but surely touch. */
const BOMBS_THAT_TOUCH = 30;

export function bombsOn(map: MineMap): number[] {
  return [...map.squares.keys()].filter((at) => map.squares[at] === OPEN_MINE);
}

/** Each square is missed by all of n draws with the chance (1 - 1/squares)^n. So 60 draws of 100 squares hit about 45. */
function isLikeDrawsWithRepeats({ asked, map }: Planting): boolean {
  const squares = map.squares.length;
  const usual = squares * (1 - (1 - 1 / squares) ** asked);
  const planted = bombsOn(map).length;
  return planted <= asked && Math.abs(planted - usual) <= WIDEST_SPREAD;
}

function hasNoTouchingBombs({ asked, map }: Planting): boolean {
  const touches = (at: number): boolean =>
    allEight(map, squareOf(map, at)).some((other) => valueAt(map, other) === OPEN_MINE);
  return asked < BOMBS_THAT_TOUCH || !bombsOn(map).some(touches);
}

function offBy(extra: number, text: string): Model<Planting> {
  const reproduces = ({ asked, map }: Planting): boolean =>
    bombsOn(map).length === Math.min(Math.max(asked + extra, 0), map.squares.length);
  return { code: "bombs-off-by-one", text, reproduces };
}

const MODELS: readonly Model<Planting>[] = [
  {
    code: "planted-twice",
    text: "Bombs are planted twice on one square. When a drawn square has a bomb already, draw another.",
    reproduces: isLikeDrawsWithRepeats,
  },
  {
    code: "bombs-renumbered",
    text: "A bomb beside another is numbered as if it were a safe square, and so is lost.",
    reproduces: hasNoTouchingBombs,
  },
  offBy(1, "The loop that plants the bombs runs once too often."),
  offBy(-1, "The loop that plants the bombs stops one short."),
];

/** The models differ surely only on a crowded board, so one must be among the plantings. */
export function causeOfBombs(plantings: readonly Planting[]): Cause | null {
  const isTelling = plantings.some(({ asked }) => asked >= BOMBS_THAT_TOUCH);
  return isTelling ? likeliest(MODELS, plantings) : null;
}
