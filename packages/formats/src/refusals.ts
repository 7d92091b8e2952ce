// The errors that several readers share.
import { InputError, isInputError } from "@sweeplab/core";
import type { FileFormat, Place, PlaceCode } from "@sweeplab/core/decode";

export function placeText(place: Place): string {
  if ("line" in place)
    return `line ${place.line}${place.column === undefined ? "" : `, column ${place.column}`}`;
  return `row ${place.row}${place.col === undefined ? "" : `, column ${place.col}`} of the array`;
}

/** An error that begins with its place: "Line 3, column 5: ...". */
export function faultAt(code: PlaceCode, place: Place, cause: string, remedy?: string): InputError {
  const where = placeText(place);
  return new InputError(code, place, `${where[0].toUpperCase()}${where.slice(1)}: ${cause}`, remedy);
}

export function damaged(format: FileFormat, text: string): InputError {
  return new InputError("damaged-file", { format }, text, "Was it copied whole?");
}

export function unknownVersion(format: FileFormat, text: string): InputError {
  return new InputError("unknown-version", { format }, text);
}

const WRONG_KINDS = {
  layout: "This is a layout, which shows every mine, and a position is wanted here.",
  position: "This is a position, which hides its mines, and a layout is wanted here.",
  picture: "This is a picture, which shows a position at most.",
} as const;

export function wrongKind(found: keyof typeof WRONG_KINDS): InputError {
  return new InputError("wrong-kind", { found }, WRONG_KINDS[found]);
}

export function shortenedBoard(): InputError {
  const text = 'The board was printed with "..." in place of its middle.';
  const remedy = "Print it whole: in numpy with .tolist(), and in pandas with .to_string().";
  return new InputError("shortened-board", {}, text, remedy);
}

/** Runs one way of reading, and returns its refusal as a value, so that the caller can try another way. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}

/** As `attempt`, for a caller that has no use for the refusal. */
export function unlessRefused<T>(read: () => T): T | null {
  const reading = attempt(read);
  return reading instanceof InputError ? null : reading;
}
