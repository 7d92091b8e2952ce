// A short remark beside a board may be spelled in the symbols of squares, and be as long as a row: "Hmm" or "???" over
// "1HH". It shows by writing a kind of square in another way than the board does.
import type { InputError } from "@sweeplab/core";
import { BLANK, type CellRow, type CellTable } from "../cell-table.js";
import type { Grid } from "../grid.js";
import { faultAt } from "../refusals.js";
import { isNumber } from "./dialects.js";

/** Gives the kind of square that a symbol stands for. */
type KindOf = (symbol: string) => string;

/** The symbols that no other row has. Digits, and dots among digits, do not count: they are squares in any dialect. */
function ownSymbols({ symbols }: CellRow, { counts }: Grid): string[] {
  const usual = symbols.some((symbol) => /\d/.test(symbol)) ? /[\d.]/ : /\d/;
  const isOnlyHere = (symbol: string): boolean =>
    symbols.filter((each) => each === symbol).length === counts.get(symbol);
  return [...new Set(symbols)].filter((symbol) => !usual.test(symbol) && isOnlyHere(symbol));
}

/** Whether an empty line parts a first or last row from the next one inward, and none parts that from the one after. */
function standsApart(row: CellRow, { rows }: Grid): boolean {
  const inward = row === rows[0] ? [0, 1, 2] : [-1, -2, -3];
  const [edge, next, after] = inward.map((at) => rows.at(at)?.line ?? Number.NaN);
  return Math.abs(edge - next) > 1 && Math.abs(next - after) === 1;
}

function hasGap({ symbols }: CellRow): boolean {
  return /\S +\S/.test(symbols.join(""));
}

function isRemark(row: CellRow, grid: Grid, kindOf: KindOf): boolean {
  const { symbols } = row;
  const { rows, counts } = grid;
  const own = ownSymbols(row, grid);
  const hasTwin = (symbol: string): boolean =>
    [...counts.keys()].some(
      (other) => other !== symbol && !isNumber(other) && kindOf(other) === kindOf(symbol),
    );
  if (own.some(hasTwin)) return true;
  // Past an empty line, a smaller difference from the board is enough.
  if (standsApart(row, grid) && (symbols.includes(BLANK) || own.some((symbol) => symbol !== "F")))
    return true;
  if (counts.has("0")) {
    // A remark that brings the only covered squares turns the board's own into a second symbol for zeros.
    if (own.some((symbol) => kindOf(symbol) === "covered") && hasTwin("0")) return true;
    // The spaces between its words would be squares of a kind that the board has a symbol for.
    if (
      hasGap(row) &&
      rows.filter(hasGap).length === 1 &&
      [...counts.keys()].some((symbol) => /[^\dF]/.test(symbol))
    )
      return true;
  }
  // A whole row of flags, on a board that has no others, is likelier "!!!" or a rule of stars.
  const isOneSymbol = own.length === 1 && symbols.length > 2 && symbols.every((symbol) => symbol === own[0]);
  return isOneSymbol && kindOf(own[0]) === "flag" && own[0] !== "F";
}

/**
 * The refusal of a first or last row that could be a remark. Under a header or beside labels the rows are counted, and
 * in an array they are no prose.
 */
export function remarkIn(table: CellTable, grid: Grid, kindOf: KindOf): InputError | undefined {
  const { rows } = grid;
  if (table.header || table.labels?.height || !table.mayBeIndented || rows.length < 2) return undefined;
  const row = [rows[0], rows[rows.length - 1]].find((edge) => isRemark(edge, grid, kindOf));
  if (row === undefined) return undefined;
  const cause = `${JSON.stringify(row.symbols.join("").slice(0, 40))} could be a row of the board, or a remark beside it.`;
  return faultAt(
    "doubtful-row",
    row.place(),
    cause,
    "Remove the line, or put WIDTHxHEIGHT on a line above the board.",
  );
}
