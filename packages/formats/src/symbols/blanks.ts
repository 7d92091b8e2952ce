// What a blank is in a position: a covered square, an open zero, or nothing.
import { InputError } from "@sweeplab/core";
import {
  BLANK,
  type CellTable,
  countWhere,
  hasBlanks,
  hasSymbols,
  isFilled,
  usedColumns,
} from "../cell-table.js";
import { type Grid, hasBlankEdge } from "../grid.js";
import type { MayBorder } from "../margins.js";
import { isNumber, type Symbols } from "./dialects.js";

/**
 * Whether the zeros show where a board of covered blanks ends. They do if each has opened its neighbours, as in a real
 * game, and not in a puzzle that has zeros beside covered squares. Blank margins and whole blank rows are left aside.
 */
function zerosShowEdges(table: CellTable, zero: readonly string[]): boolean {
  if ((!table.separator && !table.mayBeIndented) || countWhere(table, isNumber) === 0) return false;
  const rows = table.rows.filter(hasSymbols);
  const [first, end] = usedColumns(rows);
  const hasBlankAt = (row: number, col: number): boolean =>
    col >= first && col < end && rows[row] !== undefined && !isFilled(rows[row].symbols[col] ?? BLANK);
  const isBesideBlank = (row: number, col: number): boolean =>
    [row - 1, row, row + 1].some(
      (near) => hasBlankAt(near, col - 1) || hasBlankAt(near, col) || hasBlankAt(near, col + 1),
    );
  return rows.every(({ symbols }, row) =>
    symbols.every((symbol, col) => !zero.includes(symbol) || !isBesideBlank(row, col)),
  );
}

/** Whether a table has no symbol that could be a covered square, flags aside. */
export function hasOnlyOpenSquares({ counts }: CellTable): boolean {
  return [...counts.keys()].every((symbol) => /^[0-8F]$/.test(symbol));
}

/** Which symbols a blank square may lie beside. Undefined where a blank is no square. */
export function blanksBeside(table: CellTable, { covered, zero }: Symbols): MayBorder | undefined {
  if (covered.includes(BLANK))
    return zerosShowEdges(table, zero) ? (symbol) => !zero.includes(symbol) : () => true;
  const hasZeroSymbol = zero.some((symbol) => table.counts.has(symbol));
  // An open zero never lies beside a covered square. Where zeros have a symbol, blanks at the edges are padding.
  if (zero.includes(BLANK)) return hasZeroSymbol ? () => false : isNumber;
  return !hasZeroSymbol && hasBlankEdge(table, isNumber) ? isNumber : undefined;
}

/**
 * Whether a reading has numbers but no covered square for their mines, where that shows a misreading. Blanks that were
 * left out may have been the covered squares, and bare digits with no total may be no board at all.
 */
export function lacksCover(table: CellTable, { height }: Grid, { covered }: Symbols): boolean {
  const isAllOpen =
    !covered.some((symbol) => symbol === BLANK || table.counts.has(symbol)) &&
    [...table.counts.keys()].every((symbol) => /^[0-8]$/.test(symbol));
  if (!isAllOpen || countWhere(table, isNumber) === 0) return false;
  return hasBlanks(table) || (!table.header && (table.rows.length > height || table.mines === undefined));
}

export function noCoveredSymbol(): InputError {
  const text = "No symbol of the board can stand for a covered square.";
  return new InputError("no-covered-symbol", {}, text, 'Name it, or "blank", as `covered`.');
}
