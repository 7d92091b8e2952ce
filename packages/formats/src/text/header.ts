// What a text says of its board in a line of numbers, or in words.
import { checkBoard, messageOf, type Size } from "@sweeplab/core";
import { type Header, refuse } from "../table.js";
import { widthOf } from "./cells.js";
import type { Line } from "./lines.js";

/** `WIDTHxHEIGHTxMINES` */
export const SIZE_HEADER: RegExp = /^[\s"]*(\d+) ?x ?(\d+)(?: ?[x/] ?(\d+))?[\s",;]*$/i;
/** `ROWS COLS MINES`, or UVa's `ROWS COLS`. */
const NUMBERS_HEADER = /^\s*(0|[1-9]\d*)[\s,]+(0|[1-9]\d*)(?:[\s,]+(\d+))?\s*$/;
export const UVA_END: RegExp = /^\s*0\s+0\s*$/;

/** The names that people and programs give to the mine total. */
export const TOTAL_NAME: string = String.raw`(?:(?:n|num|number of|total)[ _]?)?(?:mine|bomb)(?:s|\(s\)|s?[ _]?(?:count|total))`;

/** Some give the rows first, and some the columns. */
export function turnedToFit(header: Header, width: number): Header {
  return width === header.height ? { ...header, width, height: header.width } : header;
}

/** `1x2x1` is also a row of minesweepr's. It is taken for one above a row of its own length in that dialect. */
function isRowOfCrosses(text: string, width: number, next: string): boolean {
  if (next === "") return !/\d\d|[9/]/.test(text);
  return next.length === text.trim().length && next.length !== width && !/[hm]/i.test(next);
}

function parseHeader(text: string, following: () => string): Header | undefined {
  const crossed = SIZE_HEADER.exec(text);
  const [, first, second, mines] = crossed ?? NUMBERS_HEADER.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [width, height] = (crossed ? [first, second] : [second, first]).map(Number);
  const line = following();
  const next = line.trim();
  // A row whose zeros are spaces is as wide as its line.
  const below = /^ | $|\S\S.* /.test(line) && line.length === width ? width : widthOf(next);
  const stated = { width, height, ...(mines !== undefined && { mines: Number(mines) }) };
  const header = /^\S*$|0/.test(line) ? turnedToFit(stated, below) : stated;
  if (crossed) return isRowOfCrosses(text, width, next) ? undefined : header;
  // Numbers are also a row of a spaced grid, or the first row of a labelled one that is one square wide.
  const isOfStars = mines === undefined && /^[*.b\d]+$/i.test(next) && (height > 0 || next.length > 1);
  const isLikeNext = /[\s,;]/.test(next) && below === (mines === undefined ? 2 : 3);
  const fitsNext = below === header.width && !isLikeNext && Math.min(width, height) > 1;
  return !UVA_END.test(text) && (isOfStars || fitsNext) ? header : undefined;
}

/** The header on a line, if it is one. `following` gives the text after it, which tells a header from a row. */
export function headerOf(line: Line, following: () => string): Header | undefined {
  const header = parseHeader(line.text, following);
  try {
    if (header) checkBoard({ mines: 0, ...header });
  } catch (error) {
    refuse(`line ${line.number}`, `the header is wrong. ${messageOf(error)}`);
  }
  return header;
}

/** The total that the words around a board give: our own screens and the lab's say it, and so do many titles. The surest form wins. */
export function totalInRemarks(remarks: readonly Line[], { width, height }: Size): number | undefined {
  const forms = [
    String.raw`^\W*${TOTAL_NAME}\s*[:=]\s*(\d+)|\b${width}x${height}[x/](\d+)`,
    String.raw`(?:\b(?:let|const|var|int) |[\d,;(] *)${TOTAL_NAME}\s*[:=]\s*(\d+)`,
    String.raw`^(?!.*(?:left|remain|flag|found|mark|more|last)).*?\b(\d+) (?:mines|bombs)(?: in (?:all|total)| total)?\s*(?:$|[.,:;)])`,
  ];
  for (const form of remarks.length > 0 ? forms : []) {
    const pattern = new RegExp(form, "i");
    const found = remarks.map(({ text }) => pattern.exec(text.slice(0, 500))).find((match) => match !== null);
    if (found) return Number(found[1] ?? found[2]);
  }
  return undefined;
}
