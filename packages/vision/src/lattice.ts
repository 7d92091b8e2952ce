// Finds a board's squares: the largest block of a lattice's cells that have edges along their sides.
import { clamp, type Size } from "@sweeplab/core";
import { type Axis, axesOf, type Comb, findCombs } from "./combs.js";
import { type Greys, mean, quantile } from "./picture.js";

/** Where some squares lie in a picture, in pixels. */
export interface Lattice extends Size {
  readonly left: number;
  readonly top: number;
  readonly pitchX: number;
  readonly pitchY: number;
}

/** Some rows and columns of a lattice. */
export interface CellRange extends Size {
  readonly row: number;
  readonly col: number;
}

interface BestBlock {
  readonly block: CellRange;
  readonly score: number;
}

/** A lattice over the whole picture, with the block of its cells that may be the board. */
export interface LatticeFit extends BestBlock {
  readonly lattice: Lattice;
  /** For each cell, how many of its four sides have an edge. */
  readonly sides: Uint8Array;
}

/** A bevel puts a square's edges up to this share of the pitch from its side. */
const BEVEL = 0.14;
/** In grey levels. The faintest chequer of a real skin is about 7, and the blocks of a JPEG are about 2. */
const FAINTEST_EDGE = 3.5;
const PIECES = 3;
const STRETCHES = 8;
/** A cell of which less is in the picture is left out. */
const LEAST_IN_SIGHT = 0.35;
export const ENOUGH_SIDES = 3;
const MOST_TRIED = 3;

/** The mean change of grey across a stretch of a line. */
function gradient(axis: Axis, place: number, from: number, to: number, reach: number): number {
  const { levels, along, across, step, stride } = axis;
  const before = clamp(place - reach, 0, along - 1) * step;
  const after = clamp(place + reach, 0, along - 1) * step;
  const skip = Math.max(1, (to - from) / 4);
  let sum = 0;
  let count = 0;
  for (let at = from; at < to; at += skip, count++) {
    const line = clamp(Math.floor(at), 0, across - 1) * stride;
    sum += levels[line + after] - levels[line + before];
  }
  return sum / count;
}

/** Whether an edge runs the whole length of a cell's side, as no stroke of a digit does. Each piece must change the same way. */
function hasEdgeAt(axis: Axis, place: number, from: number, pitch: number): boolean {
  const reach = Math.max(1, Math.round(pitch / 24));
  let sign = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    const first = from + pitch * (BEVEL + ((1 - 2 * BEVEL) * piece) / PIECES);
    const change = gradient(axis, place, first, first + (pitch * (1 - 2 * BEVEL)) / PIECES, reach);
    if (piece === 0) sign = Math.sign(change);
    if (sign * change <= FAINTEST_EDGE) return false;
  }
  return true;
}

/** How much of an edge runs on from cell to cell at each of some places, along the lines of another comb. */
function runningEdge(axis: Axis, places: readonly number[], other: Comb): number {
  const { levels, along, across, step, stride } = axis;
  const sums = new Float64Array(STRETCHES);
  for (const place of places) {
    const at = clamp(Math.round(place), 1, along - 2);
    for (let nth = 0; nth < (other.teeth - 1) * STRETCHES; nth += other.teeth > 12 ? 3 : 1) {
      const line = Math.floor(other.first + ((nth + 0.5) * other.pitch) / STRETCHES);
      const pixel = clamp(line, 0, across - 1) * stride + at * step;
      sums[nth % STRETCHES] += Math.sqrt(Math.abs(levels[pixel + step] - levels[pixel - step]));
    }
  }
  return quantile(sums, 0.25) ** 2;
}

/** A comb may have caught one edge of a bevel, or a stroke that many digits share. The squares' sides lie amid the running edges. */
function ontoSides(axis: Axis, comb: Comb, other: Comb): Comb {
  const { pitch, first, teeth } = comb;
  const skip = Math.max(1, (teeth - 1) / 16);
  const length = Math.min(teeth - 1, 16);
  const lines = Array.from({ length }, (_, nth) => first + pitch * Math.floor(nth * skip));
  let [sine, cosine] = [0, 0];
  for (let offset = 0; offset < pitch; offset += Math.max(1, pitch / 24)) {
    const places = lines.map((line) => line + offset);
    const weight = runningEdge(axis, places, other);
    sine += weight * Math.sin((2 * Math.PI * offset) / pitch);
    cosine += weight * Math.cos((2 * Math.PI * offset) / pitch);
  }
  // A pixel's middle is half a pixel in.
  return { ...comb, first: first + 0.5 + (pitch * Math.atan2(sine, cosine)) / (2 * Math.PI) };
}

/** The middle of the running edges within a quarter of the pitch from a side. Null where there are none. */
function lineNear(axis: Axis, side: number, pitch: number, other: Comb): number | null {
  const first = Math.round(side - 0.5 - pitch / 4);
  const places = Array.from({ length: Math.round(pitch / 2) + 1 }, (_, nth) => first + nth);
  const edges = places.map((place) => runningEdge(axis, [place], other));
  const faint = 0.25 * Math.max(...edges);
  const weights = edges.map((edge) => Math.max(0, edge - faint));
  const sum = weights.reduce((total, weight) => total + weight);
  return sum > 0 ? 0.5 + weights.reduce((total, weight, nth) => total + weight * places[nth], 0) / sum : null;
}

