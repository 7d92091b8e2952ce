// What is left outside a table is checked, so that no part of a board is dropped in silence.
import { BLANK, type CellTable, hasCells, hasSymbols } from "../cell-table.js";
import { faultAt } from "../refusals.js";
import { cellsOf, isBlank, symbolOf } from "./cells.js";
import type { TextLine } from "./lines.js";

/** A shorter run of symbols is too often a word. */
const SHORTEST_RUN = 3;
/** Dates, and the numbers in titles. */
const NUMBERING =
  /\b(19|20)\d\d(-\d\d-\d\d)?\b|(#|\b(board|game|seed|case|test|puzzle|field|level|layout|position|number|no|mines|bombs|score|time|clicks|moves))\W{0,3}\d+(,\d{3})*\b|^\W*start: ?\d+,\d+/gi;

// The two shapes of a row among words: `1HH2`, and `1 H H 2`.
const UNBROKEN = /[^\s"'`=:()[\],;]+/g;
const SEPARATED = /(?<!\w)(?:[^\s,;|:=[\]]{1,2}[ ,;|]+){2,}[^\s,;|[\]]{1,2}(?!\w)/g;

function isSymbolOf({ counts }: CellTable, cell: string): boolean {
  const symbol = symbolOf(cell);
  return counts.has(symbol) || /^[0-8]$/.test(symbol);
}

/** A run among words that is as long as a row, and all of the board's symbols. */
function rowAmongWords(words: string, table: CellTable, width: number): string | undefined {
  if (width < SHORTEST_RUN) return undefined;
  const isRow = (run: string): boolean => {
    const cells = cellsOf(run).map(([cell]) => cell);
    // Along an edge, an open square that has only open ones beside it sees three mines at most.
    const isPossible = /\D/.test(cells.map(symbolOf).join("")) || !/[4-8]/.test(run);
    return cells.length === width && cells.every((cell) => isSymbolOf(table, cell)) && isPossible;
  };
  return [...(words.match(UNBROKEN) ?? []), ...(words.match(SEPARATED) ?? [])].find(isRow);
}

/** Whether a line is a row with words in some of its cells. A title has its words in the first cell, and no squares. */
function isRowWithWords(words: string, table: CellTable, width: number): boolean {
  const { separator } = table;
  if (separator === undefined) {
    const cells = words.trim().split(/\s+/);
    // As long as a row, and no word: a row of unknown symbols.
    if (cells.length === 1)
      return [...cells[0]].length === width && width >= SHORTEST_RUN && !/\p{L}{2}|\d\d/u.test(words);
    return cells.length === width && 2 * cells.filter((cell) => isSymbolOf(table, cell)).length > width;
  }
  const cells = words.replace(/^\s*\| /, "").split(separator);
  const hasRoomForRow = cells.length >= width || table.mayBeTrimmed;
  if (cells.length < 2 || !hasRoomForRow) return false;
  const hasOneWordInside = isBlank(cells[0]) && cells.filter((cell) => !isBlank(cell)).length === 1;
  const hasBlanks = table.rows.some((row) => hasSymbols(row) && row.symbols.slice(0, width).includes(BLANK));
  return cells.some((cell) => isSymbolOf(table, cell)) || (hasOneWordInside && hasBlanks);
}

/** Refuses words next to a board that could be one of its rows. Under a header, the rows are counted anyway. */
export function checkLeftovers(prose: readonly TextLine[], table: CellTable, width: number): void {
  if (table.header || prose.length === 0) return;
  const rows = table.rows.filter(hasCells);
  const [first = 0, last = Number.POSITIVE_INFINITY] = [rows[0]?.line, rows.at(-1)?.line];
  for (const { number, text } of prose) {
    if (number < first - 1 || number > last + 1) continue;
    const words = text.replace(NUMBERING, "");
    const run =
      rowAmongWords(words, table, width) ?? (isRowWithWords(words, table, width) ? text : undefined);
    if (run === undefined) continue;
    const cause = `${JSON.stringify(run.slice(0, 40))} could be a row of the board, but has other text in or around it.`;
    throw faultAt("stray-row", { line: number }, cause, "Remove that text, or the line.");
  }
}
