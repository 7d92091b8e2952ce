// The line before a board that gives its size: `WIDTHxHEIGHTxMINES`, or UVa's `ROWS COLS`.
import { checkBoard, messageOf } from "@sweeplab/core";
import { type Header, type Line, refuse } from "../grid.js";

export const SIZE_HEADER: RegExp = /^[\s"]*(\d+) ?x ?(\d+)(?: ?[x/] ?(\d+))?[\s",;]*$/i;
export const UVA_HEADER: RegExp = /^\s*(\d+)\s+(\d+)\s*$/;
export const UVA_END: RegExp = /^\s*0\s+0\s*$/;

/** `1x2x1` is also a row of minesweepr's. It is taken for one above a row of its own length in that dialect. */
function isRowOfCrosses(text: string, width: number, next: string): boolean {
  if (next === "") return !/\d\d|[9/]/.test(text);
  return next.length === text.trim().length && next.length !== width && !/[hm]/i.test(next);
}

function parseHeader(text: string, next: string): Header | undefined {
  const [, width, height, mines] = SIZE_HEADER.exec(text) ?? [];
  if (width !== undefined) {
    if (isRowOfCrosses(text, Number(width), next)) return undefined;
    return {
      width: Number(width),
      height: Number(height),
      ...(mines !== undefined && { mines: Number(mines) }),
    };
  }
  // Two numbers are also a row of a spaced grid, or the first row of a labelled one that is one square wide.
  const [, rows, cols] = UVA_HEADER.exec(text) ?? [];
  const isHeader =
    rows !== undefined &&
    !UVA_END.test(text) &&
    /^[*.b\d]+$/i.test(next) &&
    (Number(rows) > 0 || next.length > 1);
  return isHeader ? { width: Number(cols), height: Number(rows) } : undefined;
}

/** The header on a line, if it is one. `next` is the text that follows, which tells a header from a row. */
export function headerOf(line: Line, next: string): Header | undefined {
  const header = parseHeader(line.text, next);
  try {
    if (header) checkBoard({ mines: 0, ...header });
  } catch (error) {
    refuse(`line ${line.number}`, `the header is wrong. ${messageOf(error)}`);
  }
  return header;
}
