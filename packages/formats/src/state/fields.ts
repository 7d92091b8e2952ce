// Gathers from a JSON object the fields that bear on its board: grids, lists of squares, the size and the mine total.
import type { Size, Square } from "@sweeplab/core";
import { InputError } from "@sweeplab/core";
import type { CellTable } from "../cell-table.js";
import { attempt } from "../refusals.js";
import { isRow, tableOfCells, tableOfItem } from "../text/array-tables.js";
import type { BracketList, ListItem } from "../text/brackets.js";
import { TOTAL_NAME, turnedToFit } from "../text/header.js";
import { type Order, orderNamed, type Role, roleOf } from "./keys.js";

export interface Field {
  readonly key: string;
  readonly role: Role;
}

export interface GridField extends Field {
  readonly table: CellTable;
}

export interface ListField extends Field {
  readonly pairs: readonly Square[];
  /** Where the keys give it. */
  readonly order?: Order;
}

export interface GameState extends Partial<Size> {
  readonly grids: readonly GridField[];
  readonly lists: readonly ListField[];
  readonly mines?: number;
  readonly start?: Square;
  /** Whether it counts in rows and columns, and so would put the row first in a pair. */
  readonly speaksOfRows: boolean;
}

type Entry = readonly [key: string, item: ListItem];

const PREFIX = "(?:(?:n|num|board|grid)_?)?";
const WIDTH = new RegExp(`^${PREFIX}(w|width|col(umn)?s|col(umn)?_?count|size|side)$`, "i");
const HEIGHT = new RegExp(`^${PREFIX}(h|height|rows|row_?count|size|side)$`, "i");
const MINES = new RegExp(`^(${TOTAL_NAME})$`, "i");
/** An object under one of these keys holds more fields of the same state. */
const DETAILS =
  /^(config|settings|options|params|info|meta|metadata|difficulty|dimensions|dims|(board_?|grid_?)?size)$/i;
const SETS_OF_SQUARES: readonly Role[] = ["mines", "open", "covered", "flags"];

function entriesOf({ items, keys }: BracketList): Entry[] {
  return [...keys].flatMap(([at, key]): Entry[] => {
    const item = items[at] ?? "";
    return typeof item !== "string" && item.keys.size > 0 && DETAILS.test(key)
      ? entriesOf(item)
      : [[key, item]];
  });
}

