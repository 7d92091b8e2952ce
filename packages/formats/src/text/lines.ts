import { MAX_SIDE } from "@sweeplab/core";
import { refuse } from "../table.js";
import { isBlank, isFence, isRowLike } from "./row-like.js";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** How many characters were cut from its beginning. */
  readonly offset: number;
}

/** A row of the widest board, with room for quotes and separators, is far shorter than this. */
const LONGEST_ROW: number = 10 * MAX_SIDE;
/** A region has a few lines more than its board has rows: labels, and a frame. */
const MOST_LINES_IN_A_ROW: number = 2 * MAX_SIDE + 10;
/** What may be a header: the boards of a set need no empty line between them. */
const SIZES = /^[\s"]*\d+( ?x ?|\s+)\d+( ?[x/ ] ?\d+)?[\s",;]*$/i;

/** Code or a caption up to an opening quote or a colon, and what closes a row in code. */
const BEFORE_ROW = /^(?:[^"'`]{0,80}?[=(:]\s*|\s*)(?:r#*|[fb])?(?:"{3}|'{3}|["'`])|^\s*[a-z][a-z ]+[:=] ?/i;
const AFTER_ROW = /(?:\\|(?:"{3}|'{3}|["'`])#*[\s,;+)\\]*)$/;
const COMMENT = /(?<=\S)\s+(?:\/\/|<-|#(?= +[a-z]{3})).*$/;

function inside(line: Line): Line {
  const text = line.text.replace(COMMENT, "");
  const offset = BEFORE_ROW.exec(text)?.[0].length ?? 0;
  return { number: line.number, text: text.slice(offset).replace(AFTER_ROW, ""), offset };
}

/** Takes the code off a row. It is known by being as long as the line before or after it, or by a quote that it leaves open. */
function unwrapped(lines: readonly Line[]): Line[] {
  const inner = lines.map((line) =>
    /["'`:=\\/<]|# +[a-z]/.test(line.text) && !isFence(line.text) ? inside(line) : line,
  );
  return lines.map((line, at) => {
    const { text } = inner[at];
    // Spaces next to a quote are a row if they are as long as one.
    const [, spaces] = /^( +)["'`]+\W*$/.exec(line.text) ?? /["'`]( +)$/.exec(line.text) ?? [];
    if (spaces && [inner[at - 1], inner[at + 1]].some((near) => near?.text.length === spaces.length))
      return { ...line, text: spaces };
    if (text === line.text || /["'`]/.test(text) || !isRowLike(text)) return line;
    const { length } = text.trim();
    const isInLine = [inner[at - 1], inner[at + 1]].some(
      (near) => near?.text.trim().length === length && isRowLike(near.text),
    );
    // A caption's own number, as in "Mines: 10", is no row.
    const isCaption =
      /^[^"'`]*[:=] ?\d{1,4}$/.test(line.text) && !/^\s*(board|grid|map|field)/i.test(line.text);
    const isOpen = (line.text.match(/["'`]/g)?.length ?? 0) % 2 === 1;
    return (isInLine && !isCaption) || isOpen ? inner[at] : line;
  });
}

/** A text's lines. One that could hold no board within the limits is refused before its squares take memory. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let blanks = 0;
  let unbroken = 0;
  for (let first = 0, number = 1; first < text.length; number++) {
    const newline = text.indexOf("\n", first);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(first, end);
    first = end + 1;
    blanks = isBlank(line) ? blanks + 1 : 0;
    if (line.length > LONGEST_ROW && line.trim() !== "")
      refuse(`line ${number}`, `it is too long for a board, which is at most ${MAX_SIDE} squares wide.`);
    unbroken = blanks > 0 || SIZES.test(line) ? 0 : unbroken + 1;
    if (unbroken > MOST_LINES_IN_A_ROW && isRowLike(line) && !/[a-z]{2}/.test(line)) {
      refuse(`line ${number}`, `there are too many rows: a board has at most ${MAX_SIDE}.`);
    }
    if (blanks > MAX_SIDE) continue;
    // A string in code may hold its rows on one line.
    const parts = line.includes("\\n")
      ? line.split("\\n").filter((part) => !/^(["'`][\s"'`,;+)\\]*)?$/.test(part))
      : [line];
    for (const part of parts) lines.push({ number, text: part.slice(0, LONGEST_ROW), offset: 0 });
  }
  return unwrapped(lines);
}
