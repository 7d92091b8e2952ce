// Which of a table's cells are the board. That depends on what a blank means: at an edge it may be a square or a margin.
import { checkSize, countOf, InputError, type Notice, notice, type Size } from "@sweeplab/core";
import { BLANK, type Header, isFilled, type Row, refuse, type Table } from "./table.js";

/** Rows that are all as long as each other. */
export interface Grid extends Size {
  readonly rows: readonly Row[];
  /** What was done to get them, as sentences. */
  readonly notes: readonly Notice[];
}

/** Whether a blank square could lie beside a sign. An open zero, for one, is never beside a covered square. */
export type MayBorder = (sign: string) => boolean;

type Columns = readonly [first: number, end: number];

function hasSigns({ signs }: Row): boolean {
  return signs.some(isFilled);
}

/** Padded with blanks where the row is short. */
function slice(row: Row, [first, end]: Columns): Row {
  if (first === 0 && end === row.signs.length) return row;
  const signs = row.signs.slice(first, end);
  while (signs.length < end - first) signs.push(BLANK);
  return { signs, line: row.line, place: (cell) => row.place(cell === undefined ? cell : cell + first) };
}

/** The columns in which some row has a sign. */
function usedColumns(filled: readonly Row[]): Columns {
  let [first, end] = [Number.POSITIVE_INFINITY, 0];
  for (const { signs } of filled) {
    first = Math.min(first, signs.findIndex(isFilled));
    end = Math.max(end, signs.findLastIndex(isFilled) + 1);
  }
  return [Math.min(first, end), end];
}

/** The rows, where a blank is no square. */
export function trimmed({ rows, isLoose }: Table): Row[] {
  const filled = rows.filter(hasSigns);
  const [first, end] = usedColumns(filled);
  return filled.map((row) =>
    slice(row, isLoose ? usedColumns([row]) : [first, Math.min(end, row.signs.length)]),
  );
}

/** Whether blanks stand among the signs, and not only around them. */
export function hasInnerBlanks(table: Table): boolean {
  const rows = trimmed(table);
  if (rows.some(({ signs }) => signs.includes(BLANK))) return true;
  const isRagged = rows.some(({ signs }) => signs.length !== rows[0].signs.length);
  return table.isLoose && isRagged && table.rows.some((row) => hasSigns(row) && row.signs.includes(BLANK));
}

/** A row of blanks is kept where the signs above and below it allow that. */
function rowsWithBlanks({ rows, isLoose }: Table, mayBorder: MayBorder): Row[] {
  const kept: Row[] = [];
  let waiting: Row[] = [];
  let aboveAllows = true;
  for (const row of [...rows, null]) {
    if (row !== null && !hasSigns(row)) {
      if (isLoose || row.signs.length > 0) waiting.push(row);
      continue;
    }
    const allows = row?.signs.every((sign) => !isFilled(sign) || mayBorder(sign)) ?? true;
    if (aboveAllows && allows) kept.push(...waiting);
    if (row) kept.push(row);
    [waiting, aboveAllows] = [[], allows];
  }
  return kept;
}

function columnsWithBlanks({ header, labels, rows }: Table, mayBorder: MayBorder): Columns {
  const filled = rows.filter(hasSigns);
  const [firstUsed, endUsed] = usedColumns(filled);
  const allows = (col: number): boolean =>
    filled.every(({ signs }) => !isFilled(signs[col] ?? BLANK) || mayBorder(signs[col]));
  const longest = (filled.length > 0 ? filled : rows).reduce(
    (most, { signs }) => Math.max(most, signs.length),
    0,
  );
  const left = allows(firstUsed) ? 0 : firstUsed;
  const width = header?.width ?? (labels?.widths.length === 1 ? labels.widths[0] : undefined);
  if (width === undefined) return [left, allows(endUsed - 1) ? longest : endUsed];
  // What a stated width leaves no room for is indentation.
  const first = Math.min(firstUsed, Math.max(left, endUsed - width));
  return [first, Math.max(endUsed, first + width)];
}

/** Whether there are blank cells around the signs that could be squares. Bare spaces count only as a whole row. */
export function hasBlankEdge(table: Table, mayBorder: MayBorder): boolean {
  const [first, end] = usedColumns(table.rows.filter(hasSigns));
  const blank = table.rows.every(hasSigns)
    ? []
    : rowsWithBlanks(table, mayBorder).filter((row) => !hasSigns(row));
  if (table.isLoose) return blank.some(({ signs }) => signs.length >= end);
  const [left, right] = columnsWithBlanks(table, mayBorder);
  return blank.length > 0 || left < first || right > end;
}

/** The length that most rows have, so that a complaint names the odd one out. */
function usualLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { signs } of rows) counts.set(signs.length, (counts.get(signs.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The size of rows that are all as long as each other and as the header says. */
export function sizeOf(rows: readonly Row[], header?: Header): Size {
  if (rows.length === 0) throw new InputError("uncoded", {}, "The board has no rows.");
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

function withBlanks(table: Table, mayBorder: MayBorder): Pick<Grid, "rows" | "notes"> {
  const kept = rowsWithBlanks(table, mayBorder);
  const filled = kept.filter(hasSigns);
  const [first, end] = columnsWithBlanks(table, mayBorder);
  const [firstUsed, endUsed] = usedColumns(filled);
  checkSize({ width: end - first, height: kept.length });
  const short = kept.filter(({ signs }) => signs.length < end);
  const [rows, columns] = [kept.length - filled.length, end - first - (endUsed - firstUsed)];
  const notes: Notice[] = [];
  if (short.length > 0)
    notes.push(
      notice(
        "uncoded",
        {},
        `Padded ${countOf(short.length, "short row")} with blanks, from ${short[0].place()}.`,
      ),
    );
  if (rows + columns > 0)
    notes.push(
      notice(
        "uncoded",
        {},
        `Took ${countOf(rows, "blank row")} and ${countOf(columns, "blank column")} as squares.`,
      ),
    );
  return { rows: kept.map((row) => slice(row, [first, end])), notes };
}

/** With `mayBorder`, a blank is a square wherever it could be one, and short rows are padded with blanks. */
export function gridOf(table: Table, mayBorder?: MayBorder): Grid {
  const { rows, notes } = mayBorder ? withBlanks(table, mayBorder) : { rows: trimmed(table), notes: [] };
  const size = sizeOf(rows, table.header);
  const { widths = [], height = size.height } = table.labels ?? {};
  if (height !== size.height || (widths.length > 0 && !widths.includes(size.width)))
    refuse(
      rows[0].place(),
      `the board is ${size.width}x${size.height}, and its labels are those of ${widths[0] ?? size.width}x${height}.`,
    );
  return { ...size, rows, notes };
}

/** A value for each square, by rows. */
export function valuesOf({ width, height, rows }: Grid, meaningOf: (sign: string) => number): Int8Array {
  const values = new Int8Array(width * height);
  const known = new Map<string, number>();
  rows.forEach(({ signs }, row) => {
    for (let col = 0; col < width; col++) {
      let value = known.get(signs[col]);
      if (value === undefined) {
        value = meaningOf(signs[col]);
        known.set(signs[col], value);
      }
      values[row * width + col] = value;
    }
  });
  return values;
}