/** A whole number, which may be written as `8.0` or `"8"`. */
function numberIn(item: ListItem | undefined): number | undefined {
  const digits = typeof item === "string" ? /^"?(\d+)(?:\.0*)?$/.exec(item)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

function numberNamed(entries: readonly Entry[], name: RegExp): number | undefined {
  return numberIn(entries.find(([key, item]) => numberIn(item) !== undefined && name.test(key))?.[1]);
}

/** The two numbers of `[2, 3]`, `"2,3"` or `"(2, 3)"`. */
function barePair(item: ListItem | undefined): Square | null {
  const parts = typeof item === "string" ? item.replace(/["() ]/g, "").split(",", 3) : item?.items;
  if (parts?.length !== 2 || (typeof item === "object" && item.keys.size > 0)) return null;
  const [first, second] = parts.map(numberIn);
  return first === undefined || second === undefined ? null : [first, second];
}

/** The square of `{"row": 2, "col": 3}` or `{"x": 3, "y": 2}`. */
function namedPair(item: ListItem): Square | null {
  if (typeof item === "string") return null;
  const entries = entriesOf(item);
  const [row, col] = [/^(row|r|y)$/i, /^(col|column|c|x)$/i].map((name) => numberNamed(entries, name));
  return row === undefined || col === undefined ? null : [row, col];
}

function listOf([key, item]: Entry): ListField | null {
  const role = roleOf(key);
  if (typeof item === "string" || item.keys.size > 0 || !SETS_OF_SQUARES.includes(role)) return null;
  // A game may lay its mines only at the first click, so an empty list of them says nothing.
  if (item.items.length === 0 && role !== "open") return null;
  const isNamed = item.items.length > 0 && namedPair(item.items[0]) !== null;
  const pairs = item.items.map(isNamed ? namedPair : barePair);
  if (!pairs.every((pair) => pair !== null)) return null;
  return { key, role, pairs, order: isNamed ? "row" : orderNamed(key) };
}

/** Rows of objects, one for each square, as a grid for each of their keys. */
export function gridsOfSquares(item: ListItem): GridField[] {
  const isSquare = (cell: ListItem): cell is BracketList =>
    typeof cell !== "string" && cell.keys.size > 0 && cell.items.every((value) => typeof value === "string");
  const isRowOfSquares = (row: ListItem): row is BracketList & { items: BracketList[] } =>
    typeof row !== "string" && row.keys.size === 0 && row.items.length > 0 && row.items.every(isSquare);
  if (typeof item === "string" || item.items.length === 0 || item.keys.size > 0) return [];
  const rows = item.items;
  if (!rows.every(isRowOfSquares)) return [];
  const values = rows.map(({ items }) => items.map((square) => new Map(entriesOf(square as BracketList))));
  const keys = [...values[0][0].keys()].filter((key) => key !== "row" && roleOf(key) !== "other");
  return keys.map((key) => {
    const table = tableOfCells(values.map((row) => row.map((square) => String(square.get(key) ?? 0))));
    return { key, role: roleOf(key), table };
  });
}

function gridsOf([key, item]: Entry, { width, height }: Partial<Size>): GridField[] {
  const ofSquares = gridsOfSquares(item);
  if (ofSquares.length > 0) return ofSquares;
  // One flat list is a grid too, if it has as many cells as the stated size.
  const isFlat = width && height && isRow(item) && item.items.length === width * height;
  const table = isFlat
    ? tableOfCells(
        Array.from({ length: height }, (_, row) => item.items.slice(row * width, (row + 1) * width)),
      )
    : tableOfItem(item);
  return table?.rows[0] ? [{ key, role: roleOf(key), table }] : [];
}

/** A grid under the size and the total that the other keys give. */
function withHeader(grid: GridField, { width, height, mines }: Partial<GameState>): GridField {
  const { table } = grid;
  if ((width ?? height ?? mines) === undefined) return grid;
  const across = table.rows[0].symbols.length;
  const stated = { width: width ?? across, height: height ?? table.rows.length, mines };
  return { ...grid, table: { ...table, header: turnedToFit(stated, across) } };
}

/** On a board two squares wide, a mask looks like a list of pairs. */
function isNarrowMask({ pairs }: ListField, entries: readonly Entry[]): boolean {
  const isBits = pairs.length > 0 && pairs.every(([first, second]) => first <= 1 && second <= 1);
  return (
    isBits &&
    (numberNamed(entries, WIDTH) ?? 2) === 2 &&
    (numberNamed(entries, HEIGHT) ?? pairs.length) === pairs.length
  );
}

/** The state in an object. Null if none of its own keys holds a board. */
export function stateOf(object: BracketList): GameState | null {
  const entries = entriesOf(object);
  const itemUnder = (name: string): ListItem | undefined => entries.find(([key]) => key === name)?.[1];
  const [rows, columns] = barePair(itemUnder("shape")) ?? [];
  const stated = {
    width: numberNamed(entries, WIDTH) ?? columns,
    height: numberNamed(entries, HEIGHT) ?? rows,
    mines: numberNamed(entries, MINES),
  };
  // In our own JSON the board is under "rows", and any other board is something else.
  const isOwn = typeof itemUnder("rows") === "object";
  const grids: GridField[] = [];
  const lists: ListField[] = [];
  let refusal: InputError | undefined;
  for (const entry of entries) {
    const [key] = entry;
    if (isOwn && key !== "rows" && !SETS_OF_SQUARES.includes(roleOf(key))) continue;
    const list = listOf(entry);
    const isList = list && (isOwn || list.order || !isNarrowMask(list, entries));
    const found = isList ? [] : attempt(() => gridsOf(entry, stated));
    if (isList) lists.push(list);
    if (found instanceof InputError) refusal ??= found;
    else grids.push(...found.filter(({ role }) => role !== "other").map((grid) => withHeader(grid, stated)));
  }
  if (grids.length === 0 && !lists.some(({ role }) => role === "mines")) {
    if (refusal) throw refusal;
    return null;
  }
  const speaksOfRows = rows !== undefined || entries.some(([key]) => /rows|row_?count/i.test(key));
  return { ...stated, grids, lists, speaksOfRows, start: barePair(itemUnder("start")) ?? undefined };
}
