import { MAX_SIDE } from "@sweeplab/core";
import { type Line, refuse } from "../grid.js";
import { SIZE_HEADER, UVA_HEADER } from "./header.js";
import { isBlank, isRowLike } from "./signs.js";

/** A row of the widest board, with room for quotes and separators, is far shorter than this. */
const LONGEST_ROW: number = 10 * MAX_SIDE;
/** A region has a few lines more than its board has rows: labels, and a frame. */
const MOST_LINES_IN_A_ROW: number = 2 * MAX_SIDE + 10;

/** A text's lines. One that could hold no board within the limits is refused before its squares take memory. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let blanks = 0;
  let unbroken = 0;
  for (let first = 0, number = 1; first < text.length; number++) {
    const newline = text.indexOf("\n", first);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(first, end);
    first = end + 1;
    blanks = isBlank(line) ? blanks + 1 : 0;
    if (line.length > LONGEST_ROW && blanks === 0)
      refuse(`line ${number}`, `it is too long for a board, which is at most ${MAX_SIDE} squares wide.`);
    unbroken = blanks > 0 || SIZE_HEADER.test(line) || UVA_HEADER.test(line) ? 0 : unbroken + 1;
    if (unbroken > MOST_LINES_IN_A_ROW && isRowLike(line) && !/[a-z]{2}/.test(line)) {
      refuse(`line ${number}`, `there are too many rows: a board has at most ${MAX_SIDE}.`);
    }
    if (blanks <= MAX_SIDE) lines.push({ number, text: line });
  }
  return lines;
}
