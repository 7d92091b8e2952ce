import {
  boardName,
  COVERED,
  checkBoard,
  countOf,
  InputError,
  type Position,
  PRESETS,
  type Size,
  type Square,
} from "@sweeplab/core";
import { decode, type Input } from "./decode.js";
import { chooseDialect, type Dialect, knows, SIGNS, showsEveryMine } from "./dialects.js";
import { checkSigns, countSigns, type Grid, type Line, type Row, sizeOf, slice, trimmed } from "./grid.js";
import { findJsonGrids } from "./json.js";
import { readEncodedLayouts } from "./read-layouts.js";
import { findRegions, splitAtBlanks } from "./text/regions.js";
import { gridOf } from "./text/squares.js";

export interface ReadPositionOptions {
  /** The mine total, flagged mines included. It takes the place of the file's. */
  readonly mines?: number;
  readonly dialect?: Dialect;
  /** Hears each choice that was made in reading, as a sentence. */
  readonly onNote?: (sentence: string) => void;
}

type Note = (sentence: string) => void;

function refuseLayout(): never {
  throw new InputError(
    "This is a layout, which shows every mine, and a position is wanted here. Use solve or play for a layout.",
  );
}

/** A position whose signs have no meaning yet. */
interface Found {
  readonly grid: () => Grid;
  readonly remarks: readonly Line[];
  /** Its first line, where it is not JSON. */
  readonly line?: number;
}

/** With `atBlanks`, an empty line parts one position from the next, and each has only the remarks just above it. */
function findGrids(input: Input, atBlanks: boolean): Found[] {
  const content = decode(input);
  if (readEncodedLayouts(content) !== null || typeof content !== "string") refuseLayout();
  const json = findJsonGrids(content);
  if (json !== null) return json.map((grid) => ({ grid: () => grid, remarks: [] }));
  const { regions, remarks } = findRegions(content);
  const parts = atBlanks ? regions.flatMap(splitAtBlanks) : regions;
  let taken = 0;
  return parts.map((region) => {
    const line = region.lines[0]?.number ?? 0;
    const first = taken;
    while (taken < remarks.length && (parts.length === 1 || remarks[taken].number < line)) taken++;
    return { grid: () => gridOf(region), remarks: remarks.slice(first, taken), line };
  });
}

/**
 * In minesolve's dialect a space is an open zero, and editors trim those. A zero never lies beside a covered
 * square, which tells the spaces that are squares from indentation and empty lines.
 */
function rowsWithSpaces({ rows: all, header }: Grid, note: Note): Row[] {
  const isCovered = (sign: string): boolean => !/[\d ]/.test(sign);
  const isEmpty = ({ signs }: Row): boolean => signs.every((sign) => sign === " ");
  const hasDigitZeros = all.some(({ signs }) => signs.includes("0"));
  const nearest = (at: number, step: number): Row | undefined =>
    all[at] && isEmpty(all[at]) ? nearest(at + step, step) : all[at];
  const rows = all.filter(
    (row, at) =>
      !isEmpty(row) || !(hasDigitZeros || [-1, 1].some((step) => nearest(at, step)?.signs.some(isCovered))),
  );
  const filled = rows.filter((row) => !isEmpty(row));
  const firstUsed = Math.min(...filled.map(({ signs }) => signs.findIndex((sign) => sign !== " ")));
  const lastUsed = Math.max(...filled.map(({ signs }) => signs.findLastIndex((sign) => sign !== " ")));
  const isEdge = (col: number): boolean =>
    hasDigitZeros || filled.some(({ signs }) => isCovered(signs[col] ?? " "));
  const first = isEdge(firstUsed) ? firstUsed : 0;
  const longest = isEdge(lastUsed) ? lastUsed + 1 : Math.max(...filled.map(({ signs }) => signs.length));
  const width = Math.max(lastUsed + 1 - first, header?.width ?? longest - first);
  const short = rows.filter(({ signs }) => signs.length < first + width);
  if (short.length > 0)
    note(`Padded ${countOf(short.length, "short row")} with open zeros, from ${short[0].place()}.`);
  return rows.map((row) => {
    const { signs, place } = slice(row, first, first + width);
    return { signs: [...signs, ...new Array<string>(width - signs.length).fill(" ")], place };
  });
}

