// Finds the boards in what a program printed. A board is the column digits, and then each row's digit with ten signs.
// White space, colours, brackets and the lines of a frame may stand anywhere among those, and each row may end in its
// digit too. So these rows are the same:
//
//     3 11..1XXXXX        3 | 1 1 . . 1 X X X X X | 3        3: [1][1][.][.][1][X][X][X][X][X]
import { stripVTControlCharacters } from "node:util";
import { LAB_SIZE } from "./dialogue.js";

export interface Transcript {
  /** Each board's rows of signs. */
  readonly boards: readonly (readonly string[])[];
  /** The text before each board, and then that after the last. */
  readonly gaps: readonly string[];
}

const SPACING = String.raw`\s\0|:,()[\]\u2500-\u257f`;
const SPACES = `[${SPACING}]*`;
const ANY_SPACING = new RegExp(`[${SPACING}]`, "g");
/** A line with nothing on it but a frame. */
const RULE = new RegExp(`^[${SPACING}+=_-]*$`);

const HEADER: string = Array.from({ length: LAB_SIZE.width }, (_, col) => col).join(SPACES);
const ROWS: string[] = Array.from(
  { length: LAB_SIZE.height },
  (_, row) => `${SPACES}${row}((?:${SPACES}[^${SPACING}]){${LAB_SIZE.width}})`,
);
const ROWS_LABELLED_TWICE: string[] = ROWS.map((pattern, row) => pattern + SPACES + row);
const BOARD = new RegExp(`${HEADER}(?:${ROWS.join("")}|${ROWS_LABELLED_TWICE.join("")})`, "g");

export function readTranscript(output: string): Transcript {
  const lines = stripVTControlCharacters(output).split(/[\r\n]+/);
  const text = lines.filter((line) => !RULE.test(line)).join("\n");
  const boards: string[][] = [];
  const gaps: string[] = [];
  let end = 0;
  for (const match of text.matchAll(BOARD)) {
    gaps.push(text.slice(end, match.index));
    boards.push(match.slice(1).flatMap((row) => row?.replace(ANY_SPACING, "") ?? []));
    end = match.index + match[0].length;
  }
  return { boards, gaps: [...gaps, text.slice(end)] };
}

/** Half a board's worth of lines that hold no word are taken to be meant as a board. */
const ROWS_OF_A_BOARD: number = LAB_SIZE.height / 2;

/** The lines of the first thing that looks like a board but could not be read as one. */
export function unreadBoard({ gaps }: Transcript): string[] | null {
  const isRow = (line: string): boolean =>
    !/[a-z]{3}/.test(line.replace(/[xb]/g, "")) && /[\dX.]/i.test(line);
  for (const gap of gaps) {
    const lines = gap.split("\n");
    const first = lines.findIndex(
      (_, at) => lines.slice(at, at + ROWS_OF_A_BOARD).filter(isRow).length === ROWS_OF_A_BOARD,
    );
    if (first >= 0) return lines.slice(first, first + 1 + LAB_SIZE.height);
  }
  return null;
}
