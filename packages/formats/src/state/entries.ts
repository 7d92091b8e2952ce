// The keys of an object, and the numbers and pairs under them.
import type { Square } from "@sweeplab/core";
import type { BracketList, ListItem } from "../text/brackets.js";

export type Entry = readonly [key: string, item: ListItem];

/** An object under one of these keys holds more fields of the same state. */
const DETAILS =
  /^(config|settings|options|params|info|meta|metadata|difficulty|dimensions|dims|(board_?|grid_?)?size)$/i;
/** The keys that give a square's row and column. */
export const COORDINATES: readonly RegExp[] = [/^(row|r|y)$/i, /^(col|column|c|x)$/i];

export function entriesOf({ items, keys }: BracketList): Entry[] {
  return [...keys].flatMap(([at, key]): Entry[] => {
    const item = items[at] ?? "";
    return typeof item !== "string" && item.keys.size > 0 && DETAILS.test(key)
      ? entriesOf(item)
      : [[key, item]];
  });
}

/** A whole number, which may be written as `8.0` or `"8"`. */
export function numberIn(item: ListItem | undefined): number | undefined {
  const digits = typeof item === "string" ? /^"?(\d+)(?:\.0*)?$/.exec(item)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export function numberNamed(entries: readonly Entry[], name: RegExp): number | undefined {
  return numberIn(entries.find(([key, item]) => numberIn(item) !== undefined && name.test(key))?.[1]);
}

/** The two numbers of `[2, 3]`, `"2,3"` or `"(2, 3)"`. */
export function barePair(item: ListItem | undefined): Square | null {
  const parts = typeof item === "string" ? item.replace(/["() ]/g, "").split(",", 3) : item?.items;
  if (parts?.length !== 2 || (typeof item === "object" && item.keys.size > 0)) return null;
  const [first, second] = parts.map(numberIn);
  return first === undefined || second === undefined ? null : [first, second];
}

/** The square of `{"row": 2, "col": 3}` or `{"x": 3, "y": 2}`. */
export function namedPair(item: ListItem): Square | null {
  if (typeof item === "string") return null;
  const entries = entriesOf(item);
  const [row, col] = COORDINATES.map((name) => numberNamed(entries, name));
  return row === undefined || col === undefined ? null : [row, col];
}
