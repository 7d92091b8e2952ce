// How `lab --check` and `fill --fill FILE` show a fault in a student's code.
import { formatGrid, printable } from "@sweeplab/core";
import type { Finding } from "@sweeplab/lab";

type Rows = readonly string[];

const GAP = "    ";
const LINE_WIDTH = 80;
/** A board with a longer side would fill several screens. */
const LARGEST_DRAWN = 40;

function boardLines(title: string, rows: Rows): string[] {
  const size = { width: rows[0].length, height: rows.length };
  const grid = formatGrid(size, (row, col) => rows[row][col]);
  return [title, ...grid.trimEnd().split("\n")];
}

/** As many blocks side by side as fit a line, with an empty line before each such row. */
function sideBySide(blocks: readonly Rows[]): string[] {
  const width = Math.max(...blocks.flat().map((line) => line.length)) + GAP.length;
  const inRow = Math.max(1, Math.floor(LINE_WIDTH / width));
  const lines: string[] = [];
  for (let first = 0; first < blocks.length; first += inRow) {
    const row = blocks.slice(first, first + inRow);
    const lineAt = (y: number): string => row.map((block) => block[y].padEnd(width)).join("");
    lines.push("", ...row[0].map((_, y) => lineAt(y).trimEnd()));
  }
  return lines;
}

/** A board with `*` where two others differ. Undefined where they do not. */
function marked(expected?: Rows, actual?: Rows): Rows | undefined {
  if (!expected || !actual || String(expected) === String(actual)) return undefined;
  return expected.map((signs, row) =>
    [...signs].map((sign, col) => (sign === actual[row][col] ? "-" : "*")).join(""),
  );
}

/** `others` are more boards to show, by their titles. One that is the same as either of the two is left out. */
export function faultLines(finding: Finding, others: Readonly<Record<string, Rows | undefined>>): string[] {
  const { text, expected, actual, cause, hint } = finding;
  const more = Object.entries(others).filter(
    ([, rows]) => ![String(expected), String(actual)].includes(String(rows)),
  );
  const boards = Object.entries({
    "Should be": expected,
    Yours: actual,
    Differences: marked(expected, actual),
  })
    .concat(more)
    .filter((board): board is [string, Rows] => board[1] !== undefined);
  const fits = boards.every(([, rows]) => Math.max(rows.length, rows[0].length) <= LARGEST_DRAWN);
  const drawn = fits
    ? boards.map(([title, rows]) => boardLines(title, rows))
    : [["The boards are in --json."]];
  const advice = cause ? `Likely cause: ${cause.text}` : hint;
  return ["", text, ...sideBySide(drawn), ...(advice ? ["", advice] : [])];
}

export function printedLines(printed?: Rows): string[] {
  return printed ? ["", "It printed:", ...printed.map((line) => `  ${line.replaceAll("\t", "  ")}`)] : [];
}

/** Lines that may quote a student's output, made safe for a terminal. */
export function linesText(lines: Rows): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}

/** Every field is there, as null where the fault has none, so that a class's results make a table. */
export function faultJson({ kind, text, cause, hint, square, expected, actual, printed }: Finding): object {
  const fields = Object.entries({ kind, text, cause, hint, square, expected, actual, printed });
  return Object.fromEntries(fields.map(([name, value]) => [name, value ?? null]));
}
