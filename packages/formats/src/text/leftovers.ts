// What is left outside a table is checked, so that no part of a board is dropped in silence.
import type { CellTable } from "../cell-table.js";
import { faultAt } from "../refusals.js";
import { cellsOf, symbolOf } from "./cells.js";
import type { TextLine } from "./lines.js";

/** A shorter run of symbols is too often a word. */
const SHORTEST_RUN = 3;
/** Dates, and the numbers in titles. */
const NUMBERING =
  /\b(19|20)\d\d(-\d\d-\d\d)?\b|(#|\b(board|game|seed|case|test|puzzle|field|level|layout|position|number|no|mines|bombs|score|time|clicks|moves))\W{0,3}\d+\b/gi;

// The two shapes of a row among words: `1HH2`, and `1 H H 2`.
const UNBROKEN = /[^\s"'`=:()[\],;]+/g;
const SEPARATED = /(?<!\w)(?:[^\s,;|:=[\]]{1,2}[ ,;|]+){2,}[^\s,;|[\]]{1,2}(?!\w)/g;

/** Refuses words next to a board that hold as many of its symbols as a row does. Under a header, the rows are counted anyway. */
export function checkLeftovers(prose: readonly TextLine[], table: CellTable, width: number): void {
  if (table.header || width < SHORTEST_RUN || prose.length === 0) return;
  const [first = 0, last = Number.POSITIVE_INFINITY] = [table.rows[0].line, table.rows.at(-1)?.line];
  const isRow = (run: string): boolean => {
    const cells = cellsOf(run).map(([cell]) => symbolOf(cell));
    const areSymbols = cells.every((symbol) => table.counts.has(symbol) || /^[0-8]$/.test(symbol));
    // Along an edge, an open square that has only open ones beside it sees three mines at most.
    return cells.length === width && areSymbols && (/\D/.test(cells.join("")) || !/[4-8]/.test(run));
  };
  for (const { number, text } of prose) {
    if (number < first - 1 || number > last + 1) continue;
    const words = text.replace(NUMBERING, "");
    const run = [...(words.match(UNBROKEN) ?? []), ...(words.match(SEPARATED) ?? [])].find(isRow);
    if (run === undefined) continue;
    const cause = `${JSON.stringify(run.slice(0, 40))} could be a row of the board, but has other text around it.`;
    throw faultAt("stray-row", { line: number }, cause, "Remove that text, or the line.");
  }
}
