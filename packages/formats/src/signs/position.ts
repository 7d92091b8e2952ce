// Gives meaning to the signs of a position: by a known dialect if its numbers can be met, and else by whichever signs let them be.
import {
  COVERED,
  cluesAround,
  coveredAround,
  InputError,
  type PositionDraft,
  type Square,
  squareOf,
} from "@sweeplab/core";
import { findBrokenClue } from "@sweeplab/inference/satisfy";
import {
  type Grid,
  gridOf,
  hasBlankEdge,
  hasInnerBlanks,
  type MayBorder,
  trimmed,
  valuesOf,
} from "../grid.js";
import { attempt } from "../refusals.js";
import { BLANK, checkSigns, countSigns, isFilled, type Table } from "../table.js";
import { DIALECTS, type Dialect, isNumber, knows, OTHER_SIGNS, SIGNS, type Signs } from "./dialects.js";

export interface SignOptions {
  readonly dialect?: Dialect;
  /** The sign of a covered square, or `blank`, for a file that is in no dialect. */
  readonly covered?: string;
}

export interface PositionReading {
  readonly draft: PositionDraft;
  readonly grid: Grid;
  /** Ends the sentence "Read the board ...". */
  readonly how: string;
}

const FLAG = -2;
const ROLES = [
  ["covered", "covered"],
  ["zero", "an open zero"],
  ["flag", "a flag"],
] as const;

/** Of a dialect's signs only the dot is named, since only that has two meanings. */
function describe(table: Table, signs: Signs, dialect?: Dialect): string {
  const isNamed = (sign: string): boolean =>
    dialect
      ? sign === "." && countSigns(table).has(sign)
      : sign !== "0" && (isFilled(sign) || signs.covered.includes(sign) || hasInnerBlanks(table));
  const meanings = ROLES.flatMap(([role, meaning]) =>
    signs[role]
      .filter(isNamed)
      .map((sign) => `${isFilled(sign) ? JSON.stringify(sign) : "a blank"} as ${meaning}`),
  );
  return [dialect && `in the ${dialect} dialect`, meanings.length > 0 && `with ${meanings.join(" and ")}`]
    .filter(Boolean)
    .join(", ");
}

function blanksBeside(table: Table, { covered, zero }: Signs): MayBorder | undefined {
  if (covered.includes(BLANK)) return () => true;
  if (!zero.includes(BLANK)) return undefined;
  // An open zero never lies beside a covered square. Where zeros are digits, blanks at the edges are margins.
  return countSigns(table).has("0") ? () => false : isNumber;
}

function read(table: Table, signs: Signs, dialect?: Dialect): PositionReading {
  const counts = countSigns(table);
  const isKnown = (sign: string): boolean => knows(signs, sign);
  if (![...counts.keys()].every(isKnown) || (!isKnown(BLANK) && hasInnerBlanks(table))) {
    const flag = signs.flag.length > 0 ? `, ${signs.flag[0]} is a flag` : "";
    checkSigns(
      trimmed(table),
      isKnown,
      `In the ${dialect} dialect, ${signs.covered[0]} is covered${flag}, and 0 to 8 are open.`,
    );
  }
  const grid = gridOf(table, blanksBeside(table, signs));
  const squares = valuesOf(grid, (sign) =>
    signs.covered.includes(sign) ? COVERED : signs.flag.includes(sign) ? FLAG : Number(sign) || 0,
  );
  const flags: Square[] = [];
  for (let at = squares.indexOf(FLAG); at >= 0; at = squares.indexOf(FLAG, at)) {
    flags.push(squareOf(grid, at));
    squares[at] = COVERED;
  }
  const mines = signs.mines?.reduce((sum, sign) => sum + (counts.get(sign) ?? 0), 0) || undefined;
  return {
    draft: { width: grid.width, height: grid.height, squares, flags, mines },
    grid,
    how: describe(table, signs, dialect),
  };
}

