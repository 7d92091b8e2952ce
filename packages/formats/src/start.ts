// A layout's start square, as a line of text below its rows or as a part of a link gives it.
import { isValid, type Layout, type Square } from "@sweeplab/core";
import { faultAt } from "./refusals.js";
import type { TextLine } from "./text/lines.js";

/** A spreadsheet may have quoted the line, or cut it into cells. */
const START_LINE: RegExp = /^[\s"]*start: ?(\d+)"?[,;\t] ?"?(\d+)[\s",;]*$/i;

export function isSafeStart(layout: Layout, [row, col]: Square): boolean {
  return isValid(layout, row, col) && layout.mined[row * layout.width + col] === 0;
}

/** A layout with the start that one of some lines gives, if any does. */
export function withStartIn(lines: readonly TextLine[], layout: Layout): Layout {
  for (const { number, text } of lines) {
    const [, row, col] = START_LINE.exec(text) ?? [];
    if (row === undefined) continue;
    const start: Square = [Number(row), Number(col)];
    if (isSafeStart(layout, start)) return { ...layout, start };
    const cause = `the start ${start} is no safe square of the board.`;
    throw faultAt("invalid-start", { line: number }, cause, "Mend the line, or remove it.");
  }
  return layout;
}
