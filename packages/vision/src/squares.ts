// Reads a board's tiles as squares, first by their looks, and then by what no picture knows: the numbers must fit together.
import { type AnyPosition, COVERED, coveredAround, neighbours, type Size, squareOf } from "@sweeplab/core";
import { findBrokenClue } from "@sweeplab/inference/satisfy";
import {
  clustersOf,
  type GlyphCluster,
  isDigit,
  isLikelyDigit,
  isLikelyFlag,
  SAME_COLOUR,
} from "./clusters.js";
import { colourDistance, median, quantile } from "./picture.js";
import { FLAG, MINE } from "./shapes.js";
import { isBevelled, rimDistance, type Tile } from "./tiles.js";

/** Squares are indexes by rows. */
export interface SquaresReading {
  readonly squares: Int8Array;
  readonly flags: readonly number[];
  readonly doubtful: ReadonlySet<number>;
}

type Doubt = (squares: readonly number[]) => void;

/** A shape is read for sure from this score up, unless another reading is within `CLOSE` of it and fits the numbers too. */
const SURE = 0.62;
const CLOSE = 0.07;
/** A reading this far behind may still be taken, where the best leaves the numbers in conflict. */
const WITHIN_REACH = 0.2;
/** A rim is compared with those of this many digits. */
const MOST_COMPARED = 40;
const MOST_CONFLICTS = 12;

/** How unlike the digits' squares each square is: about 0 for an open one, and about 1 for a covered one. */
function coverOf(tiles: readonly Tile[], digits: readonly GlyphCluster[]): number[] {
  const all = digits.flatMap(({ squares }) => squares);
  const known = all.filter((_, at) => at % Math.ceil(all.length / MOST_COMPARED) === 0);
  // The very nearest might be a flag that was taken for a digit.
  const distances = tiles.map((tile, square) => {
    const toKnown = known.filter((other) => other !== square).map((other) => rimDistance(tile, tiles[other]));
    return quantile(toKnown, 0.2);
  });
  const isKnown = new Set(all);
  const usual = median(all.map((square) => distances[square]));
  const rest = distances.filter((distance, square) => !isKnown.has(square) && distance > usual + 4);
  const farthest = quantile(rest, 0.97);
  const far = median(rest.filter((distance) => distance > 0.5 * farthest));
  return distances.map((distance) => (distance - usual) / Math.max(far - usual, 1.5 * usual, 6));
}

function around(size: Size, square: number): number[] {
  return neighbours(size, ...squareOf(size, square)).map(([row, col]) => row * size.width + col);
}

/** Whether the numbers can be met with a cluster read as another digit. */
function fitsAs(position: AnyPosition, { squares }: GlyphCluster, digit: number): boolean {
  const trial = position.squares.slice();
  for (const square of squares) trial[square] = digit;
  return findBrokenClue({ ...position, squares: trial }) === null;
}

/** Takes another reading of a cluster where only that fits, and doubts the cluster where two do or its shape is poor. */
function weighDigits(position: AnyPosition, digits: readonly GlyphCluster[], doubt: Doubt): void {
  const digitOf = ({ squares }: GlyphCluster): number => position.squares[squares[0]];
  const rivalsOf = (cluster: GlyphCluster, reach: number): number[] =>
    cluster.readings
      .filter(([, score]) => score > cluster.readings[0][1] - reach)
      .map(([symbol]) => symbol)
      .filter((symbol) => isDigit(symbol) && symbol !== digitOf(cluster));
  const lead = ({ readings }: GlyphCluster): number => readings[0][1] - readings[1][1];
  const leastSureFirst = digits.toSorted((a, b) => lead(a) - lead(b));
  for (const cluster of findBrokenClue(position) === null ? [] : leastSureFirst) {
    const digit = rivalsOf(cluster, WITHIN_REACH).find((rival) => fitsAs(position, cluster, rival));
    if (digit === undefined) continue;
    for (const square of cluster.squares) position.squares[square] = digit;
    doubt(cluster.squares);
    break;
  }
  for (const cluster of digits) {
    const larger = digits.filter((other) => other.squares.length > cluster.squares.length);
    const twins = larger.filter((other) => digitOf(other) === digitOf(cluster));
    const isLike = twins.some(({ colour }) => colourDistance(colour, cluster.colour) < 1.5 * SAME_COLOUR);
    const isOdd = (twins.length > 0 && !isLike) || cluster.readings[0][1] < SURE;
    if (isOdd || rivalsOf(cluster, CLOSE).some((rival) => fitsAs(position, cluster, rival)))
      doubt(cluster.squares);
  }
}

