// Makes a rectangle of squares from the cells of a table. Where a blank is a square, margins.ts finds its edges.
import { checkSize, countOf, InputError, type Notice, notice, type Size } from "@sweeplab/core";
import {
  BLANK,
  type CellRow,
  type CellTable,
  hasBlanks,
  hasSymbols,
  raggedRow,
  type StatedSize,
  usedColumns,
} from "./cell-table.js";
import { type BlankRule, type Extent, extentOf } from "./margins.js";
import { faultAt, placeText } from "./refusals.js";

/** Rows that are all as long as each other. */
export interface Grid extends Size, Pick<CellTable, "rows" | "counts">, Pick<Extent, "doubt"> {
  /** What was done to get them. */
  readonly notes: readonly Notice[];
}

/** Padded with blanks where the row is short. */
function slice(row: CellRow, [first, end]: Extent["columns"]): CellRow {
  if (first === 0 && end === row.symbols.length) return row;
  const symbols = row.symbols.slice(first, end);
  while (symbols.length < end - first) symbols.push(BLANK);
  return { symbols, line: row.line, place: (cell) => row.place(cell === undefined ? cell : cell + first) };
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

/** Whether the board would be larger if the blanks around its symbols were squares. */
export function hasBlankEdge(table: CellTable, blanks: BlankRule): boolean {
  const filled = table.rows.filter(hasSymbols);
  if (!hasBlanks(table)) return false;
  const [first, end] = usedColumns(filled);
  const { rows, columns } = extentOf(table, blanks);
  return rows.length > filled.length || columns[0] < first || columns[1] > end;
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
  const ragged = rows.find(({ symbols }) => symbols.length !== width);
  if (ragged) throw raggedRow(ragged, width, header);
  if (header && header.height !== rows.length) {
    const cause = `the board has ${countOf(rows.length, "row")}, and its header says ${header.height}.`;
    throw faultAt("size-mismatch", rows[Math.min(header.height, rows.length - 1)].place(), cause);
  }
  checkSize({ width, height: rows.length });
  return { width, height: rows.length };
}

function withBlanks(table: CellTable, blanks: BlankRule): Pick<Grid, "rows" | "notes" | "doubt"> {
  const {
    rows: kept,
    columns: [first, end],
    doubt,
  } = extentOf(table, blanks);
  const filled = kept.filter(hasSymbols);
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
  return { rows: kept.map((row) => slice(row, [first, end])), notes, doubt };
}

/** With `blanks`, a blank is a square wherever it could be one, and short rows are padded with blanks. */
export function gridOf(table: CellTable, blanks?: BlankRule): Grid {
  const squares = blanks ? withBlanks(table, blanks) : { rows: trimmed(table), notes: [] };
  const { rows } = squares;
  const size = checkedSize(rows, table.header);
  const { widths = [], height = size.height } = table.labels ?? {};
  if (height !== size.height || (widths.length > 0 && !widths.includes(size.width))) {
    const cause = `the board is ${size.width}x${size.height}, and its labels are those of ${widths[0] ?? size.width}x${height}.`;
    throw faultAt("size-mismatch", rows[0].place(), cause);
  }
  const dropped = table.labels ? [notice("dropped-labels", {}, "Dropped the labels.")] : [];
  return { ...size, ...squares, notes: [...squares.notes, ...dropped], counts: table.counts };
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
