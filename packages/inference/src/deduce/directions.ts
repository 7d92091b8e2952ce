// Sets of neighbours, and tables that compare such sets around different squares.
//
// A set of one square's neighbours is a byte, with one bit for each *direction*:
//
//     0 1 2
//     3 . 4
//     5 6 7
//
// A *nearby* square is one of the 24 others in the 5x5 around a square, which are just those that can share a
// neighbour with it. They too are numbered by rows.

import { firstOf, withoutFirst } from "@sweeplab/core";

/** Where one square lies from another: so many rows down, and so many columns to the right. */
export type Delta = readonly [rows: number, cols: number];

function deltasWithin(reach: number): Delta[] {
  const deltas: Delta[] = [];
  for (let rows = -reach; rows <= reach; rows++) {
    for (let cols = -reach; cols <= reach; cols++) {
      if (rows !== 0 || cols !== 0) deltas.push([rows, cols]);
    }
  }
  return deltas;
}

export const NEIGHBOUR_DELTAS: readonly Delta[] = deltasWithin(1);
export const NEARBY_DELTAS: readonly Delta[] = deltasWithin(2);

/** The bit of the neighbour at a delta, or 0 if that square is no neighbour. */
export function directionBit(rows: number, cols: number): number {
  if (Math.abs(rows) > 1 || Math.abs(cols) > 1) return 0;
  // The centre has no bit, so those after it move down by one.
  const in3x3 = 1 << (3 * rows + cols + 4);
  return (in3x3 & 0b1111) | ((in3x3 >> 5) << 4);
}

const SIZES: Uint8Array = new Uint8Array(256);
for (let set = 1; set < 256; set++) SIZES[set] = SIZES[withoutFirst(set)] + 1;

/** How many neighbours a set holds. */
export function sizeOf(set: number): number {
  return SIZES[set];
}

/**
 * A table that translates sets of neighbours around other squares. Its entry `(i << 8) | set` is for a set around the
 * square at `deltas[i]`, and holds the bits that `bitAt` gives to the members, by where they lie from us.
 */
function translations(deltas: readonly Delta[], bitAt: (rows: number, cols: number) => number): Int32Array {
  const table = new Int32Array(deltas.length << 8);
  deltas.forEach(([rows, cols], i) => {
    const bits = NEIGHBOUR_DELTAS.map(([r, c]) => bitAt(rows + r, cols + c));
    for (let set = 1; set < 256; set++) {
      table[(i << 8) | set] = table[(i << 8) | withoutFirst(set)] | bits[firstOf(set)];
    }
  });
  return table;
}

const SHARED: Int32Array = translations(NEARBY_DELTAS, directionBit);

/** Of a set around a nearby square, the members that are our neighbours too, in our directions. */
export function seenFromHere(nearby: number, set: number): number {
  return SHARED[(nearby << 8) | set];
}

/** Which of the squares at some deltas touch the one at `rows`, `cols`, as a set. */
function touching(deltas: readonly Delta[], rows: number, cols: number): number {
  return deltas.reduce((set, [r, c], at) => (directionBit(rows - r, cols - c) ? set | (1 << at) : set), 0);
}

const TOUCHING: Int32Array = translations([[0, 0]], (rows, cols) => touching(NEARBY_DELTAS, rows, cols));

/** The set of the nearby squares that touch any of a set of our neighbours. */
export function nearbyTouching(set: number): number {
  return TOUCHING[set];
}

const APART_FROM_OURS: Int32Array = translations(
  [[0, 0]],
  (rows, cols) => 0xff ^ touching(NEIGHBOUR_DELTAS, rows, cols),
);

/** Those of our neighbours that touch every square of a set of our neighbours. */
export function besideAllOurs(set: number): number {
  return 0xff ^ APART_FROM_OURS[set];
}

/** For a set around one of our neighbours, those of our neighbours that fail to touch some member. */
const APART: Int32Array = translations(
  NEIGHBOUR_DELTAS,
  (rows, cols) => 0xff ^ touching(NEIGHBOUR_DELTAS, rows, cols),
);

/** Those of our neighbours that touch every square of a set around the neighbour in one direction. */
export function besideAll(direction: number, set: number): number {
  return 0xff ^ APART[(direction << 8) | set];
}