/** Doubts each zero beside a covered square, and the squares around each conflict. Says whether the conflicts were few. */
function checkClues(position: AnyPosition, doubt: Doubt): boolean {
  const squares = position.squares.slice();
  squares.forEach((number, square) => {
    if (number === 0 && coveredAround(position, square).length > 0)
      doubt([square, ...coveredAround(position, square)]);
  });
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
    const clue = findBrokenClue({ ...position, squares });
    if (clue === null) return true;
    const near = [clue, ...around(position, clue)];
    doubt(near);
    for (const square of near) squares[square] = COVERED;
  }
  return false;
}

/** Null where the tiles are no board's. */
export function readSquares(size: Size, tiles: readonly Tile[]): SquaresReading | null {
  const clusters = clustersOf(tiles);
  const squares = new Int8Array(tiles.length).fill(COVERED);
  const likely = clusters.filter(isLikelyDigit);
  // With no number to go by, only bevels tell an untouched board from any other grid.
  if (likely.length === 0)
    return tiles.every(isBevelled)
      ? { squares, flags: clusters.flatMap((cluster) => cluster.squares), doubtful: new Set() }
      : null;
  const cover = coverOf(tiles, likely);
  const doubtful = new Set<number>();
  const doubt: Doubt = (some) => {
    for (const square of some) doubtful.add(square);
  };
  tiles.forEach(({ glyph }, square) => {
    if (glyph) return;
    // Blanks that touch are of one kind, since a zero opens its neighbours.
    const blanks =
      Math.abs(cover[square] - 0.5) < 0.2 ? around(size, square).filter((near) => !tiles[near].glyph) : [];
    const level = median([square, ...blanks].map((each) => cover[each]));
    if (level < 0.5) squares[square] = 0;
    if (Math.abs(level - 0.5) < 0.1) doubt([square]);
  });
  const flags: number[] = [];
  const digits: GlyphCluster[] = [];
  for (const drawn of clusters) {
    const level = median(drawn.squares.map((square) => cover[square]));
    // On a square that is plainly open, a fair digit is likelier than a better flag.
    const asDigit = drawn.readings.filter(([each]) => isDigit(each));
    const cluster = level < 0.25 && asDigit[0][1] > SURE + CLOSE ? { ...drawn, readings: asDigit } : drawn;
    const [[symbol, score]] = cluster.readings;
    const flagScore = cluster.readings.find(([each]) => each === FLAG)?.[1] ?? 0;
    const isClearDigit = isDigit(symbol) && score > Math.max(SURE + CLOSE, flagScore + WITHIN_REACH);
    // In a JPEG, a digit's colour runs into its rim.
    const isCovered = level > (isClearDigit ? 0.8 : 0.5);
    if (!isCovered && isDigit(symbol)) {
      digits.push(cluster);
      for (const square of cluster.squares) squares[square] = symbol;
    } else if (symbol !== MINE && isLikelyFlag(cluster)) flags.push(...cluster.squares);
    // A clear digit on a covered square may be an open one that is lit, and a mine shows that the game is lost.
    if (isCovered ? isClearDigit : !isDigit(symbol)) doubt(cluster.squares);
  }
  const position = { width: size.width, height: size.height, squares };
  weighDigits(position, digits, doubt);
  const isBoard = checkClues(position, doubt) && doubtful.size < tiles.length / 2;
  return isBoard ? { squares, flags: flags.sort((a, b) => a - b), doubtful } : null;
}
