// How each program writes a position.
import { InputError } from "@sweeplab/core";
import { countSigns, type Grid, type Row, trimmed } from "./grid.js";

export const DIALECTS = ["mine", "lab", "minesweepr", "spaced", "dashes", "ms-toollib", "minesolve"] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface Signs {
  readonly covered: readonly string[];
  readonly zero: readonly string[];
  readonly flag: readonly string[];
}

const ZEROS: readonly string[] = ["0", "."];

/** In order of preference, where several fit. A `.mine` file's `m` and `?` give away a mine, so they are only covered. */
export const SIGNS: Readonly<Record<Dialect, Signs>> = {
  mine: { covered: ["H", "h", "m", "?", "I", "i"], zero: ZEROS, flag: ["F", "f", "M", "O", "o"] },
  lab: { covered: ["X", "x", "?"], zero: ZEROS, flag: ["F", "f"] },
  minesweepr: { covered: ["x", "X"], zero: ZEROS, flag: ["*"] },
  spaced: { covered: ["#", "?"], zero: ZEROS, flag: ["*", "F", "f"] },
  dashes: { covered: ["-"], zero: ZEROS, flag: ["m", "M"] },
  "ms-toollib": { covered: ["10"], zero: ["0"], flag: ["11"] },
  minesolve: { covered: [".", "x", "X", "?"], zero: [" ", "0"], flag: ["F", "f"] },
};

export function knows({ covered, zero, flag }: Signs, sign: string): boolean {
  return /^[1-8]$/.test(sign) || covered.includes(sign) || zero.includes(sign) || flag.includes(sign);
}

/** Whether a grid shows where its mines are, and hides nothing. */
export function showsEveryMine({ rows }: Grid): boolean {
  const signsIn = (some: readonly Row[]): string[] => [...countSigns(some).keys()];
  // Row by row, since a position nearly always gives itself away in its first.
  return (
    rows.every((row) => signsIn([row]).every((sign) => /^([*b. ]|-?\d|10)$/i.test(sign))) &&
    signsIn(rows).some((sign) => /^([*b]|-\d)$/i.test(sign))
  );
}

/** The dialect that knows the most of a grid's signs. */
export function chooseDialect(grid: Grid): Dialect {
  const rows = trimmed(grid.rows);
  const counts = countSigns(rows);
  const has = (signs: readonly string[]): boolean => signs.some((sign) => counts.has(sign));
  const hasOtherCover = DIALECTS.some((name) => has(SIGNS[name].covered.filter((sign) => sign !== ".")));
  // With no other sign for it, a dot is a covered square. Our own labelled boards are the exception, once cleared.
  if (!hasOtherCover && !grid.isLabelled && has([".", " "])) return "minesolve";
  const known = (name: Dialect): number =>
    [...counts].reduce((sum, [sign, count]) => sum + (knows(SIGNS[name], sign) ? count : 0), 0);
  // Codewars shares its "?" with two other dialects, which always have another sign beside it.
  const first: Dialect = has(["?"]) && !has(["H", "h", "X", "x"]) ? "spaced" : DIALECTS[0];
  const likeliest = DIALECTS.reduce((best, name) => (known(name) > known(best) ? name : best), first);
  const isRagged = rows.some(({ signs }) => signs.length !== rows[0].signs.length);
  if (
    !isRagged ||
    likeliest === "minesolve" ||
    known("minesolve") < known(likeliest) ||
    grid.isLabelled ||
    has(["0"])
  )
    return likeliest;
  if (!has(["."])) return grid.rows.some(({ signs }) => signs.includes(" ")) ? "minesolve" : likeliest;
  const short =
    rows.find(({ signs }) => signs.length < Math.max(...rows.map((row) => row.signs.length))) ?? rows[0];
  throw new InputError(
    `There are two readings. As minesweepr or lab, "." is an open zero, and the row at ${short.place(short.signs.length)} is ragged. ` +
      'As minesolve, "." is covered, and short rows end in zeros. Mend the row, or give --dialect minesolve.',
  );
}
