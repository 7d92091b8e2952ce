// The cells of a board as a file has them, before any meaning is given to them.
import { InputError, type Size } from "@sweeplab/core";

/** The sign of a cell with nothing in it. */
export const BLANK = " ";

export interface Row {
  /** One for each cell. An empty line has none. */
  readonly signs: readonly string[];
  /** The number of its line, where it has one. */
  readonly line?: number;
  /** Where the row stands in the file, or one of its cells: `line 3, column 5`. */
  place(cell?: number): string;
}

/** What a file says of its board before the squares. */
export interface Header extends Size {
  readonly mines?: number;
}

/** What a table's labels say of its size. */
export interface Labels {
  /** It may be either of two, and is unknown if there are none. */
  readonly widths: readonly number[];
  readonly height?: number;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly header?: Header;
  readonly labels?: Labels;
  /** Whether its blanks are bare spaces, which may as well be indentation, and which editors trim. */
  readonly isLoose: boolean;
}

export function refuse(place: string, complaint: string): never {
  throw new InputError("uncoded", {}, `${place[0].toUpperCase()}${place.slice(1)}: ${complaint}`);
}

export function isFilled(sign: string): boolean {
  return sign !== BLANK;
}

const ASCII = 128;
const counted = new WeakMap<Table, ReadonlyMap<string, number>>();

/** How often each sign but `BLANK` occurs. */
export function countSigns(table: Table): ReadonlyMap<string, number> {
  const known = counted.get(table);
  if (known) return known;
  const counts = new Map<string, number>();
  // A sign of one character is counted by its code, which is far quicker than a look-up by name.
  const byCode = new Array<number>(ASCII).fill(0);
  for (const { signs } of table.rows) {
    for (let cell = 0; cell < signs.length; cell++) {
      const sign = signs[cell];
      const code = sign.length === 1 ? sign.charCodeAt(0) : ASCII;
      if (code >= ASCII || byCode[code]++ === 0) counts.set(sign, (counts.get(sign) ?? 0) + 1);
    }
  }
  for (const sign of counts.keys())
    if (sign.length === 1 && sign.charCodeAt(0) < ASCII) counts.set(sign, byCode[sign.charCodeAt(0)]);
  counts.delete(BLANK);
  counted.set(table, counts);
  return counts;
}

/** Refuses the first sign that is not known. `expected` ends the complaint. */
export function checkSigns(rows: readonly Row[], isKnown: (sign: string) => boolean, expected: string): void {
  for (const row of rows) {
    const cell = row.signs.findIndex((sign) => !isKnown(sign));
    if (cell < 0) continue;
    const sign = row.signs[cell];
    const fault = isFilled(sign)
      ? `unknown sign ${JSON.stringify(sign.slice(0, 20))}`
      : "a gap where a square should be";
    refuse(row.place(cell), `${fault}. ${expected}`);
  }
}
