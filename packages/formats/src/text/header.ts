// What a text says of its board in a line of numbers, or in words.
import { checkBoard, InputError, type Size } from "@sweeplab/core";
import type { StatedSize } from "../cell-table.js";
import { attempt, faultAt } from "../refusals.js";
import { widthOf } from "./cells.js";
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

/** `1x2x1` is also a row of minesweepr's. It is taken for one above a row of its own length in that dialect. */
function isRowOfCrosses(text: string, width: number, next: string): boolean {
  if (next === "") return !/\d\d|[9/]/.test(text);
  return next.length === text.trim().length && next.length !== width && !/[hm]/i.test(next);
}

function parseHeader(text: string, following: () => string): StatedSize | undefined {
  const withCrosses = SIZE_HEADER.exec(text);
  const [, first, second, mines] = withCrosses ?? NUMBERS_HEADER.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [width, height] = (withCrosses ? [first, second] : [second, first]).map(Number);
  const line = following();
  const next = line.trim();
  // A row whose zeros are spaces is as wide as its line.
  const widthBelow = /^ | $|\S\S.* /.test(line) && line.length === width ? width : widthOf(next);
  const stated = { width, height, ...(mines !== undefined && { mines: Number(mines) }) };
  const header = /^\S*$|0/.test(line) ? turnedToFit(stated, widthBelow) : stated;
  if (withCrosses) return isRowOfCrosses(text, width, next) ? undefined : header;
  // Numbers are also a row of a spaced grid, or the first row of a labelled one that is one square wide.
  const isOfStars = mines === undefined && /^[*.b\d]+$/i.test(next) && (height > 0 || next.length > 1);
  const isLikeNext = /[\s,;]/.test(next) && widthBelow === (mines === undefined ? 2 : 3);
  const fitsNext = widthBelow === header.width && !isLikeNext && Math.min(width, height) > 1;
  return !UVA_END.test(text) && (isOfStars || fitsNext) ? header : undefined;
}

/** The header on a line, if it is one. `following` gives the text after it, which tells a header from a row. */
export function headerOf(line: TextLine, following: () => string): StatedSize | undefined {
  const header = parseHeader(line.text, following);
  const fault = header && attempt(() => checkBoard({ mines: 0, ...header }));
  if (fault instanceof InputError)
    throw faultAt("invalid-header", { line: line.number }, `the header is wrong. ${fault.text}`);
  return header;
}

/** The total that the words around a board give: our own screens and the lab's say it, and so do many titles. The surest form wins. */
export function totalInProse(prose: readonly TextLine[], { width, height }: Size): number | undefined {
  const forms = [
    // "Mines: 40" at the start of a line, or "16x16/40".
    String.raw`^\W*${TOTAL_NAME}\s*[:=]\s*(\d+)|\b${width}x${height}[x/](\d+)`,
    // "let mines = 40", or "width=16, mines=40".
    String.raw`(?:\b(?:let|const|var|int) |[\d,;(] *)${TOTAL_NAME}\s*[:=]\s*(\d+)`,
    // "40 mines", unless the line speaks of those that are left or flagged.
    String.raw`^(?!.*(?:left|remain|flag|found|mark|more|last)).*?\b(\d+) (?:mines|bombs)(?: in (?:all|total)| total)?\s*(?:$|[.,:;)])`,
  ];
  for (const form of prose.length > 0 ? forms : []) {
    const pattern = new RegExp(form, "i");
    const found = prose.map(({ text }) => pattern.exec(text.slice(0, 500))).find((match) => match !== null);
    if (found) return Number(found[1] ?? found[2]);
  }
  return undefined;
}
