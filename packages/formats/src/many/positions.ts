// Reads a file of many positions, so that one that is damaged does not cost the rest.
//
// A file is read whole where it can be, since then its own lines tell where each board ends. A very long one is read in
// pieces, and a piece that is refused as a whole is read again record by record.
import { type AnyPosition, InputError } from "@sweeplab/core";
import { contentsOf } from "../contents.js";
import { decode, type FileData } from "../decode.js";
import { type PositionReader, type ReadPositionOptions, readersOf } from "../find-positions.js";
import { withMineTotal } from "../read-position.js";
import { attempt } from "../refusals.js";
import { lineNumberAt } from "../text/lines.js";
import { afterListItem, afterRecord, type Cutter, checkListEnd, JSON_LIST } from "./chunks.js";

/** A piece ends with the first record past this many lines, which is more than any one board has. */
const LINES_IN_A_PIECE = 20_000;
/** A JSON list of boards is read item by item from this length on. */
const LONGEST_LIST_READ_WHOLE = 2 ** 20;

interface Piece {
  readonly text: string;
  readonly firstLine: number;
}

/** Cuts after the first record that ends past a piece's lines. */
const afterPiece: Cutter = (text, start) => {
  let at = start;
  for (let lines = 0; lines < LINES_IN_A_PIECE && at >= 0; lines++) at = text.indexOf("\n", at + 1);
  return at < 0 ? text.length : afterRecord(text, at);
};

function* cut({ text, firstLine }: Piece, cutter: Cutter, first = 0): Generator<Piece> {
  let [start, line] = [first, firstLine + lineNumberAt(text, first) - 1];
  do {
    const end = cutter(text, start);
    const piece = text.slice(start, end);
    yield { text: piece, firstLine: line };
    line += lineNumberAt(piece, piece.length) - 1;
    start = end;
  } while (start < text.length && !(cutter === afterListItem && text[start] === "]"));
  if (cutter === afterListItem) checkListEnd(text, start);
}

function piecesOf(text: string): Iterable<Piece> {
  const whole = { text, firstLine: 1 };
  const opening = text.length > LONGEST_LIST_READ_WHOLE && JSON_LIST.exec(text);
  return opening ? cut(whole, afterListItem, opening[0].length) : cut(whole, afterPiece);
}

function refusing(refusal: InputError): PositionReader {
  return {
    read: () => {
      throw refusal;
    },
  };
}

function* readersIn(input: FileData, options: ReadPositionOptions): Generator<PositionReader> {
  const text = decode(input);
  if (typeof text !== "string" || options.join) return yield* readersOf(contentsOf(input), options, true);
  const read = ({ text, firstLine }: Piece): PositionReader[] | InputError =>
    attempt(() => readersOf(contentsOf(text, firstLine), options, true));
  let count = 0;
  let wordsOnly: InputError | undefined;
  for (const piece of piecesOf(text)) {
    const whole = read(piece);
    const isDamaged = whole instanceof InputError && afterRecord(piece.text, 0) < piece.text.length;
    if (whole instanceof InputError && !isDamaged && piece.text.length === text.length) throw whole;
    for (const record of isDamaged ? cut(piece, afterRecord) : [piece]) {
      const readers = isDamaged ? read(record) : whole;
      if (readers instanceof InputError && ["no-board", "empty-input"].includes(readers.code))
        wordsOnly ??= readers;
      else {
        count++;
        yield* readers instanceof InputError ? [refusing(readers)] : readers;
      }
    }
  }
  if (count === 0) throw wordsOnly;
}

/** A reader for each position of a file. It throws why that position is refused, if it is. */
export function* positionReaders(
  input: FileData,
  options: ReadPositionOptions = {},
): Generator<() => AnyPosition> {
  for (const reader of readersIn(input, options)) yield () => withMineTotal(reader.read(), options);
}
