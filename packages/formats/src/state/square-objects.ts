// A board may have an object for each square, in rows or in one flat list. Each of their keys then makes a grid.
import type { Size } from "@sweeplab/core";
import { tableOfCells } from "../text/array-tables.js";
import type { BracketList, ListItem } from "../text/brackets.js";
import { COORDINATES, type Entry, entriesOf, namedPair } from "./entries.js";
import type { GridField } from "./game-state.js";
import { type Role, roleOf } from "./keys.js";
import { unclear } from "./masks.js";

/** Under such a key, a word may say whether the square is open, covered or flagged. */
const STATUS = /stat(e|us)$/i;

function isPlainList(item: ListItem): item is BracketList {
  return typeof item !== "string" && item.keys.size === 0 && item.items.length > 0;
}

function isSquare(item: ListItem): item is BracketList {
  return (
    typeof item !== "string" && item.keys.size > 0 && item.items.every((value) => typeof value === "string")
  );
}

function saysWhatItHolds(key: string): boolean {
  return roleOf(key) !== "other" && !COORDINATES.some((name) => name.test(key));
}

/** A flat list in rows: by each square's own row and column, or else as it stands. Null unless it fills a board. */
function inRows(squares: readonly BracketList[], size: Partial<Size>): BracketList[][] | null {
  const places = squares.map(namedPair);
  const isPlaced = places.every((place) => place !== null);
  const width = isPlaced ? places.reduce((most, [, col]) => Math.max(most, col + 1), 0) : size.width;
  if (!width || squares.length % width !== 0) return null;
  const height = squares.length / width;
  const sides = String([width, height].sort());
  if (size.width && size.height && String([size.width, size.height].sort()) !== sides) return null;
  const rows = Array.from({ length: height }, (): BracketList[] => []);
  for (const [at, square] of squares.entries()) {
    const [row, col] = isPlaced ? places[at] : [Math.floor(at / width), at % width];
    if (row >= height || rows[row][col] !== undefined) return null;
    rows[row][col] = square;
  }
  return rows;
}

function rowsOfSquares([key, item]: Entry, size: Partial<Size>): BracketList[][] | null {
  if (!isPlainList(item)) return null;
  const { items } = item;
  if (items.every(isPlainList)) {
    const rows = items.map((row) => row.items);
    return rows.every((row) => row.every(isSquare)) ? rows : null;
  }
  // A flat list of objects may be anything, such as moves or whole boards. Those of squares have a key of a square's.
  if (!items.every(isSquare) || !(roleOf(key) === "board" || roleOf(key) === "unknown")) return null;
  const isOfSquares = [...items[0].keys.values()].some(
    (name) =>
      STATUS.test(name) || ["mines", "open", "covered", "counts"].includes(roleOf(name)) || name === "value",
  );
  const rows = isOfSquares ? inRows(items, size) : null;
  if (rows || !isOfSquares || roleOf(key) !== "board" || key === "") return rows;
  const remedy = 'List each square once, with its "row" and "col" counted from 0.';
  throw unclear([{ key, role: "board" }], "lists squares that do not fill a board", remedy);
}

/** The masks of open and flagged squares, from a word for each square. */
function masksOfWords(key: string, words: readonly string[][]): GridField[] {
  const roles = new Map([...new Set(words.flat())].map((word) => [word, roleOf(word)]));
  for (const [word, role] of roles) {
    if (["open", "covered", "flags"].includes(role) || /question/i.test(word)) continue;
    const cause = `is ${JSON.stringify(word.slice(1, 40))} for a square, which is not "open", "hidden" or "flagged"`;
    throw unclear([{ key, role }], cause);
  }
  return (["open", "flags"] as Role[]).flatMap((role) => {
    if (role === "flags" && ![...roles.values()].includes(role)) return [];
    const bits = words.map((row) => row.map((word) => (roles.get(word) === role ? "1" : "0")));
    return { key, role, table: tableOfCells(bits) };
  });
}

/** None unless the item holds an object for each square. `size` is what other keys state. */
export function gridsOfSquares(entry: Entry, size: Partial<Size> = {}): GridField[] {
  const rows = rowsOfSquares(entry, size);
  if (rows === null) return [];
  const values = rows.map((row) => row.map((square) => new Map(entriesOf(square))));
  return [...values[0][0].keys()].filter(saysWhatItHolds).flatMap((key) => {
    const cells = values.map((row) => row.map((square) => String(square.get(key) ?? 0)));
    const isInWords = STATUS.test(key) && cells.every((row) => row.every((cell) => /^"\p{L}{3}/u.test(cell)));
    return isInWords ? masksOfWords(key, cells) : { key, role: roleOf(key), table: tableOfCells(cells) };
  });
}
