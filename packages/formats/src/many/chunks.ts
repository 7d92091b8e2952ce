// The ways to cut a long text into chunks that each hold a board.
import { damaged } from "../refusals.js";
import { lineNumberAt } from "../text/lines.js";

/** Finds where the chunk that begins at `start` ends. That takes in the gap after it, so the next chunk begins there. */
export type Cutter = (text: string, start: number) => number;

/** Anything but spaces, controls and what a spreadsheet puts between cells. A line with none of it is empty. */
const CONTENT = /[^\0- ,;"]/g;
/** A set in UVa's format ends in this line, which belongs with the last board. It may be followed by a few words. */
const LAST_LINE_OF_UVA = /^0 +0[ \t]*([\r\n]|$)/;
const MOST_AFTER_UVA = 200;

/** Cuts at the end of the first match of a pattern, once the chunk has some content. */
function cutterAfter(boundary: RegExp): Cutter {
  return (text, start) => {
    CONTENT.lastIndex = start;
    if (!CONTENT.test(text)) return text.length;
    boundary.lastIndex = CONTENT.lastIndex;
    if (!boundary.test(text)) return text.length;
    const end = boundary.lastIndex;
    return text.length - end < MOST_AFTER_UVA && LAST_LINE_OF_UVA.test(text.slice(end)) ? text.length : end;
  };
}

export const CUTTERS: readonly Cutter[] = [
  // After one or more empty lines.
  cutterAfter(/(?:\n|\r(?!\n))[\0- ,;"]*[\r\n]/g),
  // Before a header: `30x16x99`, or UVa's `16 30`.
  cutterAfter(/[\r\n](?=[1-9]\d*[ x])/g),
  // After every line, and any empty lines that follow it.
  cutterAfter(/[\r\n](?:[\0- ,;"]*[\r\n])?/g),
];

/**
 * Cuts where one record surely ends: before a line that begins JSON, a link or a header, and at an empty line that
 * follows two lines of text. One line before an empty one may be a title, or a row of a double-spaced board.
 * A mine total between empty lines may be either neighbour's, so it stays with both.
 */
export const afterRecord: Cutter = cutterAfter(
  /\n(?=\{|\[[["]|https?:|\??analysis=|\d+x\d+(?:x\d+)?\n)|(?<!\n)\n[^\n]+\n\n(?![^\n]*(?:[Mm]ine|[Bb]omb)[^\n]*\n\n)/g,
);

/** The opening of a JSON list whose items are boards. */
export const JSON_LIST: RegExp = /^\s*\[\s*(?=\{|\[\s*[["])/;
/** What follows a list is searched this far for more JSON. */
const MOST_AFTER_LIST = 2 ** 16;

/** Refuses a list of boards that does not end where its last item does. */
export function checkListEnd(text: string, end: number): void {
  const list = "The JSON cannot be read: its list of boards";
  if (end >= text.length) throw damaged("json", `${list} is cut off.`);
  if (/[[{]/.test(text.slice(end, end + MOST_AFTER_LIST)))
    throw damaged("json", `${list} ends at line ${lineNumberAt(text, end)}, and more JSON follows.`);
}

/** Cuts after one item of a JSON list of boards, and the comma that follows it. */
export const afterListItem: Cutter = (text, start) => {
  let at = start;
  let depth = 0;
  do {
    const character = text[at++];
    if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  } while (depth > 0 && at < text.length);
  while (text[at] <= " " || text[at] === ",") at++;
  return at;
};
