// What is left outside a table is checked, so that no part of a board is dropped in silence.
import { countSigns, refuse, type Table } from "../table.js";
import { signOf, splitterFor } from "./cells.js";
import type { Line } from "./lines.js";

/** A shorter run of signs is too often a word. */
const SHORTEST_RUN = 3;
/** Dates, and the numbers in titles. */
const NUMBERING =
  /\b(19|20)\d\d(-\d\d-\d\d)?\b|(#|\b(board|game|seed|case|test|puzzle|field|level|layout|position|number|no|mines|bombs|score|time|clicks|moves))\W{0,3}\d+\b/gi;

const UNBROKEN = /[^\s"'`=:()[\],;]+/g;
const SEPARATED = /(?<!\w)(?:[^\s,;|:=[\]]{1,2}[ ,;|]+){2,}[^\s,;|[\]]{1,2}(?!\w)/g;

/** Refuses words next to a board that hold as many of its signs as a row does. Under a header, the rows are counted anyway. */
export function checkLeftovers(remarks: readonly Line[], table: Table, width: number): void {
  if (table.header || width < SHORTEST_RUN || remarks.length === 0) return;
  const signs = countSigns(table);
  const [first = 0, last = Number.POSITIVE_INFINITY] = [table.rows[0].line, table.rows.at(-1)?.line];
  const isRow = (run: string): boolean => {
    const cells = splitterFor([run])
      .split(run)
      .map(([cell]) => signOf(cell));
    const areSigns = cells.every((sign) => signs.has(sign) || /^[0-8]$/.test(sign));
    // Along an edge, an open square that has only open ones beside it sees three mines at most.
    return cells.length === width && areSigns && (/\D/.test(cells.join("")) || !/[4-8]/.test(run));
  };
  for (const { number, text } of remarks) {
    if (number < first - 1 || number > last + 1) continue;
    const words = text.replace(NUMBERING, "");
    const run = [...(words.match(UNBROKEN) ?? []), ...(words.match(SEPARATED) ?? [])].find(isRow);
    if (run !== undefined)
      refuse(
        `line ${number}`,
        `${JSON.stringify(run.slice(0, 40))} could be a row of the board, but has other text around it. Remove that text, or the line.`,
      );
  }
}
