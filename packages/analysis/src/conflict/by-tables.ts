// Prunes a long conflict in linear time. Clues are joined in pairs into ever larger parts, and all that a part tells
// the rest is a table over the few squares that they share. So whether one clue can be spared is read from the
// table of all the others, with no new count.
import { coveredAround, type Position } from "@sweeplab/core";
import { sizeOf } from "@sweeplab/inference";
import type { Supposition } from "./suspects.js";

/** Which ways to lay mines on some squares fit. Bit `i` of an index into `fits` is a mine on `squares[i]`. */
interface Table {
  readonly squares: readonly number[];
  fits: Uint8Array;
}

/** One clue, or two parts with the smaller first. Its squares are those that it shares with other parts. */
interface Part extends Table {
  readonly made: number | readonly [Part, Part];
  readonly clueCount: number;
  isJoined: boolean;
}

/** The table entries that joining may visit: so many at least, and so many more for each clue. */
const LEAST_WORK = 2 ** 24;
const WORK_PER_CLUE = 2 ** 12;
const MOST_SQUARES = 24;

/** A long chain has a million tables, nearly all tiny and alike, so those are shared. None is ever changed. */
const TINY_TABLES = new Map<number, Uint8Array>();

function shared(fits: Uint8Array): Uint8Array {
  if (fits.length > 8) return fits;
  const key = fits.reduce((bits, fit) => 2 * bits + fit, 1);
  if (!TINY_TABLES.has(key)) TINY_TABLES.set(key, fits);
  return TINY_TABLES.get(key) ?? fits;
}

function anything(squares: readonly number[]): Uint8Array {
  return shared(new Uint8Array(1 << squares.length).fill(1));
}

/** As `filter`, whose result has room to grow that takes several times the memory. */
function only<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  return items.filter(test).slice();
}

function unionOf(a: Table, b: Table): number[] {
  return a.squares.concat(b.squares.filter((square) => !a.squares.includes(square)));
}

/** What two tables together allow on some squares. */
function join(a: Table, b: Table, squares: readonly number[]): Table {
  const all = unionOf(a, b);
  const bitsIn = (some: readonly number[]): number[] =>
    all.map((square) => (some.includes(square) ? 1 << some.indexOf(square) : 0));
  const [bitsOfA, bitsOfB, bits] = [bitsIn(a.squares), bitsIn(b.squares), bitsIn(squares)];
  const fits = new Uint8Array(1 << squares.length);
  fits[0] = a.fits[0] & b.fits[0];
  // In the order of a Gray code, each way differs from the last by one square.
  for (let step = 1, inA = 0, inB = 0, at = 0; step < 1 << all.length; step++) {
    const flipped = 31 - Math.clz32(step & -step);
    inA ^= bitsOfA[flipped];
    inB ^= bitsOfB[flipped];
    at ^= bits[flipped];
    fits[at] |= a.fits[inA] & b.fits[inB];
  }
  return { squares, fits: shared(fits) };
}

function partsOf(position: Position, clues: readonly number[], supposition?: Supposition): Part[] {
  const touches = new Uint8Array(position.squares.length);
  for (const clue of clues) for (const square of coveredAround(position, clue)) touches[square]++;
  return clues.map((clue) => {
    const covered = coveredAround(position, clue);
    const free = covered.filter((square) => square !== supposition?.square);
    const need = position.squares[clue] - (supposition?.isMine ? covered.length - free.length : 0);
    const squares = only(free, (square) => touches[square] > 1);
    const fits = new Uint8Array(1 << squares.length);
    for (let way = 0; way < fits.length; way++)
      fits[way] = Number(sizeOf(way) <= need && need - sizeOf(way) <= free.length - squares.length);
    return { squares, fits: shared(fits), made: clue, clueCount: 1, isJoined: false };
  });
}

/** Joins the two parts with the fewest squares between them, until nothing fits one. Null if that is too much work. */
function joinUntilConflict(parts: Part[]): Part | null {
  const holders = new Map<number, Part[]>();
  const holdersOf = (square: number): Part[] => holders.get(square) ?? [];
  const hold = (part: Part): void => {
    for (const square of part.squares)
      holders.set(
        square,
        only([part, ...holdersOf(square)], ({ isJoined }) => !isJoined),
      );
  };
  parts.forEach(hold);
  let work = LEAST_WORK + WORK_PER_CLUE * parts.length;
  // Each part waits under the number of squares that its cheapest join is thought to have.
  const waiting = Array.from({ length: MOST_SQUARES + 1 }, (_, size) => (size === 0 ? parts : []));
  const cheapest = (): number => waiting.findIndex(({ length }) => length > 0);
  for (let size = cheapest(); size >= 0 && work > 0; size = cheapest()) {
    const part = waiting[size].pop() as Part;
    if (part.isJoined) continue;
    if (!part.fits.includes(1)) return part;
    let partner: Part | undefined;
    let fewest = MOST_SQUARES + 1;
    for (const square of part.squares) {
      for (const other of holdersOf(square)) {
        const count = other === part ? fewest : unionOf(part, other).length;
        if (count < fewest) [partner, fewest] = [other, count];
      }
    }
    if (partner === undefined) continue;
    if (fewest > size) {
      waiting[fewest].push(part);
      continue;
    }
    work -= 2 ** fewest;
    part.isJoined = partner.isJoined = true;
    const squares = only(unionOf(part, partner), (square) =>
      holdersOf(square).some(({ isJoined }) => !isJoined),
    );
    const whole: Part = {
      squares,
      fits: join(part, partner, squares).fits,
      made: part.clueCount < partner.clueCount ? [part, partner] : [partner, part],
      clueCount: part.clueCount + partner.clueCount,
      isJoined: false,
    };
    hold(whole);
    waiting[0].push(whole);
  }
  return null;
}

/**
 * Drops each clue of a part that its conflict with the `others` can spare, and leaves in its table what the rest
 * allow. Only the smaller half of a part takes a call, so the calls stay shallow on the longest chain.
 */
function prune(part: Part, others: Table, kept: number[]): void {
  const path: [whole: Part, small: Part, large: Part][] = [];
  let [rest, outside] = [part, others];
  while (typeof rest.made !== "number") {
    const [small, large] = rest.made;
    prune(small, join(outside, large, small.squares), kept);
    outside = join(outside, small, large.squares);
    path.push([rest, small, large]);
    rest = large;
  }
  if (outside.fits.includes(1)) kept.push(rest.made);
  else rest.fits = anything(rest.squares);
  for (const [whole, small, large] of path.reverse()) whole.fits = join(small, large, whole.squares).fits;
}

/** Of clues that conflict, some that do so with none to spare. Null where they are too entangled for tables. */
export function pruneByTables(
  position: Position,
  clues: readonly number[],
  supposition?: Supposition,
): number[] | null {
  const part = joinUntilConflict(partsOf(position, clues, supposition));
  if (part === null) return null;
  const kept: number[] = [];
  prune(part, { squares: part.squares, fits: anything(part.squares) }, kept);
  return kept;
}
