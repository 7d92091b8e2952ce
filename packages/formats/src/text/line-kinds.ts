// Tells the rows of a board from the words around it.
import { OTHER_SYMBOLS, SPOILERS } from "../symbols/dialects.js";
import { WORDS } from "./cells.js";

/** The letters that stand for squares in either case. A word has two or more of the others. */
const LETTERS = "hxfmoib";
const SYMBOLS: ReadonlySet<string> = new Set([
  ...Object.values(OTHER_SYMBOLS).flat(),
  ...`0123456789■·⚑${SPOILERS}${LETTERS}${LETTERS.toUpperCase()}`,
]);
/** A long line is judged by this much of it. */
const LENGTH_JUDGED = 200;
const SEPARATOR = /[\s,;|"'`[\]{}()>]/g;
/** A label such as "Row 3:". */
const ROW_WORD = /^[\s|*"]*r(ow)?[ _]?\d+[*":]*/i;
/** What a spreadsheet shows in place of a value that it cannot work out. */
const ERROR_CELL = /#(N\/A|DIV\/0!|[A-Z]{3,7}[!?])(?=["\s,;|]|$)|\bErr:\d{3}/g;

/** The share of a line's characters that could be squares. */
export function shareOfSymbols(line: string): number {
  const characters = [...line.replace(/\b(\d{1,2}%|ok\b)/g, "X").replace(SEPARATOR, "")];
  return characters.filter((character) => SYMBOLS.has(character)).length / (characters.length || 1);
}

function isWord(letters: string): boolean {
  const others = [...letters.toLowerCase().replaceAll("ok", "")].filter((each) => !LETTERS.includes(each));
  return new Set(others).size >= 2 || /^bombs$/i.test(letters);
}

/** A line that only opens or closes a block of Markdown or of code. */
export function isFence(line: string): boolean {
  return /^\s*(```|~~~[a-z]*\s*$|('{3}|[()[\]{}])[\s,;()[\]{}]*$)/.test(line) && !line.includes("[ ]");
}

/** A row with a typing error in it is still a row, so that the error is reported and the row is not skipped. */
export function isRowLike(whole: string): boolean {
  const line = whole.length > LENGTH_JUDGED ? whole.trim().slice(0, LENGTH_JUDGED) : whole;
  if (/^[*.0-8HX]+$/.test(line)) return true;
  // These symbols are too rare to make a row by themselves.
  if (/^\s*(!+|[@+~]|[EUP][A-Z]?\W?)\s*$/.test(line)) return false;
  const cells = line.replace(ROW_WORD, "").replace(ERROR_CELL, "X");
  // A row of blanks shows by a label, by a frame around spaces, or by a letter that labels a run of spaces.
  const isAllBlank = /^[\s,|'[\]]*$/.test(cells);
  if (isAllBlank && (cells !== line || /[|[].* {1,2}[|\]']|^\s*\|{2,}\s*$/.test(line))) return true;
  if (/^ *[A-Z] {3,}$/.test(line)) return true;
  const words = cells.match(/\p{L}{3,}/gu) ?? [];
  // Some programs print each square as a word, such as "hidden" or "True".
  const isInWords =
    words.length > 0 &&
    words.every((word) => WORDS.has(word.toLowerCase())) &&
    /\S[\s,;\]]+\S+[\s,;\]]+\S/.test(cells);
  if (isInWords) return !/[:=]/.test(cells) && shareOfSymbols(cells.replace(/\p{L}{3,}/gu, "X")) >= 0.75;
  return !isFence(line) && shareOfSymbols(cells) >= 0.5 && !words.some(isWord);
}

/** A frame, or the line under a table's heading. One of dashes alone is not counted, since it may be a row. */
export function isBorder(line: string): boolean {
  return /^[-+|:=\s]+$/.test(line) && /==|\+-|-\+|:-|--\s?\|\s?--/.test(line);
}
