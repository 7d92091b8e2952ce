// A skin draws each number alike. So glyphs are sorted into clusters, and each cluster is read once, from the mean of its shapes.
import { type Colour, colourDistance, median, medianColour } from "./picture.js";
import { FLAG, likeness, likenesses, MINE, meanShape } from "./shapes.js";
import type { Glyph, Tile } from "./tiles.js";

export interface GlyphCluster {
  readonly squares: readonly number[];
  readonly colour: Colour;
  /** What it may be, likeliest first: a digit, `FLAG` or `MINE`. */
  readonly readings: readonly (readonly [symbol: number, score: number])[];
}

const LIKELY = 0.55;
const SAME_SHAPE = 0.85;
export const SAME_COLOUR = 40;
/** A picture with more clusters than this is of something else. */
const MOST_CLUSTERS = 200;

/** Most skins keep to the classic colours, so those count a little. Each is a hue in degrees. */
const USUAL_HUES: Readonly<Record<number, readonly number[]>> = {
  1: [225],
  2: [120],
  3: [0],
  4: [240, 285],
  5: [0, 40],
  6: [180],
  [FLAG]: [0],
};
const FOR_USUAL_HUE = 0.06;
const FOR_TWO_COLOURS = 0.25;

/** Null for a grey. */
function hueOf([red, green, blue]: Colour): number | null {
  const [x, y] = [red - (green + blue) / 2, ((green - blue) * Math.sqrt(3)) / 2];
  return Math.hypot(x, y) < 25 ? null : (Math.atan2(y, x) * 180) / Math.PI;
}

function isNear(hue: number | null, usual: number): boolean {
  return hue !== null && Math.cos(((hue - usual) * Math.PI) / 180) > 0.85;
}

function readingsOf(glyphs: readonly Glyph[], colour: Colour): GlyphCluster["readings"] {
  const hue = hueOf(colour);
  const isUsual = (symbol: number): boolean =>
    hue === null ? symbol > 6 : (USUAL_HUES[symbol] ?? []).some((usual) => isNear(hue, usual));
  const hasTwoColours = median(glyphs.map(({ otherHueShare }) => otherHueShare)) > 0.15;
  const bonus = (symbol: number): number =>
    (isUsual(symbol) ? FOR_USUAL_HUE : 0) + (hasTwoColours && symbol === FLAG ? FOR_TWO_COLOURS : 0);
  return likenesses(meanShape(glyphs.map(({ shape }) => shape)))
    .map(([symbol, score]) => [symbol, score + bonus(symbol)] as const)
    .sort((a, b) => b[1] - a[1]);
}

export function isDigit(symbol: number): boolean {
  return symbol !== FLAG && symbol !== MINE;
}

export function isLikelyDigit({ readings: [[symbol, score]] }: GlyphCluster): boolean {
  return isDigit(symbol) && score > LIKELY;
}

/** Flags have many shapes, but nearly all are red. */
export function isLikelyFlag({ readings, colour }: GlyphCluster): boolean {
  if (isNear(hueOf(colour), 0)) return true;
  const least = Math.max(LIKELY, readings[0][1] - 0.1);
  return readings.some(([symbol, score]) => symbol === FLAG && score > least);
}

export function clustersOf(tiles: readonly Tile[]): GlyphCluster[] {
  const groups: { squares: number[]; glyphs: Glyph[] }[] = [];
  for (const [square, { glyph }] of tiles.entries()) {
    if (glyph === null) continue;
    const likes = groups.map(({ glyphs: [first] }) =>
      colourDistance(first.colour, glyph.colour) < SAME_COLOUR ? likeness(first.shape, glyph.shape) : 0,
    );
    const most = Math.max(SAME_SHAPE, ...likes);
    const group = groups[likes.indexOf(most)] ?? groups[groups.push({ squares: [], glyphs: [] }) - 1];
    group.squares.push(square);
    group.glyphs.push(glyph);
    if (groups.length > MOST_CLUSTERS) return [];
  }
  return groups.map(({ squares, glyphs }) => {
    const colour = medianColour(glyphs.map((glyph) => glyph.colour));
    return { squares, colour, readings: readingsOf(glyphs, colour) };
  });
}