/** The total that the words around a board give: our own screens and the lab's say it, and so do many titles. */
function minesInRemarks(remarks: readonly Line[], { width, height }: Size): number | undefined {
  const pattern = new RegExp(
    `^\\W*(?:(?:total )?mines|number of bomb\\(s\\))\\s*[:=]\\s*(\\d+)|\\b${width}x${height}[x/](\\d+)`,
    "i",
  );
  const found = remarks.map(({ text }) => pattern.exec(text)).find((match) => match !== null);
  return found ? Number(found[1] ?? found[2]) : undefined;
}

function mineTotal(size: Size, stated: number | undefined, given: number | undefined, note: Note): number {
  if (given !== undefined && stated !== undefined && given !== stated)
    note(`Took ${countOf(given, "mine")}, as asked, though the file says ${stated}.`);
  const mines = given ?? stated;
  if (mines !== undefined) return mines;
  const preset = Object.entries(PRESETS).find(
    ([, { width, height }]) => width === size.width && height === size.height,
  );
  if (preset === undefined) {
    throw new InputError(
      `The ${size.width}x${size.height} position does not say how many mines it has. Give the total with --mines N.`,
    );
  }
  note(`Assumed the ${preset[0]} board, ${boardName(preset[1])}. Give --mines if the total is another.`);
  return preset[1].mines;
}

function positionOf({ remarks, line, ...found }: Found, options: ReadPositionOptions): Position {
  const { onNote: note = (): void => {} } = options;
  const grid = found.grid();
  const isBits = line === undefined && [...countSigns(grid.rows).keys()].every((sign) => /^[01]$/.test(sign));
  if (isBits || showsEveryMine(grid)) refuseLayout();
  const dialect = options.dialect ?? chooseDialect(grid);
  const { covered, zero, flag } = SIGNS[dialect];
  const rows =
    dialect === "minesolve" && trimmed(grid.rows).length > 0
      ? rowsWithSpaces(grid, note)
      : trimmed(grid.rows);
  const expected = `In the ${dialect} dialect, ${covered[0]} is covered, ${flag[0]} is a flag, and 0 to 8 are open.`;
  checkSigns(rows, (sign) => knows(SIGNS[dialect], sign), expected);
  const size = sizeOf(rows, grid.header);
  const board = {
    ...size,
    mines: mineTotal(size, grid.header?.mines ?? minesInRemarks(remarks, size), options.mines, note),
  };
  checkBoard(board);

  const squares = new Int8Array(size.width * size.height);
  const flags: Square[] = [];
  const meanings = new Map<string, number>([
    ...Array.from({ length: 9 }, (_, number) => [String(number), number] as const),
    ...zero.map((sign) => [sign, 0] as const),
    ...covered.map((sign) => [sign, COVERED] as const),
  ]);
  rows.forEach(({ signs }, row) => {
    for (let col = 0; col < signs.length; col++) {
      // The signs were checked, so one with no meaning here is a flag.
      const meaning = meanings.get(signs[col]);
      if (meaning === undefined) flags.push([row, col]);
      squares[row * size.width + col] = meaning ?? COVERED;
    }
  });
  const dot = rows.some(({ signs }) => signs.includes("."))
    ? `, with "." as ${zero.includes(".") ? "an open zero" : "covered"}`
    : "";
  const skipped =
    remarks.length > 0
      ? ` Skipped ${countOf(remarks.length, "line")} of text, from line ${remarks[0].number}.`
      : "";
  note(`Read ${boardName(board)} in the ${dialect} dialect${dot}.${skipped}`);
  return { ...board, squares, flags };
}

/** A position in any dialect, which is told from its content unless it is given. */
export function readPosition(input: Input, options: ReadPositionOptions = {}): Position {
  const found = findGrids(input, false);
  if (found.length === 1) return positionOf(found[0], options);
  const lines = found.slice(0, 5).flatMap(({ line }) => line ?? []);
  const where = lines.length > 0 ? `, at lines ${lines.join(", ")}` : "";
  throw new InputError(
    `The input holds ${found.length} boards${where}. Keep only one, or analyse them all with --each.`,
  );
}

/** A reader for each position of a file, so that one that is refused does not cost the rest. */
export function positionReaders(input: Input, options: ReadPositionOptions = {}): (() => Position)[] {
  return findGrids(input, true).map((found) => () => positionOf(found, options));
}