/** The signs that need a meaning. A blank is one of them if it is among the others, or may be the board's only zero. */
function signsIn(table: Table): string[] {
  const counts = countSigns(table);
  const hasBlanks =
    hasInnerBlanks(table) || (!counts.has("0") && !counts.has(".") && hasBlankEdge(table, isNumber));
  return [...counts.keys(), ...(hasBlanks ? [BLANK] : [])].filter((sign) => !isNumber(sign));
}

/** The dialects that know every sign, the likeliest first. */
function dialectsFor(table: Table, present: readonly string[]): Dialect[] {
  const has = (signs: Iterable<string>): boolean => [...signs].some((sign) => present.includes(sign));
  const known = DIALECTS.filter((name) => present.every((sign) => knows(SIGNS[name], sign)));
  const used = known.filter((name) => has(name === "leetcode" ? "EeBb" : SIGNS[name].covered));
  // With no other sign for it, a dot is a covered square. Our own labelled boards are the exception, once cleared.
  if (table.labels && known.includes("lab") && !has("0")) return ["lab", ...used];
  // Codewars shares its "?" with other dialects, which always have another sign beside it.
  if (used.includes("spaced")) return ["spaced", ...used];
  return used.length > 0 || has([".", "*", BLANK]) ? used : known;
}

/** Every way to give each sign a role of its own. One of them is covered, which may be the blanks at the edges. */
function otherSigns(table: Table, present: readonly string[], covered?: string): Signs[] {
  const folded = [...new Set(present.map((sign) => sign.toUpperCase()))].filter((sign) => sign !== "0");
  const hasBlanks =
    (!table.isLoose || covered === BLANK) && table.rows.some(({ signs }) => signs.includes(BLANK));
  const covers = [...new Set([...folded, BLANK])].filter(
    (sign) =>
      (isFilled(sign) || hasBlanks) &&
      (covered === undefined ? OTHER_SIGNS.covered.includes(sign) : sign === covered.toUpperCase()),
  );
  const spellings = (sign?: string): string[] =>
    sign === BLANK ? [sign] : present.filter((each) => each.toUpperCase() === sign);
  const mayBeZero = (sign?: string): boolean =>
    sign === undefined || (OTHER_SIGNS.zero.includes(sign) && !present.includes("0"));
  // A number is a flag only in an array of numbers.
  const mayBeFlag = (cover: string, sign?: string): boolean =>
    sign === undefined || (OTHER_SIGNS.flag.includes(sign) && (/\d/.test(cover) || !/\d/.test(sign)));
  return covers.flatMap((cover) => {
    const [a, b, ...more] = folded.filter((sign) => sign !== cover);
    return (
      more.length > 0
        ? []
        : [
            [a, b],
            [b, a],
          ]
    )
      .filter(([zero, flag]) => mayBeZero(zero) && mayBeFlag(cover, flag))
      .map(([zero, flag]) => ({
        covered: spellings(cover),
        zero: [...spellings(zero ?? (cover === "." ? BLANK : undefined)), "0"],
        flag: spellings(flag),
      }));
  });
}

/** Whether a sign that is taken for an open zero lies beside a covered square, as none does in a real game. */
function hasStrayZero({ draft, grid: { rows, width } }: PositionReading): boolean {
  return draft.squares.some(
    (number, at) =>
      number === 0 &&
      rows[Math.floor(at / width)].signs[at % width] !== "0" &&
      coveredAround(draft, at).length > 0,
  );
}

export function canBeMet({ draft }: PositionReading): boolean {
  return findBrokenClue(draft) === null;
}

/** Whether it can be met, and its flags are those of a careful player: each beside a number, and none too many for it. */
export function isLikely(reading: PositionReading): boolean {
  const { draft } = reading;
  const left = draft.squares.slice();
  const isCareful = (draft.flags ?? []).every(([row, col]) => {
    const clues = cluesAround(draft, row * draft.width + col);
    return clues.length > 0 && clues.every((clue) => left[clue]-- > 0);
  });
  return isCareful && canBeMet(reading);
}

