// What one square of a picture looks like: its rim, which tells covered from open, and what is drawn on it.
import type { Lattice } from "./lattice.js";
import { type Colour, colourDistance, mean, medianColour, type Picture, quantile } from "./picture.js";
import { type Shape, shapeOf } from "./shapes.js";

export interface Glyph {
  readonly shape: Shape;
  readonly colour: Colour;
  /** The share of its ink that is of another hue, as a flag's pole is. A digit has only one hue. */
  readonly otherHueShare: number;
}

export interface Tile {
  readonly background: Colour;
  /** For each side, its colours from the outside in. */
  readonly rim: readonly (readonly Colour[])[];
  readonly glyph: Glyph | null;
}

/** A square is sampled at this many points each way. Those within `INSET` of a side are its rim. */
const SAMPLES = 24;
const INSET = 3;
const INNER = SAMPLES - 2 * INSET;
/** Ink differs from background by at least this many levels, somewhere in the middle of the square. */
const FAINTEST_INK = 22;

const samples = new Float32Array(3 * SAMPLES * SAMPLES);
const ink = new Float32Array(INNER * INNER);
const MIDDLE = [...ink.keys()].filter((at) =>
  [at % INNER, Math.floor(at / INNER)].every((place) => place >= INSET && place < INNER - INSET),
);

function sample({ width, height, data }: Picture, lattice: Lattice, row: number, col: number): void {
  const { left, top, pitchX, pitchY } = lattice;
  for (let v = 0, at = 0; v < SAMPLES; v++) {
    const y = Math.max(0, Math.min(height - 1.001, top + (row + (v + 0.5) / SAMPLES) * pitchY - 0.5));
    const down = y - Math.floor(y);
    for (let u = 0; u < SAMPLES; u++) {
      const x = Math.max(0, Math.min(width - 1.001, left + (col + (u + 0.5) / SAMPLES) * pitchX - 0.5));
      const right = x - Math.floor(x);
      for (let above = 4 * (Math.floor(y) * width + Math.floor(x)), end = above + 3; above < end; above++) {
        const below = above + 4 * width;
        const upper = data[above] + right * (data[above + 4] - data[above]);
        samples[at++] = upper + down * (data[below] + right * (data[below + 4] - data[below]) - upper);
      }
    }
  }
}

function colourAt(u: number, v: number): Colour {
  const at = 3 * (v * SAMPLES + u);
  return [samples[at], samples[at + 1], samples[at + 2]];
}

/** A few colours at some depth along a side: the top, left, bottom or right. */
function coloursAlong(side: number, depth: number): Colour[] {
  const line = side < 2 ? depth : SAMPLES - 1 - depth;
  return [5, 7, 12, 16, 18].map((at) => (side % 2 ? colourAt(line, at) : colourAt(at, line)));
}

/** Clears the ink that is not joined to the middle of the square: it is a bevel's, or a neighbour's. */
function keepMiddle(): void {
  const isKept = new Uint8Array(ink.length);
  const waiting = MIDDLE.slice();
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (at < 0 || at >= ink.length || isKept[at] === 1) continue;
    isKept[at] = 1;
    if (ink[at] > 0.45)
      waiting.push(at - INNER, at + INNER, at % INNER > 0 ? at - 1 : at, (at + 1) % INNER > 0 ? at + 1 : at);
  }
  for (let at = 0; at < ink.length; at++) ink[at] *= isKept[at];
}

function glyphOn(background: Colour): Glyph | null {
  const contrastAt = (at: number): number => {
    const first = 3 * ((Math.floor(at / INNER) + INSET) * SAMPLES + (at % INNER) + INSET);
    const red = samples[first] - background[0];
    const green = samples[first + 1] - background[1];
    const blue = samples[first + 2] - background[2];
    return Math.sqrt((red * red + green * green + blue * blue) / 3);
  };
  const middle = MIDDLE.map(contrastAt).filter((contrast) => contrast > FAINTEST_INK);
  if (middle.length < 6) return null;
  const full = quantile(middle, 0.8);
  for (let at = 0; at < ink.length; at++) ink[at] = Math.min(1, contrastAt(at) / full);
  keepMiddle();
  const colours: Colour[] = [];
  for (let at = 0; at < ink.length; at++)
    if (ink[at] > 0.75) colours.push(colourAt((at % INNER) + INSET, Math.floor(at / INNER) + INSET));
  const colour = medianColour(colours);
  const others = colours.filter((each) => colourDistance(each, colour) > 0.6 * full);
  return { shape: shapeOf(ink, INNER), colour, otherHueShare: others.length / colours.length };
}

function meanColour(colours: readonly Colour[]): Colour {
  const sumOf = (channel: number): number => colours.reduce((sum, colour) => sum + colour[channel], 0);
  return [0, 1, 2].map((channel) => sumOf(channel) / colours.length);
}

export function tileAt(picture: Picture, lattice: Lattice, row: number, col: number): Tile {
  sample(picture, lattice, row, col);
  const sides = [0, 1, 2, 3];
  const background = medianColour([
    ...sides.flatMap((side) => coloursAlong(side, INSET)),
    ...[1, 3].flatMap((side) => coloursAlong(side, INSET + 1)),
  ]);
  const rim = sides.map((side) => [0, 1, 2].map((depth) => meanColour(coloursAlong(side, depth))));
  return { background, rim, glyph: glyphOn(background) };
}

/** Colour counts for less than brightness, since a JPEG smears it. */
function shadeDistance(a: Colour, b: Colour): number {
  const brightness = Math.abs(5 * (a[0] - b[0]) + 9 * (a[1] - b[1]) + 2 * (a[2] - b[2])) / 16;
  return 0.7 * brightness + 0.3 * colourDistance(a, b);
}

/** How unlike two squares are, but for what is drawn on them. The worst side is left out, since a neighbour may outline it. */
export function rimDistance(a: Tile, b: Tile): number {
  let sum = 0;
  let worst = 0;
  for (let side = 0; side < 4; side++) {
    let distance = 0;
    for (let depth = 0; depth < 3; depth++)
      distance += shadeDistance(a.rim[side][depth], b.rim[side][depth]) / 3;
    sum += distance;
    worst = Math.max(worst, distance);
  }
  return (sum - worst) / 3 + shadeDistance(a.background, b.background);
}

/** Whether one corner is lit and the other in shadow. */
export function isBevelled({ rim }: Tile): boolean {
  const [top, left, bottom, right] = rim.map(([, colour]) => mean(colour));
  return Math.min(top - bottom, left - right) > 12;
}
