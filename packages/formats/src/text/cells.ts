// The ways to split a line into cells.
import { BLANK } from "../table.js";

/** Each cell's text, and where it begins. */
export type Splitter = (text: string) => (readonly [cell: string, at: number])[];

/** The words that programs print for a square. */
export const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    1: "true",
    0: "false empty",
    [BLANK]: "none null nan nil undefined",
    H: "hidden covered unknown closed unopened",
    F: "flag flagged",
    "*": "mine bomb",
  }).flatMap(([sign, words]) => words.split(" ").map((word) => [word, sign])),
);

/** What our own screens show, as the lab would print it. */
const OWN_SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "■": "X", "·": ".", "⚑": "F", ok: "X", "**": "X" }),
);

/** The longer signs: signed numbers, those of ms-toollib, numbers as floats, and the squares of our own heat map. */
const LONG_SIGN = /^(-\d|1[0-6]|-?\d\d?\.0+|\d{1,2}%|ok|\*\*)$/;

/** A cell without the quotes, emphasis and decimals around its sign. */
export function signOf(cell: string): string {
  if (cell.length === 1) return cell === "\t" ? BLANK : (OWN_SIGNS.get(cell) ?? cell);
  const sign = cell
    .trim()
    .replace(/^(?:["'`]|\*\*)(.*?)(?:["'`]|\*\*)$/, "$1")
    .trim()
    .replace(/^(-?\d+)\.0*$|^\\(.)$/, "$1$2")
    .replace(/^-0$/, "0");
  return OWN_SIGNS.get(sign) ?? WORDS.get(sign.toLowerCase()) ?? (/^\d+%$/.test(sign) ? "X" : sign || BLANK);
}

export function isOneSign(cell: string): boolean {
  return (
    cell.length === 1 ||
    LONG_SIGN.test(cell) ||
    WORDS.has(cell.toLowerCase()) ||
    /^(["'`].["'`]|.)$/u.test(cell)
  );
}

function byPattern(pattern: RegExp): Splitter {
  return (text) => Array.from(text.matchAll(pattern), (found) => [found[1] ?? found[0], found.index]);
}

export const byCharacter: Splitter = byPattern(/./gu);
/** Brackets and `>` mark a cursor or a best move on our own screens. */
const byWord = byPattern(/[^\s[\]>]+/g);
/** `[1][ ][#]` */
const byBrackets = byPattern(/\[([^[\]]*)\]/g);

/** Our narrow heat map has two characters to a square, and a risk takes both. */
const byPairs: Splitter = (text) =>
  Array.from(text.matchAll(/../g), ({ 0: pair, index }) => [/^[ >][^#]/.test(pair) ? pair[1] : "X", index]);

function areInPairs(texts: readonly string[]): boolean {
  const areAllPairs = texts.every(
    (text) => /^([ >][\d.#■·F⚑]|\d\d|ok|\*\*)+$/.test(text) && text.length === texts[0].length,
  );
  return (
    areAllPairs && [/^(..)+(\d\d|ok|\*\*)/, /^(..)+ /].every((pair) => texts.some((text) => pair.test(text)))
  );
}

function bySeparator(separator: string): Splitter {
  return (text) => {
    let at = 0;
    return text.split(separator).map((cell) => {
      const first = at;
      at += cell.length + 1;
      return [cell.replace(/[[\]{}()]/g, ""), first];
    });
  };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Words that stand in columns, where a blank takes the room of a sign. Null if they have no gaps, or keep to no columns. */
function byColumns(texts: readonly string[]): Splitter | null {
  const indent = texts[0].search(/\S/);
  if (
    texts.some((text) => /[0[>]/.test(text)) ||
    !texts.some((text) => /\S {3}/.test(text) || text.search(/\S/) !== indent)
  )
    return null;
  const ends = texts.map((text) => byWord(text).map(([word, at]) => at + word.length));
  const pitch = ends.flat().reduce((common, end) => greatestDivisor(common, Math.abs(end - ends[0][0])), 0);
  const isEven = ends.every(
    (row) => row.length === ends[0].length && row[row.length - 1] - row[0] === pitch * (row.length - 1),
  );
  if (pitch < 2 || isEven) return null;
  return (text) => {
    const cells: ReturnType<Splitter> = [];
    for (const [word, at] of [...byWord(text), [BLANK, text.length + pitch - 1] as const]) {
      while ((cells.length + 1) * pitch < at + word.length) cells.push([BLANK, cells.length * pitch]);
      cells.push([word, at]);
    }
    return cells.slice(
      0,
      Math.max(Math.ceil(text.trimEnd().length / pitch), Math.floor((text.length + 1) / pitch)),
    );
  };
}

/** One at the end of a row separates nothing, and neither does a tab that indents it. */
function separates(separator: string, text: string): boolean {
  const inner = separator === "\t" ? text.replace(/^\t(?!\t)/, "") : text.trim();
  return inner.slice(0, -1).includes(separator);
}

/** How some rows are split, and whether their blanks are bare spaces. */
export function splitterFor(texts: readonly string[]): { split: Splitter; isLoose: boolean } {
  const inMost = (test: (text: string) => boolean): boolean => texts.filter(test).length * 2 > texts.length;
  const hasInnerTab = texts.some((text) => text.trim().includes("\t"));
  const separator = [";", ",", "|", ...(hasInnerTab ? ["\t"] : [])].find((sign) =>
    inMost((text) => separates(sign, text)),
  );
  if (separator) return { split: bySeparator(separator), isLoose: false };
  if (inMost((text) => /^\s*(\[[^[\]]{1,7}\]\s*){2,}$/.test(text)))
    return { split: byBrackets, isLoose: false };
  if (areInPairs(texts)) return { split: byPairs, isLoose: true };
  const isSpaced =
    inMost((text) => !/[^\s[\]>]{10}/.test(text) && byWord(text).every(([word]) => isOneSign(word))) &&
    texts.some((text) => byWord(text).length > 1 || /-[19]|%/.test(text));
  // Stars alone, with spaces between them, are a layout whose empty squares are those spaces.
  if (isSpaced && texts.some((text) => /[^*\s]/.test(text)))
    return { split: byColumns(texts) ?? byWord, isLoose: true };
  return { split: byCharacter, isLoose: true };
}

/** How many squares a row has, as far as it shows by itself. */
export function widthOf(text: string): number {
  const row = text.trim().replace(/^\||[|,;]$/g, "");
  return splitterFor([row]).split(row).length;
}
