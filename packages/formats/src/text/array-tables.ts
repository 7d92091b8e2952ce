// Makes a table of a nested list, of a list of strings, or of one string with line ends in it.
import { checkSize } from "@sweeplab/core";
import { type CellRow, type CellTable, countSymbols } from "../cell-table.js";
import { damaged, shortenedBoard } from "../refusals.js";
import type { BracketList, ListItem } from "./brackets.js";
import { isOneSymbol, symbolOf } from "./cells.js";
import { checkedLines, splitLines, type TextLine } from "./lines.js";
import { tableOfLines } from "./rows.js";

function isString(item: ListItem): item is string {
  return typeof item === "string" && item.startsWith('"');
}

export function isRow(item: ListItem): item is Omit<BracketList, "items"> & { items: string[] } {
  if (typeof item === "string" || item.keys.size > 0) return false;
  return item.items.every(
    (cell) => typeof cell === "string" && (!isString(cell) || cell.length < 3 || isOneSymbol(cell.slice(1))),
  );
}

function rowOf(symbols: readonly string[], row: number): CellRow {
  return { symbols, place: (col) => ({ row, col }) };
}

export function tableOfCells(lists: readonly (readonly string[])[]): CellTable {
  if (lists.some((cells) => cells.includes("..."))) throw shortenedBoard();
  checkSize({ width: lists[0].length || 1, height: lists.length });
  const symbolIn = (cell: string): string => symbolOf(isString(cell) ? cell.slice(1) : cell);
  const rows = lists.map((cells, row) => rowOf(cells.map(symbolIn), row));
  return { rows, counts: countSymbols(rows), isSpacePadded: false };
}

/** Each line's number is that of its row in the array. */
function tableOfStrings(lines: Iterable<TextLine>, isQuoted = false): CellTable {
  const table = tableOfLines({ lines: checkedLines(lines), isQuoted });
  return { ...table, rows: table.rows.map(({ symbols, line = 0 }) => rowOf(symbols, line)) };
}

function* linesOf(strings: readonly string[]): Generator<TextLine> {
  for (const [number, text] of strings.entries()) yield { number, text: text.slice(1), offset: 0 };
}

/** The table that an item is, if it is one. Round brackets mostly hold the arguments of a call. */
export function tableOfItem(item: ListItem): CellTable | null {
  if (typeof item === "string")
    return item.includes("\n") ? tableOfStrings(splitLines(item.slice(1).replace(/\n *$/, ""), 0)) : null;
  const { bracket, items, keys } = item;
  if (items.length < (bracket === "(" ? 2 : 1) || keys.size > 0) return null;
  if (items.every(isRow)) return tableOfCells(items.map((row) => row.items));
  if (bracket === "(") return null;
  if (items.every(isString)) return tableOfStrings(linesOf(items), true);
  if (!items.some(isRow) || items.every((each) => typeof each !== "string")) return null;
  if (items.includes("...")) throw shortenedBoard();
  throw damaged("json", "The array is no board: it has more than rows in it.");
}
