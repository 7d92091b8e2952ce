import { checkSize, countOf, InputError, type Size } from "@sweeplab/core";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** What a file says of its board before the squares. */
export interface Header extends Size {
  readonly mines?: number;
}

export interface Row {
  /** One sign for each square. A space is kept, since some dialects write an empty square so. */
  readonly signs: readonly string[];
  /** Where the row stands in the file, or one of its squares: `line 3, column 5`. */
  place(square?: number): string;
}

/** A board's signs, before any meaning is given to them. */
export interface Grid {
  /** An empty line between rows is a row with no signs. */
  readonly rows: readonly Row[];
  readonly header?: Header;
  /** Whether it had the row and column labels that sweeplab prints. */
  readonly isLabelled: boolean;
}

export function refuse(place: string, complaint: string): never {
  throw new InputError(`${place[0].toUpperCase()}${place.slice(1)}: ${complaint}`);
}

export function slice(row: Row, first: number, end: number): Row {
  if (first === 0 && end >= row.signs.length) return row;
  return {
    signs: row.signs.slice(first, end),
    place: (square) => row.place(square === undefined ? square : square + first),
  };
}

/** The rows without empty lines, or spaces at their ends: for dialects in which a space is no square. */
export function trimmed(rows: readonly Row[]): Row[] {
  const isSquare = (sign: string): boolean => sign !== " ";
  return rows.flatMap((row) =>
    row.signs.some(isSquare)
      ? slice(row, row.signs.findIndex(isSquare), row.signs.findLastIndex(isSquare) + 1)
      : [],
  );
}

const ASCII = 128;

/** How often each sign occurs. */
export function countSigns(rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  // A sign of one character is counted by its code, which is far quicker than a look-up by name.
  const byCode = new Array<number>(ASCII).fill(0);
  for (const { signs } of rows) {
    for (let square = 0; square < signs.length; square++) {
      const sign = signs[square];
      const code = sign.length === 1 ? sign.charCodeAt(0) : ASCII;
      if (code >= ASCII || byCode[code]++ === 0) counts.set(sign, (counts.get(sign) ?? 0) + 1);
    }
  }
  for (const sign of counts.keys()) {
    if (sign.length === 1 && sign.charCodeAt(0) < ASCII) counts.set(sign, byCode[sign.charCodeAt(0)]);
  }
  return counts;
}

/** The length that most rows have, so that a complaint names the odd one out. */
function usualLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { signs } of rows) counts.set(signs.length, (counts.get(signs.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The size of rows that are all as long as each other and as the header says. */
export function sizeOf(rows: readonly Row[], header?: Header): Size {
  if (rows.length === 0) throw new InputError("The board has no rows.");
  const width = header?.width ?? usualLength(rows);
  for (const row of rows) {
    if (row.signs.length === width) continue;
    const wanted = header ? `the header says ${width}` : `the other rows have ${width}`;
    refuse(
      row.place(Math.min(width, row.signs.length)),
      `ragged row: it has ${countOf(row.signs.length, "square")}, and ${wanted}.`,
    );
  }
  if (header && header.height !== rows.length) {
    refuse(
      rows[Math.min(header.height, rows.length - 1)].place(),
      `the board has ${countOf(rows.length, "row")}, and its header says ${header.height}.`,
    );
  }
  checkSize({ width, height: rows.length });
  return { width, height: rows.length };
}

/** Refuses the first sign that is not known. `expected` ends the complaint. */
export function checkSigns(rows: readonly Row[], isKnown: (sign: string) => boolean, expected: string): void {
  if ([...countSigns(rows).keys()].every(isKnown)) return;
  for (const row of rows) {
    const square = row.signs.findIndex((sign) => !isKnown(sign));
    if (square < 0) continue;
    const sign = row.signs[square];
    refuse(
      row.place(square),
      `${sign === " " ? "a gap where a square should be" : `unknown sign ${JSON.stringify(sign.slice(0, 20))}`}. ${expected}`,
    );
  }
}
