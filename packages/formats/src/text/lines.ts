import { MAX_SIDE } from "@sweeplab/core";
import { faultAt } from "../refusals.js";
import { isBlank } from "./cells.js";
import { isFence, isRowLike } from "./line-kinds.js";

export interface TextLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** How many characters were cut from its beginning. */
  readonly offset: number;
}

export function hasText({ text }: TextLine): boolean {
  return !isBlank(text);
}

/** A row of the widest board, with room for quotes and separators, is far shorter than this. */
const LONGEST_ROW: number = 10 * MAX_SIDE;
/** A section has a few lines more than its board has rows: labels, and a frame. */
const MOST_LINES_IN_A_ROW: number = 2 * MAX_SIDE + 10;
/** Many times what one board takes with all its words around it. A file of more boards is read in pieces: see many/. */
const MOST_LINES = 200_000;
/** A spreadsheet may save all its rows, however few are used. */
const MOST_BLANK_LINES = 2 ** 20;
/** What may be a header: the boards of a set need no empty line between them. */
const SIZES = /^[\s"]*\d+( ?x ?|\s+)\d+( ?[x/ ] ?\d+)?[\s",;]*$/i;

/** Code or a caption before a row, as in `board = "` or `Grid: `. */
const BEFORE_ROW = /^(?:[^"'`]{0,80}?[=(:]\s*|\s*)(?:r#*|[fb])?(?:"{3}|'{3}|["'`])|^\s*[a-z][a-z ]+[:=] ?/i;
/** What closes a row in code, as in `",` or a backslash. */
const AFTER_ROW = /(?:\\|(?:"{3}|'{3}|["'`])#*[\s,;+)\\]*)$/;
const COMMENT = /(?<=\S)\s+(?:\/\/|<-|#(?= +[a-z]{3})).*$/;

function withoutCode(line: TextLine): TextLine {
  const text = line.text.replace(COMMENT, "");
  const offset = BEFORE_ROW.exec(text)?.[0].length ?? 0;
  return { number: line.number, text: text.slice(offset).replace(AFTER_ROW, ""), offset };
}

/**
 * Takes the code off the rows of a board that is a string in a program. What is left of a line counts as a row if it is
 * as long as the row above or below, or if the line leaves a quote open.
 */
function rowsOutOfCode(lines: readonly TextLine[]): TextLine[] {
  const inner = lines.map((line) =>
    /["'`:=\\/<]|# +[a-z]/.test(line.text) && !isFence(line.text) ? withoutCode(line) : line,
  );
  return lines.map((line, at) => {
    const { text } = inner[at];
    const beside = [inner[at - 1], inner[at + 1]];
    // Spaces next to a quote are a row if they are as long as one.
    const [, spaces] = /^( +)["'`]+\W*$/.exec(line.text) ?? /["'`]( +)$/.exec(line.text) ?? [];
    if (spaces && beside.some((near) => near?.text.length === spaces.length))
      return { ...line, text: spaces };
    if (text === line.text || /["'`]/.test(text) || !isRowLike(text)) return line;
    const { length } = text.trim();
    const isInLine = beside.some((near) => near?.text.trim().length === length && isRowLike(near.text));
    // A caption's own number, as in "Mines: 10", is no row.
    const isCaption =
      /^[^"'`]*[:=] ?\d{1,4}$|^\s*(start|total mines): ?[\d,]+\s*$/i.test(line.text) &&
      !/^\s*(board|grid|map|field)/i.test(line.text);
    const isOpen = (line.text.match(/["'`]/g)?.length ?? 0) % 2 === 1;
    return (isInLine && !isCaption) || isOpen ? inner[at] : line;
  });
}

/** The lines of a decoded text, one at a time, so that a caller can stop before they all take memory. */
export function* splitLines(text: string, firstLine = 1): Generator<TextLine> {
  for (let start = 0, number = firstLine; start < text.length; number++) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    yield { number, text: text.slice(start, end), offset: 0 };
    start = end + 1;
  }
}

/** The number of the line on which a character stands. The text may have line ends of any kind. */
export function lineNumberAt(text: string, index: number): number {
  const lineEnd = /\r{0,3}\n|\r/g;
  let number = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex <= index) number++;
  return number;
}

/**
 * Some lines, as long as they could hold boards. A board past the size limit is refused here, before its squares take
 * memory.
 */
export function checkedLines(all: Iterable<TextLine>): TextLine[] {
  const lines: TextLine[] = [];
  let blanksInARow = 0;
  let filledInARow = 0;
  let skipped = 0;
  for (const line of all) {
    const { number, text } = line;
    const tooLarge = (cause: string): Error => faultAt("too-many-squares", { line: number }, cause);
    if (text.length > LONGEST_ROW && text.trim() !== "")
      throw tooLarge(`it is too long for a board, which is at most ${MAX_SIDE} squares wide.`);
    blanksInARow = isBlank(text) ? blanksInARow + 1 : 0;
    filledInARow = blanksInARow > 0 || SIZES.test(text) ? 0 : filledInARow + 1;
    const isRowTooMany = filledInARow > MOST_LINES_IN_A_ROW && isRowLike(text) && !/[a-z]{2}/.test(text);
    if (isRowTooMany || lines.length >= MOST_LINES || skipped > MOST_BLANK_LINES)
      throw tooLarge(`there are too many rows: a board has at most ${MAX_SIDE}.`);
    if (blanksInARow > MAX_SIDE) skipped++;
    else lines.push(text.length > LONGEST_ROW ? { ...line, text: text.slice(0, LONGEST_ROW) } : line);
  }
  return lines;
}

/** A string in code may hold all its rows on one line, with an escape between them. */
function* splitAtEscapes(lines: Iterable<TextLine>): Generator<TextLine> {
  for (const line of lines) {
    if (line.text.length > LONGEST_ROW || !line.text.includes("\\n")) yield line;
    else
      for (const text of line.text.split("\\n"))
        if (!/^(["'`][\s"'`,;+)\\]*)?$/.test(text)) yield { ...line, text };
  }
}

/** The lines in which to look for rows. */
export function candidateLines(whole: string, firstLine: number): TextLine[] {
  return rowsOutOfCode(checkedLines(splitAtEscapes(splitLines(whole, firstLine))));
}
