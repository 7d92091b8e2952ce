// Tells a glyph by its shape, against digits and flags that are drawn here from strokes.

/** Ink on a grid over the glyph's own box, less its mean and of length 1, so that a dot product is a correlation. */
export type Shape = Float32Array;

const [ACROSS, DOWN] = [10, 12];
/** A narrower glyph is not stretched to fill its box, or every 1 would be a block. */
const NARROWEST = 0.55;

export const FLAG = 9;
export const MINE = 10;

/** Strokes through points `xy` on a grid of 0 to 8, in rounded and in blocky letterings. */
const STROKES: Readonly<Record<number, readonly string[]>> = {
  1: ["40 48", "12 50 58", "21 60 68", "11 40 48,08 88", "13 40 48,08 88", "20 50 58"],
  2: [
    "02 11 30 50 71 82 74 08 88",
    "01 10 70 81 82 73 16 07 08 88",
    "00 80 84 04 08 88",
    "01 30 60 82 64 17 08 88",
  ],
  3: [
    "01 20 60 72 64 34,64 86 68 28 07",
    "00 70 81 83 74 34,74 85 87 78 08",
    "00 70 33 64 86 68 28 07",
    "02 11 30 50 71 73 54 34,54 85 87 58 38 17 06",
  ],
  4: ["68 60 06 86", "68 60 50 05 06 86", "20 04 84,70 78", "00 05 85,70 78", "30 06 86,63 68"],
  5: [
    "70 10 14 43 74 86 77 48 07",
    "80 00 04 74 85 87 78 08",
    "70 10 13 53 85 86 68 28 07",
    "80 00 03 63 85 87 68 08",
  ],
  6: [
    "70 40 12 05 17 48 77 85 63 43 05",
    "70 10 01 07 18 78 87 85 74 04",
    "50 14 06 28 68 86 74 43 14",
    "71 50 30 11 04 06 28 68 86 74 53 23 05",
  ],
  7: ["00 80 38", "00 80 82 48", "00 80 53 28", "01 00 80 44 38"],
  8: ["40 11 13 44 73 71 40,44 05 07 28 68 87 85 44", "10 70 81 83 74 14 03 01 10,14 05 07 18 78 87 85 74"],
  [FLAG]: [
    "50 57,08 88,27 67,50 02 54,41 22 43",
    "10 18,10 82 14,21 52 23,08 38",
    "00 08,00 82 04,11 52 13",
    "00 08,00 80 84 04,01 81,02 82,03 83",
    "30 38,30 82 34,41 62 43,08 68",
  ],
  [MINE]: ["40 48,04 84,11 77,17 71,22 62 66 26 22,33 53 55 35 33"],
};

/** A stroke's thickness across and down, as shares of the box: light, bold and heavy. */
const WEIGHTS = [
  [0.17, 0.11],
  [0.3, 0.2],
  [0.38, 0.24],
] as const;

function normalised(values: Float32Array): Shape {
  let mean = 0;
  for (const value of values) mean += value / values.length;
  for (let at = 0; at < values.length; at++) values[at] -= mean;
  const length = Math.sqrt(likeness(values, values)) || 1;
  for (let at = 0; at < values.length; at++) values[at] /= length;
  return values;
}

function gridOf(inkAt: (x: number, y: number) => number): Shape {
  const values = new Float32Array(ACROSS * DOWN);
  for (let at = 0; at < values.length; at++)
    values[at] = inkAt(((at % ACROSS) + 0.5) / ACROSS, (Math.floor(at / ACROSS) + 0.5) / DOWN);
  return normalised(values);
}

function draw(strokes: string, [wide, high]: readonly [number, number]): Shape {
  // In units of the stroke's thickness, where it is round.
  const placeOf = (digit: string, thickness: number): number =>
    0.5 + ((1 / thickness - 1) * Number(digit)) / 8;
  const lines = strokes.split(",").flatMap((stroke) => {
    const points = stroke.split(" ").map(([x, y]) => [placeOf(x, wide), placeOf(y, high)]);
    return points.slice(1).map((point, at) => [...points[at], ...point]);
  });
  return gridOf((across, down) => {
    let nearest = Number.POSITIVE_INFINITY;
    for (const line of lines) {
      const x = across / wide - line[0];
      const y = down / high - line[1];
      const dx = line[2] - line[0];
      const dy = line[3] - line[1];
      const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy)));
      nearest = Math.min(nearest, (x - along * dx) ** 2 + (y - along * dy) ** 2);
    }
    return Math.max(0, Math.min(1, 0.5 + (0.5 - Math.sqrt(nearest)) * (high / 0.1)));
  });
}

/** Where the ink begins and ends along one axis, between samples where it fades. */
function extent(most: readonly number[]): [number, number] {
  const [first, last] = [most.findIndex((ink) => ink > 0.5), most.findLastIndex((ink) => ink > 0.5)];
  return [first + 1 - most[first] - (most[first - 1] ?? 0), last + most[last] + (most[last + 1] ?? 0)];
}

/** The shape of a square of ink, from 0 to 1, that is `side` samples across. */
export function shapeOf(ink: Float32Array, side: number): Shape {
  const [columns, rows] = [new Array<number>(side).fill(0), new Array<number>(side).fill(0)];
  for (let at = 0; at < ink.length; at++) {
    columns[at % side] = Math.max(columns[at % side], ink[at]);
    rows[Math.floor(at / side)] = Math.max(rows[Math.floor(at / side)], ink[at]);
  }
  const [[left, right], [top, bottom]] = [extent(columns), extent(rows)];
  const width = Math.max(right - left, NARROWEST * (bottom - top));
  const inkAt = (u: number, v: number): number =>
    Math.min(u, v) >= 0 && Math.max(u, v) < side ? ink[v * side + u] : 0;
  return gridOf((across, down) => {
    const x = (left + right) / 2 + (across - 0.5) * width - 0.5;
    const y = top + down * (bottom - top) - 0.5;
    const u = Math.floor(x);
    const v = Math.floor(y);
    const upper = inkAt(u, v) + (x - u) * (inkAt(u + 1, v) - inkAt(u, v));
    return upper + (y - v) * (inkAt(u, v + 1) + (x - u) * (inkAt(u + 1, v + 1) - inkAt(u, v + 1)) - upper);
  });
}

export function likeness(a: Shape, b: Shape): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function meanShape(shapes: readonly Shape[]): Shape {
  return normalised(shapes[0].map((_, at) => shapes.reduce((sum, shape) => sum + shape[at], 0)));
}

let drawn: (readonly [symbol: number, shapes: Shape[]])[] | undefined;

/** How like each digit, a flag and a mine a shape is, from -1 to 1. */
export function likenesses(shape: Shape): [symbol: number, likeness: number][] {
  drawn ??= Object.entries(STROKES).map(([symbol, all]) => [
    Number(symbol),
    all.flatMap((strokes) => WEIGHTS.map((weight) => draw(strokes, weight))),
  ]);
  return drawn.map(([symbol, shapes]) => [symbol, Math.max(...shapes.map((each) => likeness(shape, each)))]);
}