/** Finds each line inside a block by itself, and fits a comb through them by least squares. Frames then play no part. */
function fitted(axis: Axis, comb: Comb, other: Comb): Comb {
  const lines: { tooth: number; place: number }[] = [];
  for (let tooth = 1; tooth < comb.teeth - 1; tooth++) {
    const place = lineNear(axis, comb.first + tooth * comb.pitch, comb.pitch, other);
    if (place !== null) lines.push({ tooth, place });
  }
  if (lines.length < 3) return comb;
  const middle = mean(lines.map(({ tooth }) => tooth));
  const centre = mean(lines.map(({ place }) => place));
  const covariance = mean(lines.map(({ tooth, place }) => (tooth - middle) * (place - centre)));
  const pitch = covariance / mean(lines.map(({ tooth }) => (tooth - middle) ** 2));
  return { ...comb, pitch, first: centre - pitch * middle };
}

function hasSide(axis: Axis, side: number, from: number, pitch: number): boolean {
  const bevel = BEVEL * pitch;
  if (side < bevel || side > axis.along - bevel) return true;
  for (let place = side - 0.5 - bevel; place <= side + bevel; place += Math.max(1, pitch / 24))
    if (hasEdgeAt(axis, Math.round(place), from, pitch)) return true;
  return false;
}

/** The block in which the cells that pass outnumber those that do not by the most. */
export function bestBlock({ width, height }: Size, passes: (cell: number) => boolean): BestBlock {
  const marks = Int8Array.from({ length: width * height }, (_, cell) => (passes(cell) ? 2 : -3));
  let best = { block: { row: 0, col: 0, width: 0, height: 0 }, score: 0 };
  const sums = new Int32Array(width);
  for (let top = 0; top < height; top++) {
    sums.fill(0);
    for (let bottom = top; bottom < height; bottom++) {
      for (let col = 0, score = 0, left = 0; col < width; col++) {
        sums[col] += marks[bottom * width + col];
        score += sums[col];
        if (score > best.score)
          best = { block: { row: top, col: left, width: col + 1 - left, height: bottom + 1 - top }, score };
        if (score > 0) continue;
        score = 0;
        left = col + 1;
      }
    }
  }
  return best;
}

/** A comb moved to where it fits its own axis better, given the comb of the other axis. */
type Adjustment = (axis: Axis, comb: Comb, other: Comb) => Comb;

function fitOf(greys: Greys, combs: readonly Comb[], adjusted: Adjustment): LatticeFit {
  const axes = axesOf(greys);
  const [[left, width, pitchX], [top, height, pitchY]] = axes.map((axis, nth) => {
    const { pitch, first: side } = adjusted(axis, combs[nth], combs[1 - nth]);
    const first = side - pitch * Math.floor(side / pitch + 1 - LEAST_IN_SIGHT);
    return [first, Math.floor((axis.along - first) / pitch + 1 - LEAST_IN_SIGHT), pitch];
  });
  const sides = new Uint8Array(width * height);
  for (let row = 0; row <= height; row++) {
    for (let col = 0; col <= width; col++) {
      const x = left + col * pitchX;
      const y = top + row * pitchY;
      const cell = row * width + col;
      const hasLeft = row < height && hasSide(axes[0], x, y, pitchX);
      const hasTop = col < width && hasSide(axes[1], y, x, pitchY);
      if (row < height && col < width) sides[cell] += Number(hasLeft) + Number(hasTop);
      if (hasLeft && col > 0) sides[cell - 1]++;
      if (hasTop && row > 0) sides[cell - width]++;
    }
  }
  const lattice = { width, height, left, top, pitchX, pitchY };
  return { lattice, sides, ...bestBlock(lattice, (cell) => sides[cell] >= ENOUGH_SIDES) };
}

/** The same lattice, fitted to its block. */
function refined(greys: Greys, { lattice, block }: LatticeFit): LatticeFit {
  const { left, top, pitchX, pitchY, width, height } = partOf(lattice, block);
  const across = { first: left, pitch: pitchX, teeth: width + 1, score: 0 };
  const down = { first: top, pitch: pitchY, teeth: height + 1, score: 0 };
  return fitOf(greys, [across, down], fitted);
}

/** The lattices that a picture may hold, likeliest first: by the length of the lines in their blocks. */
export function* latticeFitsOf(greys: Greys): Generator<LatticeFit> {
  const rough = findCombs(axesOf(greys))
    .map((combs) => fitOf(greys, combs, ontoSides))
    .filter(({ block }) => Math.min(block.width, block.height) > 1)
    .sort((a, b) => b.score * b.lattice.pitchX - a.score * a.lattice.pitchX);
  for (const each of rough.slice(0, MOST_TRIED)) {
    const fit = refined(greys, refined(greys, each));
    // So far all is in the pixels of `greys`, which may be larger than the picture's.
    const lattice = { ...fit.lattice };
    for (const length of ["left", "top", "pitchX", "pitchY"] as const) lattice[length] *= greys.scale;
    yield { ...fit, lattice };
  }
}

export function partOf(lattice: Lattice, { row, col, width, height }: CellRange): Lattice {
  const { left, top, pitchX, pitchY } = lattice;
  return { left: left + col * pitchX, top: top + row * pitchY, pitchX, pitchY, width, height };
}