function isSame({ draft: a }: PositionReading, { draft: b }: PositionReading): boolean {
  return (
    a.width === b.width && a.height === b.height && a.squares.every((number, at) => number === b.squares[at])
  );
}

/** Readings that differ only in their flags are one, with the fewest. */
function onlyOne(readings: readonly PositionReading[]): PositionReading {
  const [first, ...rest] = readings.toSorted(
    (a, b) => (a.draft.flags?.length ?? 0) - (b.draft.flags?.length ?? 0),
  );
  const other = rest.find((reading) => !isSame(reading, first));
  if (!other) return first;
  throw new InputError(
    "uncoded",
    {},
    `There are two readings: ${first.how}, and ${other.how}. Choose with --covered SIGN, or --covered blank.`,
  );
}

function readNamed(table: Table, dialects: readonly Dialect[]): PositionReading {
  const [dialect] = dialects;
  const reading = attempt(() => read(table, SIGNS[dialect], dialect));
  if (!(reading instanceof InputError)) return reading;
  const counts = countSigns(table);
  if (dialects.indexOf("minesolve") < 1 || !counts.has(".") || counts.has("0") || table.labels) throw reading;
  throw new InputError(
    "uncoded",
    {},
    `There are two readings. As minesweepr or lab, "." is an open zero. ${reading.message} ` +
      'As minesolve, "." is covered, and short rows end in zeros. Mend the row, or give --dialect minesolve.',
  );
}

/** Names the fault of a table that has no reading, by the dialect that knows the most of its signs. */
function refuseByNearest(table: Table, hasKnownSigns: boolean): never {
  const known = (name: Dialect): number =>
    [...countSigns(table)].reduce((sum, [sign, count]) => sum + (knows(SIGNS[name], sign) ? count : 0), 0);
  const nearest = DIALECTS.reduce((best, name) => (known(name) > known(best) ? name : best));
  if (hasKnownSigns && !hasInnerBlanks(table)) gridOf(table);
  read(table, { ...SIGNS[nearest], zero: SIGNS[nearest].zero.filter(isFilled) }, nearest);
  throw new InputError(
    "uncoded",
    {},
    "No sign of the board can stand for a covered square. Name it with --covered SIGN.",
  );
}

export function positionOfTable(table: Table, { dialect, covered }: SignOptions): PositionReading {
  if (dialect) return read(table, SIGNS[dialect], dialect);
  const present = signsIn(table);
  const dialects = covered === undefined ? dialectsFor(table, present) : [];
  const meanings = otherSigns(table, present, covered === "blank" ? BLANK : covered);
  const readAll = (all: readonly Signs[]): PositionReading[] =>
    all
      .map((signs) => attempt(() => read(table, signs)))
      .filter(
        (reading): reading is PositionReading => !(reading instanceof InputError) && !hasStrayZero(reading),
      );
  if (dialects.length > 0) {
    const named = readNamed(table, dialects);
    const { zero } = SIGNS[dialects[0]];
    const rivals = meanings.filter(
      (signs) =>
        signs.covered.includes(BLANK) ||
        present.some((sign) => signs.zero.includes(sign) !== zero.includes(sign)),
    );
    const better = rivals.length === 0 || canBeMet(named) ? [] : readAll(rivals).filter(isLikely);
    // A slip in the numbers is for the analysis to name.
    return better.length > 0 ? onlyOne(better) : named;
  }
  const readings = readAll(meanings);
  const possible = readings.length > 1 ? readings.filter(canBeMet) : readings;
  if (readings.length > 0) return onlyOne(possible.length > 0 ? possible : readings);
  if (covered !== undefined)
    throw new InputError(
      "uncoded",
      {},
      `The board cannot be read with ${JSON.stringify(covered)} as covered.`,
    );
  return refuseByNearest(table, meanings.length > 0);
}
