// The ways to split a line into cells.
import { BLANK } from "../cell-table.js";

/** Each cell's text, and where it begins. */
export type Splitter = (text: string) => (readonly [cell: string, at: number])[];

/** A line with nothing on it but what a spreadsheet puts between cells. */
export function isBlank(line: string): boolean {
  return /^[\s,;"]*$/.test(line);
}

/** The words that programs print for a square. */
export const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    1: "true",
    0: "false empty",
    [BLANK]: "none null nan nil undefined",
    H: "hidden covered unknown closed unopened",
    F: "flag flagged",
    "*": "mine bomb",
  }).flatMap(([symbol, words]) => words.split(" ").map((word) => [word, symbol])),
);

/** What our own screens show, as the lab would print it. */
const OWN_SYMBOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "■": "X", "·": ".", "⚑": "F", ok: "X", "**": "X" }),
);

/** The longer symbols: signed numbers, those of ms-toollib, numbers as floats, and the squares of our own heat map. */
const LONG_SYMBOL = /^(-\d|1[0-6]|-?\d\d?\.0+|\d{1,2}%|ok|\*\*)$/;

/** A cell without the quotes, emphasis and decimals around its symbol. */
export function symbolOf(cell: string): string {
  if (cell.length === 1) return cell === "\t" ? BLANK : (OWN_SYMBOLS.get(cell) ?? cell);
  const symbol = cell
    .trim()
    .replace(/^(?:["'`]|\*\*)(.*?)(?:["'`]|\*\*)$/, "$1")
    .trim()
    .replace(/^(-?\d+)\.0*$|^\\(.)$/, "$1$2")
    .replace(/^-0$/, "0");
  // A risk on our own heat map is a covered square.
  if (/^\d+%$/.test(symbol)) return "X";
  return OWN_SYMBOLS.get(symbol) ?? WORDS.get(symbol.toLowerCase()) ?? (symbol || BLANK);
}

export function isOneSymbol(cell: string): boolean {
  if (cell.length === 1) return true;
  return LONG_SYMBOL.test(cell) || WORDS.has(cell.toLowerCase()) || /^(["'`].["'`]|.)$/u.test(cell);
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
  const isAllPairs = (text: string): boolean => /^([ >][\d.#■·F⚑]|(?!00)\d\d|ok|\*\*)+$/.test(text);
  if (!texts.every((text) => isAllPairs(text) && text.length === texts[0].length)) return false;
  return [/^(..)+(\d\d|ok|\*\*)/, /^(..)+ /].every((pair) => texts.some((text) => pair.test(text)));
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

/**
 * Words that stand in columns, where a blank takes the room of a symbol: `1   2` is 1, a blank and 2. The pitch, or width
 * of a column, is the greatest common divisor of the distances between words. Null if no cell can be blank, or there is no pitch.
 */
function byColumns(texts: readonly string[], lines: readonly string[]): Splitter | null {
  const indent = texts[0].search(/\S/);
  const hasBlankRow = lines.some((line) => isBlank(line) && line.length >= texts[0].length);
  const hasGap =
    hasBlankRow || texts.some((text) => /\S {3}|^ {2}|\S {2}$/.test(text) || text.search(/\S/) !== indent);
  const has = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  // Beside a symbol for zeros and one for covered squares, a blank has nothing left to stand for.
  if (!hasGap || has(/[[>]/) || (has(/0/) && has(/[^\d\sF]|\d\d/))) return null;
  const ends = texts.map((text) => byWord(text).map(([word, at]) => at + word.length));
  const pitch = ends.flat().reduce((common, end) => greatestDivisor(common, Math.abs(end - ends[0][0])), 0);
  if (pitch < 2) return null;
  return (text) => {
    const cells: ReturnType<Splitter> = [];
    for (const [word, at] of [...byWord(text), [BLANK, text.length + pitch - 1] as const]) {
      while ((cells.length + 1) * pitch < at + word.length) cells.push([BLANK, cells.length * pitch]);
      cells.push([word, at]);
    }
    const width = Math.max(Math.ceil(text.trimEnd().length / pitch), Math.floor((text.length + 1) / pitch));
    return cells.slice(0, width);
  };
}

/** Whether a separator stands between cells. One at the end of a row does not, and neither does a tab that indents it. */
function separates(separator: string, text: string): boolean {
  const inner = separator === "\t" ? text.replace(/^\t(?!\t)/, "") : text.trim();
  return inner.slice(0, -1).includes(separator);
}

const SEPARATORS: readonly string[] = [";", ",", "|", "\t"];

/** The separator of some lines, blank ones included, if they have one. */
function separatorOf(lines: readonly string[], texts: readonly string[]): string | undefined {
  const hasInnerTab = texts.some((text) => text.trim().includes("\t"));
  const isInMost = (separator: string): boolean =>
    (separator !== "\t" || hasInnerTab) && holdsForMost(texts, (text) => separates(separator, text));
  // Where most cells are blank, a row may have just one symbol, and nothing for a separator to stand between.
  const leavesOnlySymbols = (separator: string): boolean =>
    lines.some((text) => text.includes(separator)) &&
    texts.every((text) =>
      text.split(separator).every((cell) => cell.trim() === "" || isOneSymbol(cell.trim())),
    );
  return SEPARATORS.find(isInMost) ?? SEPARATORS.find(leavesOnlySymbols);
}

function holdsForMost(texts: readonly string[], test: (text: string) => boolean): boolean {
  return texts.filter(test).length * 2 > texts.length;
}

export interface Splitting {
  readonly split: Splitter;
  /** Whether blanks are bare spaces. */
  readonly isSpacePadded: boolean;
  readonly separator?: string;
}

/** Whether lines are `width` characters with a space between each two. Their symbols may be too few to show that. */
function areSpacedTo(width: number, texts: readonly string[]): boolean {
  return (
    width > 1 &&
    texts.length > 0 &&
    texts.every((text) => text.length === 2 * width - 1 && /^(. )+.$/.test(text))
  );
}

/** How the lines of a table are split. `width` is the board's, where a header gives it. */
export function splitterFor(lines: readonly string[], width = 0): Splitting {
  const texts = lines.filter((text) => !isBlank(text));
  const inMost = (test: (text: string) => boolean): boolean => holdsForMost(texts, test);
  const separator = separatorOf(lines, texts);
  if (separator) return { split: bySeparator(separator), isSpacePadded: false, separator };
  if (inMost((text) => /^\s*(\[[^[\]]{1,7}\]\s*){2,}$/.test(text)))
    return { split: byBrackets, isSpacePadded: false };
  if (areSpacedTo(width, texts)) return { split: byPattern(/(.) ?/g), isSpacePadded: true };
  if (areInPairs(texts)) return { split: byPairs, isSpacePadded: true };
  const isSpaced =
    inMost((text) => !/[^\s[\]>]{10}/.test(text) && byWord(text).every(([word]) => isOneSymbol(word))) &&
    texts.some((text) => byWord(text).length > 1 || /-[19]|%/.test(text));
  // Stars alone, with spaces between them, are a layout whose empty squares are those spaces.
  if (isSpaced && texts.some((text) => /[^*\s]/.test(text)))
    return { split: byColumns(texts, lines) ?? byWord, isSpacePadded: true };
  return { split: byCharacter, isSpacePadded: true };
}

/** The cells of a row, as far as they show by that row alone. */
export function cellsOf(row: string): ReturnType<Splitter> {
  return splitterFor([row]).split(row);
}

/** How many squares a row has, as far as it shows by itself. */
export function widthOf(text: string): number {
  return cellsOf(text.trim().replace(/^\||[|,;]$/g, "")).length;
}
