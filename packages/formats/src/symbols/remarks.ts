// A short remark beside a board may be spelled in the symbols of squares, and be as long as a row: "Hmm" or "???" over
// "1HH". It shows by writing a kind of square in another way than the board does.
import type { InputError } from "@sweeplab/core";
import { type CellRow, type CellTable, isFilled } from "../cell-table.js";
import type { Grid } from "../grid.js";
import { faultAt } from "../refusals.js";

/**
 * The refusal of a first or last row that could be a remark. `kindOf` gives the kind of square that a symbol stands
 * for. Under a header or beside labels the rows are counted, and in an array they are no prose.
 */
export function remarkIn(
  table: CellTable,
  { rows, counts }: Grid,
  kindOf: (symbol: string) => string,
): InputError | undefined {
  if (table.header || table.labels?.height || !table.mayBeIndented || rows.length < 2) return undefined;
  const isRemark = ({ symbols: all }: CellRow): boolean => {
    const symbols = all.filter(isFilled);
    if (symbols.some((symbol) => /\d/.test(symbol))) return false;
    const isOnlyHere = (symbol: string): boolean =>
      symbols.filter((each) => each === symbol).length === counts.get(symbol);
    const hasTwin = (symbol: string): boolean =>
      [...counts.keys()].some(
        (other) => other !== symbol && !/^[1-8]$/.test(other) && kindOf(other) === kindOf(symbol),
      );
    const own = [...new Set(symbols)].filter(isOnlyHere);
    // A whole row of flags, on a board that has no others, is likelier "!!!" or a rule of stars.
    const isAllFlags =
      own.length === 1 &&
      symbols.every((symbol) => symbol === own[0]) &&
      symbols.length > 2 &&
      kindOf(own[0]) === "flag";
    return own.some(hasTwin) || (isAllFlags && symbols.length === all.length && own[0] !== "F");
  };
  const row = [rows[0], rows[rows.length - 1]].find(isRemark);
  if (row === undefined) return undefined;
  const cause = `${JSON.stringify(row.symbols.join("").slice(0, 40))} could be a row of the board, or a remark beside it.`;
  return faultAt(
    "doubtful-row",
    row.place(),
    cause,
    "Remove the line, or put WIDTHxHEIGHT on a line above the board.",
  );
}
