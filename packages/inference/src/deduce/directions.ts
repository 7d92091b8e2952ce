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
  const direction = NEIGHBOUR_DELTAS.findIndex(([r, c]) => r === rows && c === cols);
  return direction < 0 ? 0 : 1 << direction;
}

/** The neighbours in a 3x3 mask, which is all of it but the centre. */
export function neighboursIn(mask: number): number {
  return (mask & 0b1111) | ((mask >> 5) << 4);
}

const SIZES: Uint8Array = Uint8Array.from(
  { length: 256 },
  (_, set) => set.toString(2).replaceAll("0", "").length,
);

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

const TOUCHING: Int32Array = Int32Array.from({ length: 256 }, (_, set) => {
  let touching = 0;
  for (let nearby = 0; nearby < NEARBY_DELTAS.length; nearby++)
    if ((set & seenFromHere(nearby, 0xff)) !== 0) touching |= 1 << nearby;
  return touching;
});

/** The set of the nearby squares that touch any of a set of our neighbours. */
export function nearbyTouching(set: number): number {
  return TOUCHING[set];
}

/** Each neighbour's number among the nearby squares. */
export const NEARBY_OF_DIRECTION: Uint8Array = Uint8Array.from(NEIGHBOUR_DELTAS, ([rows, cols]) =>
  NEARBY_DELTAS.findIndex(([r, c]) => r === rows && c === cols),
);

/** Sets around our neighbours as bits of the 5x5 around us, where they can be compared with each other. */
const IN_5X5: Int32Array = translations(NEIGHBOUR_DELTAS, (rows, cols) => 1 << ((rows + 2) * 5 + cols + 2));

const BESIDE_ALL: Uint8Array = Uint8Array.from(IN_5X5, (squares) => {
  let beside = 0;
  for (let direction = 0; direction < 8; direction++) {
    const itsNeighbours = IN_5X5[(direction << 8) | 0xff];
    if ((squares & ~itsNeighbours) === 0) beside |= 1 << direction;
  }
  return beside;
});

/** Those of our neighbours that touch every square of a set around the neighbour in one direction. */
export function besideAll(direction: number, set: number): number {
  return BESIDE_ALL[(direction << 8) | set];
}
