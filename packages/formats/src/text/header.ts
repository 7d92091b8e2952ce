// What a text says of its board in a line of numbers.
import { checkBoard, InputError } from "@sweeplab/core";
import type { StatedSize } from "../cell-table.js";
import { attempt, faultAt } from "../refusals.js";
import { cellsOf, widthOf } from "./cells.js";
import { isRowLike } from "./line-kinds.js";
import type { TextLine } from "./lines.js";

/** `WIDTHxHEIGHTxMINES` */
export const SIZE_HEADER: RegExp = /^[\s"]*(\d+) ?x ?(\d+)(?: ?[x/] ?(\d+))?[\s",;]*$/i;
/** `ROWS COLS MINES`, or UVa's `ROWS COLS`. */
const NUMBERS_HEADER = /^\s*(0|[1-9]\d*)[\s,]+(0|[1-9]\d*)(?:[\s,]+(\d+))?\s*$/;
/** The line that ends a set of boards in the format of UVa problem 10189. */
export const UVA_END: RegExp = /^\s*0\s+0\s*$/;

/** The names that people and programs give to the mine total. */
export const TOTAL_NAME: string = String.raw`(?:(?:n|num|number of|total)[ _]?)?(?:mine|bomb)(?:s|\(s\)|s?[ _]?(?:count|total))`;

/** Some headers give the rows first, and some the columns. `width` is that of the rows below. */
export function turnedToFit(header: StatedSize, width: number): StatedSize {
  return width === header.height ? { ...header, width, height: header.width } : header;
}

/** How many of the lines below a header are looked at, to tell it from a row. */
export const LINES_JUDGED = 8;

/** As a first row, with `x` for covered: a corner shows 3 at most and an edge 5, and no zero lies beside an `x`. */
const ROW_OF_CROSSES = /^(?!.*(0x|x0))[0-3][0-5x]*[0-3]$/i;

/** `1x2x1` is also a row of minesweepr's. It is taken for one above rows of its own length in that dialect. */
function isRowOfCrosses(text: string, width: number, below: readonly string[]): boolean {
  const row = text.replaceAll(" ", "");
  // Where spaces part the cells, those at the ends of the line may be cells too.
  const cells = /\S \S/.test(text) ? Math.ceil(text.length / 2) : row.length;
  if (below.length === 0) return !/\d\d|[9/]/.test(row);
  const isAlike = (line: string): boolean => line.length === text.length && !/[hm?#,;|\t]/i.test(line.trim());
  const rows = below.filter(isRowLike);
  const isInDialect = rows.every(isAlike) && (rows.length === 0 || rows.some((line) => /[x.*]/i.test(line)));
  return ROW_OF_CROSSES.test(row) && cells !== width && isInDialect;
}

/** Whether a row has a blank cell: two separators together, a wide gap, or a space among symbols that have no gaps. */
function hasBlankCell(line: string): boolean {
  const withShortCells = line.replace(/-\d|\b1[0-6]\b/g, "X");
  return /(^|[,;]) *[,;]|\t *\t|\| *\||\S {3,}\S|[^\s,;|]{2} +\S|\S +[^\s,;|]{2}/.test(withShortCells);
}

/** The width of some rows, if they all show the same one. Blank cells may hide it. */
function commonWidth(below: readonly string[], { width, height }: StatedSize): number | undefined {
  const rows = below.slice(0, Math.min(width, height));
  // A row whose zeros are spaces is as wide as its line.
  if (rows.length > 0 && rows.every((row) => row.length === width && !/[,;|\t]/.test(row))) return width;
  const hasBlanks = rows.some(hasBlankCell);
  if (hasBlanks && !rows.every((row) => /[,;\t]/.test(row))) return undefined;
  const [first, ...rest] = rows.map((row) => (hasBlanks ? cellsOf(row).length : widthOf(row)));
  const mayEndInSeparator = first === width + 1 && rows.every((row) => /[,;|\t ]$/.test(row));
  return rest.every((each) => each === first) && !mayEndInSeparator ? first : undefined;
}

/** Whether each digit of some numbers could be a square: they are single digits, or stand apart as among blank squares. */
function mayBeSquares(text: string, below: readonly string[]): boolean {
  return !/\d\d|9/.test(text) || (/^[0-8 ]+ {2}[0-8]/.test(text.trim()) && below.some(hasBlankCell));
}

/** Whether numbers that could be squares have blank cells among them, or stand above rows that do. */
function isRowWithBlanks(text: string, rows: readonly string[]): boolean {
  const hasWideGap = /\S\s\s+\S|\t\s*\t|\t$/.test(text);
  const isFilledOut = / {3}$/.test(text) && rows.every((row) => row.length === text.length && / $/.test(row));
  return (
    isFilledOut || (hasWideGap && rows.some((row) => /\S\s+\S|\s\s$|\t/.test(row))) || rows.some(hasBlankCell)
  );
}

/** Numbers are also a row of a spaced grid, or the first row of a labelled one that is one square wide. */
function areNumbersHeader(text: string, header: StatedSize, below: readonly string[]): boolean {
  const { width, height, mines } = header;
  const [line = ""] = below;
  const next = line.trim();
  const mayBeRow = mayBeSquares(text, below);
  if (UVA_END.test(text) || (mayBeRow && isRowWithBlanks(text, below.slice(0, Math.max(height, 1)))))
    return false;
  const isOfUva = mines === undefined && /^[*.b\d]+$/i.test(next) && (height > 0 || next.length > 1);
  // Where zeros are spaces, "1 1" is a row if the next one is as long and has no mine.
  if (isOfUva) return !mayBeRow || text.length !== line.length || next.length === width || /[*b]/i.test(next);
  const isLikeNext = /[\s,;]/.test(next) && widthOf(next) === (mines === undefined ? 2 : 3);
  const widthBelow = mayBeRow ? commonWidth(below, header) : widthOf(next);
  return (widthBelow === width || line.length === width) && !isLikeNext && Math.min(width, height) > 1;
}

function parseHeader(text: string, following: () => readonly string[]): StatedSize | undefined {
  const withCrosses = SIZE_HEADER.exec(text);
  const [, first, second, mines] = withCrosses ?? NUMBERS_HEADER.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [width, height] = (withCrosses ? [first, second] : [second, first]).map(Number);
  const below = following();
  const stated = { width, height, ...(mines !== undefined && { mines: Number(mines) }) };
  const header = turnedToFit(stated, commonWidth(below, stated) ?? width);
  const isHeader = withCrosses ? !isRowOfCrosses(text, width, below) : areNumbersHeader(text, header, below);
  return isHeader ? header : undefined;
}

/** The header on a line, if it is one. `following` gives the next lines with text, which tell a header from a row. */
export function headerOf(line: TextLine, following: () => readonly string[]): StatedSize | undefined {
  const header = parseHeader(line.text, following);
  const fault = header && attempt(() => checkBoard({ mines: 0, ...header }));
  if (fault instanceof InputError)
    throw faultAt("invalid-header", { line: line.number }, `the header is wrong. ${fault.text}`);
  return header;
}
