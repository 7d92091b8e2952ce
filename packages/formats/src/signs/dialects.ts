// How each program writes a position.
import { BLANK } from "../table.js";

export const DIALECTS = [
  "mine",
  "lab",
  "minesweepr",
  "spaced",
  "dashes",
  "ms-toollib",
  "tatham",
  "leetcode",
  "minesolve",
] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface Signs {
  readonly covered: readonly string[];
  readonly zero: readonly string[];
  readonly flag: readonly string[];
  /** The covered signs that are all the mines, and so give their total. */
  readonly mines?: readonly string[];
}

const ZEROS: readonly string[] = ["0", "."];

/** In order of preference, where several fit. A sign that gives away a mine, as a `.mine` file's `m` does, is only covered. */
export const SIGNS: Readonly<Record<Dialect, Signs>> = {
  mine: { covered: [..."Hhm?Ii"], zero: ZEROS, flag: [..."FfMOo"] },
  lab: { covered: [..."Xx?"], zero: ZEROS, flag: [..."Ff"] },
  minesweepr: { covered: [..."xX"], zero: ZEROS, flag: ["*"] },
  spaced: { covered: [..."#?"], zero: ZEROS, flag: [..."*Ff"] },
  dashes: { covered: ["-"], zero: ZEROS, flag: [..."mM"] },
  "ms-toollib": { covered: ["10", "12", "15", "16"], zero: ["0"], flag: ["11", "14"] },
  tatham: { covered: [..."?!"], zero: ["-"], flag: ["*"] },
  leetcode: { covered: [..."EeMmXx"], zero: [..."Bb"], flag: [], mines: [..."MmXx"] },
  minesolve: { covered: [...".xX?"], zero: [BLANK, "0"], flag: [..."Ff"] },
};

/** People's own programs take a sign from each of these lists, in either letter case. `0` is always a zero. */
export const OTHER_SIGNS: Signs = {
  covered: [..."HX#?-_.*UEO@~+□▢█▓▒░◻◼⬜⬛🟦🟩🟫🟨🔲🔳❓❔", "-1", "-2", "9", "10", BLANK],
  zero: [...".-_BO~□░▫⬜⬛🟦", BLANK],
  flag: [..."FPMXB*!?+@⚐▲🚩⛳💣💥", "-1", "-2", "-3", "9", "10", "11"],
};

/** The numbers in Discord's spoilers, as `decode` writes them. */
export const SPOILERS = "⓪①②③④⑤⑥⑦⑧";

export function isNumber(sign: string): boolean {
  return sign.length === 1 && sign >= "1" && sign <= "8";
}

export function knows({ covered, zero, flag }: Signs, sign: string): boolean {
  return isNumber(sign) || covered.includes(sign) || zero.includes(sign) || flag.includes(sign);
}
