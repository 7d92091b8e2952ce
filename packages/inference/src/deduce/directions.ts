// A set of one square's neighbours is a byte, with one bit for each direction:
//
//     0 1 2
//     3 . 4
//     5 6 7

import { firstOf, withoutFirst } from "@sweeplab/core";

export { firstOf, withoutFirst };

export type Step = readonly [rows: number, cols: number];

function stepsWithin(reach: number): Step[] {
  const steps: Step[] = [];
  for (let rows = -reach; rows <= reach; rows++) {
    for (let cols = -reach; cols <= reach; cols++) {
      if (rows !== 0 || cols !== 0) steps.push([rows, cols]);
    }
  }
  return steps;
}

export const NEIGHBOUR_STEPS: readonly Step[] = stepsWithin(1);

/** The 24 squares near enough to share a neighbour. As with neighbours, opposite steps mirror in the list. */
export const NEARBY_STEPS: readonly Step[] = stepsWithin(2);

/** For each step and each set of neighbours of the square at that step, the bits that `bitAt` gives them. */
function tabulate(steps: readonly Step[], bitAt: (rows: number, cols: number) => number): Int32Array {
  const table = new Int32Array(steps.length << 8);
  steps.forEach(([rows, cols], step) => {
    const bits = NEIGHBOUR_STEPS.map(([r, c]) => bitAt(rows + r, cols + c));
    for (let set = 1; set < 256; set++) {
      table[(step << 8) | set] = table[(step << 8) | withoutFirst(set)] | bits[firstOf(set)];
    }
  });
  return table;
}

/** A block without its centre is a set of neighbours. */
export function neighboursIn(block: number): number {
  return (block & 0b1111) | ((block >> 5) << 4);
}

const SIZES: Uint8Array = Uint8Array.from(
  { length: 256 },
  (_, set) => set.toString(2).replaceAll("0", "").length,
);

export function sizeOf(set: number): number {
  return SIZES[set];
}

const SHARED: Int32Array = tabulate(NEARBY_STEPS, (rows, cols) => {
  const direction = NEIGHBOUR_STEPS.findIndex(([r, c]) => r === rows && c === cols);
  return direction < 0 ? 0 : 1 << direction;
});

/** Of a set around the square at `NEARBY_STEPS[step]`, those that are our neighbours too, in our directions. */
export function seenFromHere(step: number, set: number): number {
  return SHARED[(step << 8) | set];
}

const TOUCHING: Int32Array = Int32Array.from({ length: 256 }, (_, set) =>
  NEARBY_STEPS.reduce((steps, _step, step) => steps | (+((set & seenFromHere(step, 0xff)) !== 0) << step), 0),
);

/** The nearby squares that touch any of a set of our neighbours, with a bit for each of `NEARBY_STEPS`. */
export function stepsTouching(set: number): number {
  return TOUCHING[set];
}

/** Each direction's index in `NEARBY_STEPS`. */
export const STEP_OF_DIRECTION: Uint8Array = Uint8Array.from(NEIGHBOUR_STEPS, ([rows, cols]) =>
  NEARBY_STEPS.findIndex(([r, c]) => r === rows && c === cols),
);

const WINDOWS: Int32Array = tabulate(NEIGHBOUR_STEPS, (rows, cols) => 1 << ((rows + 2) * 5 + cols + 2));

/** A set around one of our neighbours as bits of the 5x5 window around us, where such sets can be compared. */
function inWindow(direction: number, set: number): number {
  return WINDOWS[(direction << 8) | set];
}

const BESIDE_ALL: Uint8Array = Uint8Array.from({ length: 8 << 8 }, (_, at) => {
  const window = inWindow(at >> 8, at & 0xff);
  let beside = 0;
  for (let direction = 0; direction < 8; direction++) {
    if ((window & ~inWindow(direction, 0xff)) === 0) beside |= 1 << direction;
  }
  return beside;
});

/** Those of our neighbours that touch every square of a set around one of them. */
export function besideAll(direction: number, set: number): number {
  return BESIDE_ALL[(direction << 8) | set];
}
