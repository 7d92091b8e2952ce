// The ways to cut a long file into blocks that each hold a board, without decoding it.

/** Finds where the block that begins at `start` ends. It takes in the gap after it, so the next one begins there. */
export type Cutter = (bytes: Uint8Array, start: number) => number;

const [LF, CR, SPACE, QUOTE, COMMA, SEMICOLON] = [10, 13, 32, 34, 44, 59];

/** The start of the next line. */
const atLineEnd: Cutter = (bytes, start) => {
  let at = start;
  while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
  return Math.min(at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1), bytes.length);
};

/** Whether the line at `start` has nothing but what a spreadsheet puts between cells. */
function isEmptyLine(bytes: Uint8Array, start: number): boolean {
  for (let at = start; at < bytes.length && bytes[at] !== LF && bytes[at] !== CR; at++) {
    const byte = bytes[at];
    if (byte > SPACE && byte !== COMMA && byte !== SEMICOLON && byte !== QUOTE) return false;
  }
  return true;
}

function cutterBefore(
  isFirstLine: (bytes: Uint8Array, start: number, followsGap: boolean) => boolean,
): Cutter {
  return (bytes, start) => {
    let followsGap = false;
    let at = start;
    while (at < bytes.length && isEmptyLine(bytes, at)) at = atLineEnd(bytes, at);
    for (at = atLineEnd(bytes, at); at < bytes.length; at = atLineEnd(bytes, at)) {
      const isEmpty = isEmptyLine(bytes, at);
      if (!isEmpty && isFirstLine(bytes, at, followsGap)) break;
      followsGap = isEmpty;
    }
    return at;
  };
}

/** `30x16x99`, or UVa's `16 30`. */
function isHeaderLine(bytes: Uint8Array, start: number): boolean {
  let at = start;
  while (bytes[at] >= 48 && bytes[at] <= 57) at++;
  return at > start && bytes[start] !== 48 && (bytes[at] === SPACE || bytes[at] === 120);
}

function isLastLineOfUva(bytes: Uint8Array, start: number): boolean {
  return (
    bytes.length - start < 200 &&
    /^0 +0\s*$/.test(String.fromCharCode(...bytes.subarray(start, atLineEnd(bytes, start)).subarray(0, 20)))
  );
}

/** Between boards there is an empty line, or the next one's header, or just the end of a line. */
export const CUTTERS: readonly Cutter[] = [
  cutterBefore((bytes, start, followsGap) => followsGap && !isLastLineOfUva(bytes, start)),
  cutterBefore(isHeaderLine),
  cutterBefore(() => true),
];

/** One item of a JSON list of boards. */
export const atItemEnd: Cutter = (bytes, start) => {
  let at = start;
  let depth = 0;
  do {
    // Setting this bit makes a brace of a bracket.
    const byte = bytes[at++] | 32;
    depth += byte === 123 ? 1 : byte === 125 ? -1 : 0;
  } while (depth > 0 && at < bytes.length);
  while (at < bytes.length && (bytes[at] <= SPACE || bytes[at] === COMMA)) at++;
  return at;
};

/** How many lines end before a byte. */
export function linesBefore(bytes: Uint8Array, end: number): number {
  let lines = 0;
  for (let at = 0; at < end; at = atLineEnd(bytes, at)) lines++;
  return lines;
}
