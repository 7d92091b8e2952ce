// Tells the rows of a board from the words around it.

/** Every character that some format uses for a square. */
const SIGN = /[\dhxfmoib?#*.\-■·⚑]/gi;
const SEPARATOR = /[\s,;|"[\]>]/g;

/** The longer signs: signed numbers, ms-toollib's 10 and 11, and the squares of our own heat map. */
export const LONG_SIGN: RegExp = /^(-\d|1[01]|\d{1,2}%|ok|\*\*)$/;

/** The share of a line's characters that could be squares. */
export function shareOfSigns(line: string): number {
  const squares = line.replace(/\b(\d{1,2}%|ok\b)/g, "X").replace(SEPARATOR, "");
  return squares === "" ? 0 : 1 - squares.replace(SIGN, "").length / squares.length;
}

function isWord(letters: string): boolean {
  return new Set(letters.toLowerCase().replace(SIGN, "")).size >= 2;
}

export function isFence(line: string): boolean {
  return /^\s*(```|~~~)/.test(line);
}

/** A row with a slip in it is still a row, so that the slip is refused and not skipped. */
export function isRowLike(line: string): boolean {
  return !isFence(line) && shareOfSigns(line) >= 0.5 && !(line.match(/\p{L}{3,}/gu) ?? []).some(isWord);
}

/** A line with nothing on it but what a spreadsheet puts between cells. */
export function isBlank(line: string): boolean {
  return /^[\s,;"]*$/.test(line);
}
