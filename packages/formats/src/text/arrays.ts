// Makes tables of nested lists and objects.

import { type CellRow, type CellTable, countSymbols } from "../cell-table.js";
import { damaged, shortenedBoard } from "../refusals.js";
import { type BracketList, findLists, type ListItem } from "./brackets.js";
import { isOneSymbol, symbolOf } from "./cells.js";
import { TOTAL_NAME, turnedToFit } from "./header.js";
import { splitLines, type TextLine } from "./lines.js";
import { tableOfLines } from "./rows.js";

const WIDTH = /^(w|width|(n_?|num_?)?col(umn)?s)$/i;
const HEIGHT = /^(h|height|(n_?|num_?)?rows)$/i;
const MINES = new RegExp(`^(${TOTAL_NAME})$`, "i");

function isString(item: ListItem): item is string {
  return typeof item === "string" && item.startsWith('"');
}

function isRow(item: ListItem): item is Omit<BracketList, "items"> & { items: string[] } {
  if (typeof item === "string" || item.keys.size > 0) return false;
  return item.items.every(
    (cell) => typeof cell === "string" && (!isString(cell) || cell.length < 3 || isOneSymbol(cell.slice(1))),
  );
}

function rowOf(symbols: readonly string[], row: number): CellRow {
  return { symbols, place: (col) => ({ row, col }) };
}

function tableOfCells(lists: readonly (readonly string[])[]): CellTable {
  if (lists.some((cells) => cells.includes("..."))) throw shortenedBoard();
  const symbolIn = (cell: string): string => symbolOf(isString(cell) ? cell.slice(1) : cell);
  const rows = lists.map((cells, row) => rowOf(cells.map(symbolIn), row));
  return { rows, counts: countSymbols(rows), isSpacePadded: false };
}

/** Each line's number is that of its row in the array. */
function tableOfStrings(lines: TextLine[]): CellTable {
  const table = tableOfLines({ lines });
  return { ...table, rows: table.rows.map(({ symbols, line = 0 }) => rowOf(symbols, line)) };
}

/** The table that an item is, if it is one. Round brackets mostly hold the arguments of a call. */
function tableOf(item: ListItem): CellTable | null {
  if (typeof item === "string")
    return item.includes("\n") ? tableOfStrings([...splitLines(item.slice(1).trimEnd(), 0)]) : null;
  const { bracket, items, keys } = item;
  if (items.length < (bracket === "(" ? 2 : 1) || keys.size > 0) return null;
  if (items.every(isRow)) return tableOfCells(items.map((row) => row.items));
  if (bracket === "(") return null;
  if (items.every(isString))
    return tableOfStrings(items.map((text, number) => ({ number, text: text.slice(1), offset: 0 })));
  if (!items.some(isRow) || items.every((each) => typeof each !== "string")) return null;
  if (items.includes("...")) throw shortenedBoard();
  throw damaged("json", "The array is no board: it has more than rows in it.");
}

function cutIntoRows(cells: readonly string[], width: number): string[][] {
  return Array.from({ length: cells.length / width }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** An object's tables: one for each key that holds rows, under the size and the total that its other keys give. */
function tablesInObject({ items, keys }: BracketList): CellTable[] {
  const entries = [...keys].map(([at, key]) => [key, items[at] ?? ""] as const);
  const [width, height, mines] = [WIDTH, HEIGHT, MINES].map((name) => {
    const found = entries.find(([key, item]) => name.test(key) && /^\d+$/.test(String(item)));
    return found && Number(found[1]);
  });
  // In our own JSON the board is under "rows", and other keys hold other tables.
  const own = entries.filter(([key, item]) => key === "rows" && typeof item !== "string");
  return (own.length > 0 ? own : entries).flatMap(([, item]) => {
    // One flat list is a board too, if it has as many cells as the stated size.
    const isFlat = width && height && isRow(item) && item.items.length === width * height;
    const table = isFlat ? tableOfCells(cutIntoRows(item.items, width)) : tableOf(item);
    if (!table?.rows[0]) return [];
    const across = table.rows[0].symbols.length;
    if ((width ?? height ?? mines) === undefined) return [table];
    const stated = { width: width ?? across, height: height ?? table.rows.length, mines };
    return [{ ...table, header: turnedToFit(stated, across) }];
  });
}

/** The boards in a list, at any depth. An object gives several tables for one board, of which only one is that board. */
function boardsIn(list: BracketList): CellTable[][] {
  const table = tableOf(list);
  const tables = table ? [table] : tablesInObject(list);
  if (tables.length > 0) return [tables];
  return list.items.flatMap((item) => (typeof item === "string" ? [] : boardsIn(item)));
}

/** The boards that a text has in brackets, and the text without them. */
export function findArrays(text: string): { boards: CellTable[][]; rest: string } {
  const lists = findLists(text);
  const boards: CellTable[][] = [];
  let rest = "";
  let end = 0;
  for (const list of lists) {
    // Lists that are one row each are left to be read as lines.
    const found = isRow(list) && (lists.length > 1 || /\],?\s*\n\s*\[/.test(text)) ? [] : boardsIn(list);
    if (found.length === 0) continue;
    for (const board of found) boards.push(board);
    // The line ends of an array stay, so that the other lines keep their numbers.
    rest += text.slice(end, list.first) + text.slice(list.first, list.end).replace(/[^\n]+/g, "");
    end = list.end;
  }
  return { boards, rest: rest + text.slice(end) };
}
