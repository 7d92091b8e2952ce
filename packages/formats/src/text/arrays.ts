// Makes tables of nested lists and objects.
import { InputError } from "@sweeplab/core";
import { SHORTENED } from "../refusals.js";
import type { Row, Table } from "../table.js";
import { findLists, type Item, type List } from "./brackets.js";
import { isOneSign, signOf } from "./cells.js";
import { TOTAL_NAME, turnedToFit } from "./header.js";
import { tableOfLines } from "./rows.js";

const [WIDTH, HEIGHT, MINES] = [
  "w|width|(n_?|num_?)?col(umn)?s",
  "h|height|(n_?|num_?)?rows",
  TOTAL_NAME,
].map((name) => new RegExp(`^(${name})$`, "i"));

function isString(item: Item): item is string {
  return typeof item === "string" && item.startsWith('"');
}

function isRow(item: Item): item is Omit<List, "items"> & { items: string[] } {
  if (typeof item === "string" || item.keys.size > 0) return false;
  return item.items.every(
    (cell) => typeof cell === "string" && (!isString(cell) || cell.length < 3 || isOneSign(cell.slice(1))),
  );
}

function rowOf(signs: readonly string[], row: number): Row {
  return { signs, place: (col) => `row ${row}${col === undefined ? "" : `, column ${col}`} of the array` };
}

function tableOfCells(rows: readonly (readonly string[])[]): Table {
  if (rows.some((cells) => cells.includes("..."))) throw new InputError("uncoded", {}, SHORTENED);
  return {
    rows: rows.map((cells, row) =>
      rowOf(
        cells.map((cell) => signOf(isString(cell) ? cell.slice(1) : cell)),
        row,
      ),
    ),
    isLoose: false,
  };
}

function tableOfStrings(strings: readonly string[]): Table {
  const table = tableOfLines({ lines: strings.map((text, number) => ({ number, text, offset: 0 })) });
  return { ...table, rows: table.rows.map(({ signs, line = 0 }) => rowOf(signs, line)) };
}

/** The table that an item is, if it is one. Round brackets mostly hold the arguments of a call. */
function tableOf(item: Item): Table | null {
  if (typeof item === "string")
    return item.includes("\n") ? tableOfStrings(item.slice(1).trimEnd().split("\n")) : null;
  const { bracket, items, keys } = item;
  if (items.length < (bracket === "(" ? 2 : 1) || keys.size > 0) return null;
  if (items.every(isRow)) return tableOfCells(items.map((row) => row.items));
  if (bracket === "(") return null;
  if (items.every(isString)) return tableOfStrings(items.map((text) => text.slice(1)));
  if (!items.some(isRow) || items.every((each) => typeof each !== "string")) return null;
  throw new InputError(
    "uncoded",
    {},
    items.includes("...") ? SHORTENED : "The array is no board: it has more than rows in it.",
  );
}

/** An object's tables: one for each key that holds rows, under the size and the total that its other keys give. */
function tablesInObject({ items, keys }: List): Table[] {
  const entries = [...keys].map(([at, key]) => [key, items[at] ?? ""] as const);
  const [width, height, mines] = [WIDTH, HEIGHT, MINES].map((name) => {
    const found = entries.find(([key, item]) => name.test(key) && /^\d+$/.test(String(item)));
    return found && Number(found[1]);
  });
  const own = entries.filter(([key, item]) => key === "rows" && typeof item !== "string");
  return (own.length > 0 ? own : entries).flatMap(([, item]) => {
    const isFlat = width && height && isRow(item) && item.items.length === width * height;
    const table = isFlat
      ? tableOfCells(
          Array.from({ length: height }, (_, row) => item.items.slice(row * width, (row + 1) * width)),
        )
      : tableOf(item);
    if (!table?.rows[0]) return [];
    const across = table.rows[0].signs.length;
    const header = turnedToFit(
      { width: width ?? across, height: height ?? table.rows.length, mines },
      across,
    );
    return [(width ?? height ?? mines) === undefined ? table : { ...table, header }];
  });
}

/** Each board, as the tables of which one may be it. */
function boardsIn(list: List): Table[][] {
  const table = tableOf(list);
  const tables = table ? [table] : tablesInObject(list);
  return tables.length > 0
    ? [tables]
    : list.items.flatMap((item) => (typeof item === "string" ? [] : boardsIn(item)));
}

/** The boards that a text has in brackets, and the text without them. */
export function findArrays(text: string): { boards: Table[][]; rest: string } {
  const lists = findLists(text);
  // Lists that are one row each are left to be read as lines.
  const arrays = lists
    .map((list) => ({
      ...list,
      boards: isRow(list) && (lists.length > 1 || /\],?\s*\n\s*\[/.test(text)) ? [] : boardsIn(list),
    }))
    .filter(({ boards }) => boards.length > 0);
  const kept = arrays.map(
    ({ first, end }, at) =>
      text.slice(arrays[at - 1]?.end ?? 0, first) + text.slice(first, end).replace(/[^\n]+/g, ""),
  );
  return {
    boards: arrays.flatMap(({ boards }) => boards),
    rest: kept.join("") + text.slice(arrays.at(-1)?.end ?? 0),
  };
}
