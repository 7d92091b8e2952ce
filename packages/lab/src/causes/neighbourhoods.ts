// Wrong ways to list a square's neighbours. The numbering and the spreading can each have any of them.
import { isValid, neighbours, type Size, type Square, squareOf } from "@sweeplab/core";
import type { Cause } from "../fault.js";

export type Around = (size: Size, square: Square) => Square[];

/** Its text ends a sentence such as "The spreading ...". */
export interface Neighbourhood extends Cause {
  readonly around: Around;
}

export const allEight: Around = (size, square) => neighbours(size, ...square);

const DIRECTIONS: Readonly<Record<string, Square>> = {
  "above and to the left": [-1, -1],
  above: [-1, 0],
  "above and to the right": [-1, 1],
  "to the left": [0, -1],
  "to the right": [0, 1],
  "below and to the left": [1, -1],
  below: [1, 0],
  "below and to the right": [1, 1],
};

/** The eight places around a square, on the board or off it. */
function placesAround([row, col]: Square): Square[] {
  return Object.values(DIRECTIONS).map(([down, right]) => [row + down, col + right]);
}

function inDirections(isKept: (down: number, right: number) => boolean): Around {
  return (size, [row, col]) => neighbours(size, row, col).filter(([r, c]) => isKept(r - row, c - col));
}

function missing(which: string, isMissed: (down: number, right: number) => boolean): Neighbourhood {
  const around = inDirections((down, right) => !isMissed(down, right));
  return { code: "missed-neighbours", text: `misses ${which}.`, around };
}

/** A board lies in memory row by row, so column -1 is the end of the row above. */
function runningOver(edge: string, isUnchecked: (col: number) => boolean): Neighbourhood {
  const around: Around = (size, square) =>
    placesAround(square)
      .filter(([row, col]) => isValid(size, row, col) || (!isValid(size, 0, col) && isUnchecked(col)))
      .map(([row, col]) => squareOf(size, row * size.width + col))
      .filter((place) => isValid(size, ...place));
  return { code: "missed-bound", text: `runs over ${edge}, and comes out on the other side.`, around };
}

const wrappingRound: Neighbourhood = {
  code: "missed-bound",
  text: "wraps round from each edge to the opposite one.",
  around: ({ width, height }, square) =>
    placesAround(square).map(([row, col]) => [(row + height) % height, (col + width) % width]),
};

type Edge = (size: Size, square: Square) => boolean;
const top: Edge = (_, [row]) => row === 0;
const left: Edge = (_, [, col]) => col === 0;
const bottom: Edge = ({ height }, [row]) => row === height - 1;
const right: Edge = ({ width }, [, col]) => col === width - 1;

export const isOnEdge: Edge = (size, square) => [top, left, bottom, right].some((edge) => edge(size, square));

function stoppingShort(which: string, ...edges: Edge[]): Neighbourhood {
  const around: Around = (size, square) =>
    allEight(size, square).filter((other) => !edges.some((edge) => edge(size, other)));
  return { code: "missed-bound", text: `never reaches ${which}.`, around };
}

function missingCorner(name: string, ...edges: Edge[]): Neighbourhood {
  return stoppingShort(`the ${name} corner`, (size, square) => edges.every((edge) => edge(size, square)));
}

export const WRONG_NEIGHBOURHOODS: readonly Neighbourhood[] = [
  {
    code: "four-neighbours",
    text: "looks at four neighbours in place of eight, and leaves out the diagonals.",
    around: inDirections((down, right) => down === 0 || right === 0),
  },
  ...Object.entries(DIRECTIONS).map(([name, direction]) =>
    missing(`the neighbour ${name}`, (down, right) => down === direction[0] && right === direction[1]),
  ),
  missing("all but the diagonal neighbours", (down, right) => down === 0 || right === 0),
  missing("the three neighbours above", (down) => down < 0),
  missing("the three neighbours below", (down) => down > 0),
  missing("the three neighbours to the left", (_, right) => right < 0),
  missing("the three neighbours to the right", (_, right) => right > 0),
  missing("the neighbours above and those to the left", (down, right) => down < 0 || right < 0),
  missing("the neighbours below and those to the right", (down, right) => down > 0 || right > 0),
  runningOver("the left edge", (col) => col < 0),
  runningOver("the right edge", (col) => col > 0),
  runningOver("the left and right edges", () => true),
  wrappingRound,
  stoppingShort("row 0", top),
  stoppingShort("column 0", left),
  stoppingShort("the last row", bottom),
  stoppingShort("the last column", right),
  stoppingShort("row 0 or column 0", top, left),
  stoppingShort("the last row or the last column", bottom, right),
  stoppingShort("the edges", isOnEdge),
  missingCorner("top left", top, left),
  missingCorner("top right", top, right),
  missingCorner("bottom left", bottom, left),
  missingCorner("bottom right", bottom, right),
];
