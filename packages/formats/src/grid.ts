// Decides which of a table's cells are the board. A blank at an edge may be a square or a margin, and that depends on
// what a blank means. Say that it is an open zero, in these rows with a space at each end:
//
//     " 1H "      The blanks on the left lie beside numbers, so they are squares. Those on the right lie beside covered
//     " 1H "      squares, where no open zero can be, so they are a margin. The board is 3 wide.
import { checkSize, countOf, InputError, type Notice, notice, type Size } from "@sweeplab/core";
import { BLANK, type CellRow, type CellTable, isFilled, type StatedSize } from "./cell-table.js";
import { faultAt, placeText } from "./refusals.js";

/** Rows that are all as long as each other. */
export interface Grid extends Size, Pick<CellTable, "rows" | "counts"> {
  /** What was done to get them. */
  readonly notes: readonly Notice[];
}

/** Whether a blank square could lie beside a symbol. An open zero, for one, is never beside a covered square. */
export type MayBorder = (symbol: string) => boolean;

type Columns = readonly [first: number, end: number];

function hasSymbols({ symbols }: CellRow): boolean {
  return symbols.some(isFilled);
}

/** Padded with blanks where the row is short. */
function slice(row: CellRow, [first, end]: Columns): CellRow {
  if (first === 0 && end === row.symbols.length) return row;
  const symbols = row.symbols.slice(first, end);
  while (symbols.length < end - first) symbols.push(BLANK);
  return { symbols, line: row.line, place: (cell) => row.place(cell === undefined ? cell : cell + first) };
}

/** The columns in which some row has a symbol. */
function usedColumns(filled: readonly CellRow[]): Columns {
  let [first, end] = [Number.POSITIVE_INFINITY, 0];
  for (const { symbols } of filled) {
    first = Math.min(first, symbols.findIndex(isFilled));
    end = Math.max(end, symbols.findLastIndex(isFilled) + 1);
  }
  return [Math.min(first, end), end];
}

/** The rows, where a blank is no square. */
export function trimmed({ rows, isSpacePadded }: CellTable): CellRow[] {
  const filled = rows.filter(hasSymbols);
  const [first, end] = usedColumns(filled);
  return filled.map((row) =>
    slice(row, isSpacePadded ? usedColumns([row]) : [first, Math.min(end, row.symbols.length)]),
  );
}

/** Whether blanks stand among the symbols, and not only around them. */
export function hasInnerBlanks(table: CellTable): boolean {
  const rows = trimmed(table);
  if (rows.some(({ symbols }) => symbols.includes(BLANK))) return true;
  const isRagged = rows.some(({ symbols }) => symbols.length !== rows[0].symbols.length);
  const hasSpace = (row: CellRow): boolean => hasSymbols(row) && row.symbols.includes(BLANK);
  return table.isSpacePadded && isRagged && table.rows.some(hasSpace);
}

/** A row of blanks is kept where the symbols above and below it allow that. */
function rowsWithBlanks({ rows, isSpacePadded }: CellTable, mayBorder: MayBorder): CellRow[] {
  const kept: CellRow[] = [];
  let waiting: CellRow[] = [];
  let aboveAllows = true;
  // The null stands for the end of the table, which allows blanks above it.
  for (const row of [...rows, null]) {
    if (row !== null && !hasSymbols(row)) {
      if (isSpacePadded || row.symbols.length > 0) waiting.push(row);
      continue;
    }
    const allows = row?.symbols.every((symbol) => !isFilled(symbol) || mayBorder(symbol)) ?? true;
    if (aboveAllows && allows) kept.push(...waiting);
    if (row) kept.push(row);
    waiting = [];
    aboveAllows = allows;
  }
  return kept;
}

/** Blank columns at a side are kept where the symbols next to them allow that. */
function columnsWithBlanks({ header, labels, rows }: CellTable, mayBorder: MayBorder): Columns {
  const filled = rows.filter(hasSymbols);
  const [firstUsed, endUsed] = usedColumns(filled);
  const allows = (col: number): boolean =>
    filled.every(({ symbols }) => !isFilled(symbols[col] ?? BLANK) || mayBorder(symbols[col]));
  let longest = 0;
  for (const row of filled.length > 0 ? filled : rows) longest = Math.max(longest, row.symbols.length);
  const left = allows(firstUsed) ? 0 : firstUsed;
  const width = header?.width ?? (labels?.widths.length === 1 ? labels.widths[0] : undefined);
  if (width === undefined) return [left, allows(endUsed - 1) ? longest : endUsed];
  // What a stated width leaves no room for is indentation.
  const first = Math.min(firstUsed, Math.max(left, endUsed - width));
  return [first, Math.max(endUsed, first + width)];
}

