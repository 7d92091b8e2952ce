// JSMinesweeper's `?analysis=` links: the board in base 62, and then runs of equal squares.
import {
  COVERED,
  checkBoard,
  InputError,
  neighbours,
  type Position,
  type Square,
  squareOf,
} from "@sweeplab/core";

const SITE = "https://davidnhill.github.io/JSMinesweeper/index.html";
const DIGITS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/**
 * Each sign writes the length of its runs in digits of its own, and a sign with only one repeats it. A number is stored
 * less the flags (`F`) and known mines (`I`) around it. `O` is a flag that is not taken off.
 */
const OWN_DIGITS: Readonly<Record<string, string>> = {
  0: "abcdefghij",
  1: "klmnopq",
  2: "rstuv",
  3: "wxyzA",
  4: "BCDE",
  5: "FGH",
  6: "IJK",
  7: "L",
  8: "M",
  I: "NOPQ",
  H: "RSTUVWXYZ0",
  F: "12345678",
  O: "9",
};
const RUNS = new RegExp(
  Object.values(OWN_DIGITS)
    .map((digits) => `[${digits}]+`)
    .join("|"),
  "g",
);

function readNumber(text: string, digits: string): number {
  return digits.length === 1
    ? text.length
    : [...text].reduce((sum, digit) => sum * digits.length + digits.indexOf(digit), 0);
}

function writeNumber(value: number, digits: string): string {
  if (digits.length === 1) return digits.repeat(value);
  const higher = Math.floor(value / digits.length);
  return (higher > 0 ? writeNumber(higher, digits) : "") + digits[value % digits.length];
}

function readCode(code: string): Position {
  const damaged = (cause: string): InputError =>
    new InputError("uncoded", {}, `The link's analysis= ${cause}. Was it copied whole?`);
  if (code.length <= 8) throw damaged("is too short to hold a board");
  const [width, height, mines] = [code.slice(0, 2), code.slice(2, 4), code.slice(4, 8)].map((part) =>
    readNumber(part, DIGITS),
  );
  checkBoard({ width, height, mines });
  const size = { width, height };
  let signs = "";
  for (const [run] of code.slice(8).matchAll(RUNS)) {
    const [[sign, digits]] = Object.entries(OWN_DIGITS).filter(([, own]) => own.includes(run[0]));
    const length = readNumber(run, digits);
    if (signs.length + length > width * height)
      throw damaged(`has more squares than a ${width}x${height} board`);
    signs += sign.repeat(length);
  }
  if (signs.length < width * height)
    throw damaged(`has only ${signs.length} of its ${width * height} squares`);
  const squares = Int8Array.from(signs, (sign) => (sign <= "8" ? Number(sign) : COVERED));
  const flags: Square[] = [];
  for (const { 0: sign, index } of signs.matchAll(/[FIO]/g)) {
    const square = squareOf(size, index);
    if (sign !== "I") flags.push(square);
    for (const [row, col] of sign === "O" ? [] : neighbours(size, ...square))
      if (squares[row * width + col] !== COVERED && ++squares[row * width + col] > 8)
        throw damaged("has a number over 8");
  }
  return { width, height, mines, squares, flags };
}

/** Every such link in a text. A link is decoded, never opened. */
export function readAnalysisLinks(text: string): Position[] {
  return Array.from(text.matchAll(/(?:^|[?&#;])analysis=([a-z\d]*)/gim), ([, code]) => readCode(code));
}

/** `analysis=` and its code, as the query of a link. */
export function analysisQuery(position: Position): string {
  const { width, height, mines, squares, flags = [] } = position;
  const signs = Array.from(squares, (number): string => (number === COVERED ? "H" : String(number)));
  const numbersAround = (square: Square): number[] =>
    neighbours(position, ...square)
      .map(([row, col]) => row * width + col)
      .filter((at) => squares[at] !== COVERED);
  for (const [row, col] of flags) {
    const numbers = numbersAround([row, col]);
    // A flag too many would take a number below zero.
    const isTakenOff = numbers.every((at) => signs[at] !== "0");
    signs[row * width + col] = isTakenOff ? "F" : "O";
    if (isTakenOff) for (const at of numbers) signs[at] = String(Number(signs[at]) - 1);
  }
  const board = [width, height, mines].map((value, nth) =>
    writeNumber(value, DIGITS).padStart(nth < 2 ? 2 : 4, DIGITS[0]),
  );
  let runs = "";
  for (let first = 0, end = 0; first < signs.length; first = end) {
    while (signs[end] === signs[first]) end++;
    runs += writeNumber(end - first, OWN_DIGITS[signs[first]]);
  }
  return `analysis=${board.join("")}${runs}`;
}

export function writeAnalysisLink(position: Position): string {
  return `${SITE}?${analysisQuery(position)}\n`;
}
