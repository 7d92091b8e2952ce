// How each program writes a position.
import { BLANK } from "../cell-table.js";

export type Dialect =
  "mine" | "lab" | "minesweepr" | "spaced" | "dashes" | "ms-toollib" | "tatham" | "leetcode" | "minesolve";

/** The symbols of each role. Digits from 1 to 8 are always open squares. */
export interface Symbols {
  readonly covered: readonly string[];
  readonly zero: readonly string[];
  readonly flag: readonly string[];
  /** The covered symbols that are all the mines, and so give their total. */
  readonly mines?: readonly string[];
}

const ZEROS: readonly string[] = ["0", "."];

/** In order of preference, where several fit. A symbol that gives away a mine, as a `.mine` file's `m` does, is only covered. */
export const SYMBOLS: Readonly<Record<Dialect, Symbols>> = {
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

export const DIALECTS = Object.keys(SYMBOLS) as readonly Dialect[];

/** People's own programs take a symbol from each of these lists, in either letter case. `0` is always a zero. */
export const OTHER_SYMBOLS: Symbols = {
  covered: [..."HX#?-_.*UEO@~+□▢█▓▒░◻◼⬜⬛🟦🟩🟫🟨🔲🔳❓❔", "-1", "-2", "9", "10", BLANK],
  zero: [...".-_BO~□░▫⬜⬛🟦", BLANK],
  flag: [..."FPMXB*!?+@⚐▲🚩⛳💣💥", "-1", "-2", "-3", "9", "10", "11"],
};

/** The numbers in Discord's spoilers, as `decode` writes them. */
export const SPOILERS = "⓪①②③④⑤⑥⑦⑧";

export function isNumber(symbol: string): boolean {
  return symbol.length === 1 && symbol >= "1" && symbol <= "8";
}

export function knows({ covered, zero, flag }: Symbols, symbol: string): boolean {
  return isNumber(symbol) || covered.includes(symbol) || zero.includes(symbol) || flag.includes(symbol);
}
