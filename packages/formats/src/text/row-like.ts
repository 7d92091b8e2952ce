// Tells the rows of a board from the words around it.
import { OTHER_SIGNS, SPOILERS } from "../signs/dialects.js";
import { WORDS } from "./cells.js";

/** The letters that stand for squares in either case. A word has two or more of the others. */
const LETTERS = "hxfmoib";
const SIGNS: ReadonlySet<string> = new Set([
  ...Object.values(OTHER_SIGNS).flat(),
  ...`0123456789■·⚑${SPOILERS}${LETTERS}${LETTERS.toUpperCase()}`,
]);
/** A long line is judged by this much of it. */
const TELLING_LENGTH = 200;
const SEPARATOR = /[\s,;|"'`[\]{}()>]/g;
const ROW_WORD = /^[\s|*"]*r(ow)?[ _]?\d+[*":]*/i;

/** The share of a line's characters that could be squares. */
export function shareOfSigns(line: string): number {
  const characters = [...line.replace(/\b(\d{1,2}%|ok\b)/g, "X").replace(SEPARATOR, "")];
  return characters.filter((character) => SIGNS.has(character)).length / (characters.length || 1);
}

function isWord(letters: string): boolean {
  return (
    new Set([...letters.toLowerCase().replaceAll("ok", "")].filter((letter) => !LETTERS.includes(letter)))
      .size >= 2
  );
}

/** A line that only opens or closes a block of Markdown or of code. */
export function isFence(line: string): boolean {
  return /^\s*(```|~~~(?!~)|('{3}|[()[\]{}])[\s,;()[\]{}]*$)/.test(line) && !line.includes("[ ]");
}

/** A row with a slip in it is still a row, so that the slip is refused and not skipped. */
export function isRowLike(whole: string): boolean {
  const line = whole.length > TELLING_LENGTH ? whole.trim().slice(0, TELLING_LENGTH) : whole;
  if (/^[*.0-8HX]+$/.test(line)) return true;
  // These signs are too rare to make a row by themselves.
  if (/^\s*([!@+~]+|[EUP][A-Z]?\W?)\s*$/.test(line)) return false;
  const cells = line.replace(ROW_WORD, "");
  // A row of blanks shows by its frame or its label.
  if (
    /^[\s,|'[\]]*$/.test(cells)
      ? cells !== line || /[|[].* {1,2}[|\]']/.test(line)
      : /^ *[A-Z] {3,}$/.test(line)
  )
    return true;
  const words = cells.match(/\p{L}{3,}/gu) ?? [];
  const isInWords =
    words.length > 0 &&
    words.every((word) => WORDS.has(word.toLowerCase())) &&
    /\S[\s,;\]]+\S+[\s,;\]]+\S/.test(cells);
  if (isInWords) return !/[:=]/.test(cells) && shareOfSigns(cells.replace(/\p{L}{3,}/gu, "X")) >= 0.75;
  return !isFence(line) && shareOfSigns(cells) >= 0.5 && !words.some(isWord);
}

/** A line with nothing on it but what a spreadsheet puts between cells. */
export function isBlank(line: string): boolean {
  return /^[\s,;"]*$/.test(line);
}

/** A frame, or the rule under a table's heading. One of dashes alone is not counted, since it may be a row. */
export function isRule(line: string): boolean {
  return /^[-+|:=\s]+$/.test(line) && /==|\+-|-\+|:-|--\s?\|\s?--/.test(line);
}