/** Whether there are blank cells around the symbols that could be squares. Bare spaces count only as a whole row. */
export function hasBlankEdge(table: CellTable, mayBorder: MayBorder): boolean {
  const [first, end] = usedColumns(table.rows.filter(hasSymbols));
  const blank = table.rows.every(hasSymbols)
    ? []
    : rowsWithBlanks(table, mayBorder).filter((row) => !hasSymbols(row));
  if (table.isSpacePadded) return blank.some(({ symbols }) => symbols.length >= end);
  const [left, right] = columnsWithBlanks(table, mayBorder);
  return blank.length > 0 || left < first || right > end;
}

/** The length that most rows have, so that an error names the odd one out. */
function usualLength(rows: readonly CellRow[]): number {
  const counts = new Map<number, number>();
  for (const { symbols } of rows) counts.set(symbols.length, (counts.get(symbols.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The size of rows that are all as long as each other and as the header says. */
export function checkedSize(rows: readonly CellRow[], header?: StatedSize): Size {
  if (rows.length === 0) throw new InputError("no-board", {}, "The board has no rows.");
  const width = header?.width ?? usualLength(rows);
  for (const row of rows) {
    if (row.symbols.length === width) continue;
    const wanted = header ? `the header says ${width}` : `the other rows have ${width}`;
    const cause = `ragged row: it has ${countOf(row.symbols.length, "square")}, and ${wanted}.`;
    throw faultAt("ragged-row", row.place(Math.min(width, row.symbols.length)), cause);
  }
  if (header && header.height !== rows.length) {
    const cause = `the board has ${countOf(rows.length, "row")}, and its header says ${header.height}.`;
    throw faultAt("size-mismatch", rows[Math.min(header.height, rows.length - 1)].place(), cause);
  }
  checkSize({ width, height: rows.length });
  return { width, height: rows.length };
}

function withBlanks(table: CellTable, mayBorder: MayBorder): Pick<Grid, "rows" | "notes"> {
  const kept = rowsWithBlanks(table, mayBorder);
  const filled = kept.filter(hasSymbols);
  const [first, end] = columnsWithBlanks(table, mayBorder);
  const [firstUsed, endUsed] = usedColumns(filled);
  checkSize({ width: end - first, height: kept.length });
  const short = kept.filter(({ symbols }) => symbols.length < end);
  const rows = kept.length - filled.length;
  const columns = end - first - (endUsed - firstUsed);
  const notes: Notice[] = [];
  if (short.length > 0) {
    const text = `Padded ${countOf(short.length, "short row")} with blanks, from ${placeText(short[0].place())}.`;
    notes.push(notice("padded-rows", { rows: short.length }, text));
  }
  if (rows + columns > 0) {
    const text = `Took ${countOf(rows, "blank row")} and ${countOf(columns, "blank column")} as squares.`;
    notes.push(notice("kept-blanks", { rows, columns }, text));
  }
  return { rows: kept.map((row) => slice(row, [first, end])), notes };
}

/** With `mayBorder`, a blank is a square wherever it could be one, and short rows are padded with blanks. */
export function gridOf(table: CellTable, mayBorder?: MayBorder): Grid {
  const { rows, notes } = mayBorder ? withBlanks(table, mayBorder) : { rows: trimmed(table), notes: [] };
  const size = checkedSize(rows, table.header);
  const { widths = [], height = size.height } = table.labels ?? {};
  if (height !== size.height || (widths.length > 0 && !widths.includes(size.width))) {
    const cause = `the board is ${size.width}x${size.height}, and its labels are those of ${widths[0] ?? size.width}x${height}.`;
    throw faultAt("size-mismatch", rows[0].place(), cause);
  }
  return { ...size, rows, counts: table.counts, notes };
}

/** A value for each square, by rows. Each symbol's meaning is worked out only once. */
export function valuesOf(grid: Grid, meaningOf: (symbol: string) => number): Int8Array {
  const { width, height, rows, counts } = grid;
  const meanings = new Map([...counts.keys(), BLANK].map((symbol) => [symbol, meaningOf(symbol)]));
  const values = new Int8Array(width * height);
  rows.forEach(({ symbols }, row) => {
    for (let col = 0; col < width; col++) values[row * width + col] = meanings.get(symbols[col]) ?? 0;
  });
  return values;
}
