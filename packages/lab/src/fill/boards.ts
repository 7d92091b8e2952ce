// The boards on which a student's `openAt` is checked. Small ones come first, so that the first fault is easy to read.
import {
  generateLayout,
  layoutOf,
  type MineMap,
  mapFromLayout,
  Random,
  type Size,
  type Square,
} from "@sweeplab/core";
import { chooseSquares } from "../choose-squares.js";

/** A hidden map, and the squares to open on it in turn. */
export interface Trial {
  readonly map: MineMap;
  readonly squares: readonly Square[];
}

/** Any seed would do. It is fixed so that a fault shows on every run. */
const SEED = 2;
const MOST_CLICKS = 8;
/** Each size has a board for each of these shares of bombs. Openings have the most corners at about a tenth. */
const DENSITIES: readonly number[] = [
  0.1, 0.05, 0.15, 0, 0.1, 0.08, 0.12, 0.2, 0.1, 0.06, 0.3, 0.14, 0.8, 0.1, 1,
];

/** Square, wide and tall, then single rows and columns, and then the usual boards. */
const SMALL = "5x5 4x4 6x4 4x6 7x7 8x5 3x9 10x10 2x2 1x1 7x1 1x7 12x2 9x9 16x16 30x16 16x30";
/** These outgrow a list of a fixed length, or a coordinate that is kept in a byte. They take only the sparsest densities. */
const LARGE = "300x3 3x300 64x64";
const LARGE_DENSITIES: readonly number[] = [0, 0.02];

function workedExample(): Trial {
  const mined = Uint8Array.from(["*....", ".*...", ".....", "...**", ".*..."].join(""), (sign) =>
    Number(sign === "*"),
  );
  const squares: Square[] = [
    [4, 0],
    [0, 4],
    [0, 0],
  ];
  return { map: mapFromLayout(layoutOf({ width: 5, height: 5 }, mined)), squares };
}

function sizesOf(names: string): Size[] {
  return names.split(" ").map((name) => {
    const [width, height] = name.split("x").map(Number);
    return { width, height };
  });
}

export function planTrials(): Trial[] {
  const random = new Random(SEED);
  const trialsOf = (size: Size, densities: readonly number[]): Trial[] =>
    densities.map((density, game) => {
      const mines = Math.round(density * size.width * size.height);
      const map = mapFromLayout(generateLayout({ ...size, mines }, { seed: SEED, game, firstClick: "any" }));
      return { map, squares: chooseSquares(map, MOST_CLICKS, random) };
    });
  return [
    workedExample(),
    ...sizesOf(SMALL).flatMap((size) => trialsOf(size, DENSITIES)),
    ...sizesOf(LARGE).flatMap((size) => trialsOf(size, LARGE_DENSITIES)),
  ];
}
