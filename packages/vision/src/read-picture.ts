// From pixels to a position:
//
//     combs.ts       finds the period of the picture's edges, which is the size of a square
//     lattice.ts     lays cells of that size over the picture, and finds the block of them that is the board
//     tiles.ts       samples each square: its rim, and its glyph, which is whatever is drawn on it
//     clusters.ts    groups the glyphs that look alike, and shapes.ts reads each group as a digit, a flag or a mine
//     squares.ts     tells covered from open, and checks that the numbers fit together
import { countOf, InputError, type Notice, notice, type Square, squareOf } from "@sweeplab/core";
import type { PositionReading } from "@sweeplab/formats";
import { clustersOf, isLikelyDigit } from "./clusters.js";
import {
  bestBlock,
  type CellRange,
  ENOUGH_SIDES,
  type Lattice,
  type LatticeFit,
  latticeFitsOf,
  partOf,
} from "./lattice.js";
import { checkPictureSize, colourDistance, greysOf, medianColour, type Picture } from "./picture.js";
import { readSquares } from "./squares.js";
import { type Tile, tileAt } from "./tiles.js";

export interface PictureReading extends PositionReading {
  /** Where the board lies in the picture. */
  readonly lattice: Lattice;
  /** The squares that may be misread. */
  readonly doubtful: readonly Square[];
}

const SHORTEST_SIDE = 3;
/** A square with less of it in the picture than this is cut off. */
const WHOLE = 0.8;
const SAME_BACKGROUND = 6;
const MOST_NAMED = 30;

/** The tile of each cell of a lattice, made at first need. */
function tilesOf(picture: Picture, { lattice }: LatticeFit): (cell: number) => Tile {
  const made: Tile[] = [];
  return (cell) => {
    made[cell] ??= tileAt(picture, lattice, ...squareOf(lattice, cell));
    return made[cell];
  };
}

function cellsIn(lattice: Lattice, range: CellRange): number[] {
  const squares = Array.from({ length: range.width * range.height }, (_, at) => squareOf(range, at));
  return squares.map(([row, col]) => (range.row + row) * lattice.width + range.col + col);
}

/** Some skins draw no lines between open squares. There the board goes on for as long as their background does. */
function blockWithUnlinedSquares(fit: LatticeFit, tileOf: (cell: number) => Tile): CellRange {
  const { lattice, sides, block } = fit;
  const [row, col] = [Math.max(0, block.row - 1), Math.max(0, block.col - 1)];
  const height = Math.min(lattice.height, block.row + block.height + 1) - row;
  const width = Math.min(lattice.width, block.col + block.width + 1) - col;
  const near = cellsIn(lattice, { row, col, width, height });
  const numbered = clustersOf(near.map(tileOf))
    .filter(isLikelyDigit)
    .flatMap(({ squares }) => squares.map((at) => near[at]));
  const unlined = numbered.filter((cell) => sides[cell] < 4);
  if (unlined.length < Math.max(SHORTEST_SIDE, 0.6 * numbered.length)) return block;
  const background = medianColour(numbered.map((cell) => tileOf(cell).background));
  const hasSameBackground = (cell: number): boolean =>
    colourDistance(tileOf(cell).background, background) < SAME_BACKGROUND;
  return bestBlock(lattice, (cell) => sides[cell] >= ENOUGH_SIDES || hasSameBackground(cell)).block;
}

/** Without the rows and columns that the picture's edge cuts through. */
function wholePart(picture: Picture, { left, top, pitchX, pitchY }: Lattice, block: CellRange): CellRange {
  const col = Math.max(block.col, Math.ceil(WHOLE - 1 - left / pitchX));
  const row = Math.max(block.row, Math.ceil(WHOLE - 1 - top / pitchY));
  const endCol = Math.min(block.col + block.width, Math.floor((picture.width - left) / pitchX + 1 - WHOLE));
  const endRow = Math.min(block.row + block.height, Math.floor((picture.height - top) / pitchY + 1 - WHOLE));
  return { row, col, width: endCol - col, height: endRow - row };
}

function readFit(picture: Picture, fit: LatticeFit): PictureReading | null {
  const tileOf = tilesOf(picture, fit);
  const found = blockWithUnlinedSquares(fit, tileOf);
  const block = wholePart(picture, fit.lattice, found);
  const { width, height } = block;
  if (Math.min(width, height) < SHORTEST_SIDE) return null;
  const read = readSquares(block, cellsIn(fit.lattice, block).map(tileOf));
  if (!read) return null;
  const doubtful = [...read.doubtful].sort((a, b) => a - b).map((square) => squareOf(block, square));
  const notes: Notice[] = [];
  if (width < found.width || height < found.height) {
    const text = "The picture may cut through the board. Only its whole squares were read.";
    notes.push(notice("picture-cut", {}, text));
  }
  if (found !== fit.block) {
    const text = `No lines part the open squares, so check that the board is ${width}x${height}.`;
    notes.push(notice("doubtful-size", { width, height }, text));
  }
  if (doubtful.length > 0) {
    const named = `${doubtful.slice(0, MOST_NAMED).join(" ")}${doubtful.length > MOST_NAMED ? " and more" : ""}`;
    const text = `${countOf(doubtful.length, "square")} may be misread. Check against the picture: ${named}.`;
    notes.push(notice("doubtful-squares", { squares: doubtful }, text));
  }
  const flags = read.flags.map((square) => squareOf(block, square));
  const draft = { width, height, squares: read.squares, flags };
  return { draft, notes, how: "from the picture", lattice: partOf(fit.lattice, block), doubtful };
}

/** The position in a screenshot, at any scale and among other things. Whatever may be misread is named. */
export function readPicture(picture: Picture): PictureReading {
  checkPictureSize(picture);
  for (const fit of latticeFitsOf(greysOf(picture))) {
    const reading = readFit(picture, fit);
    if (reading) return reading;
  }
  const remedy = "Use a screenshot of the whole board, not a photo, with squares of 10 pixels or more.";
  throw new InputError("no-board-in-picture", {}, "No board was found in the picture.", remedy);
}
