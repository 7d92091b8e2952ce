// How `lab --check` and `fill --fill FILE` show a fault in a student's code.
import { formatGrid, printable } from "@sweeplab/core";
import type { Finding } from "@sweeplab/lab";

type Rows = readonly string[];

const GAP = "    ";
/** Boards are drawn up to this size, so that three fit side by side on a wide terminal. */
const LARGEST_DRAWN = 40;

function boardLines(title: string, rows: Rows): string[] {
  const size = { width: rows[0].length, height: rows.length };
  const grid = formatGrid(size, (row, col) => rows[row][col]);
  return [title, ...grid.trimEnd().split("\n")];
}

function sideBySide(blocks: readonly Rows[]): string[] {
  const widths = blocks.map((lines) => Math.max(...lines.map((line) => line.length)));
  return blocks[0].map((_, y) =>
    blocks
      .map((lines, nth) => lines[y].padEnd(widths[nth]))
      .join(GAP)
      .trimEnd(),
  );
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
  return ["", text, ...(drawn.length > 0 ? ["", ...sideBySide(drawn)] : []), ...(advice ? ["", advice] : [])];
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
