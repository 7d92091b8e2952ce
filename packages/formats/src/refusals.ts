// The refusals that a caller may want to act on, or that several readers share.
import { InputError, type Position } from "@sweeplab/core";

/** A position before its mine total is known. */
export type Draft = Omit<Position, "mines"> & { readonly mines?: number };

/** A position as a file has it. */
export interface Found {
  readonly draft: Draft;
  readonly notes?: readonly string[];
  /** Ends the sentence "Read the board ...". */
  readonly how: string;
  /** The lines that were taken for rows. */
  readonly lines?: readonly (number | undefined)[];
}

/** The file was read, and lacks only this. */
export class MissingTotal extends InputError {
  readonly found: Found;

  constructor(found: Found) {
    const { width, height } = found.draft;
    super(
      `The ${width}x${height} position does not say how many mines it has. Give the total with --mines N.`,
    );
    this.found = found;
  }
}

/** The file holds a layout where a position is wanted, or the reverse. */
export class WrongKind extends InputError {
  constructor(found: "layout" | "position") {
    super(
      found === "layout"
        ? "This is a layout, which shows every mine, and a position is wanted here. Use solve or play for a layout."
        : "This is a position, which hides its mines, and a layout is wanted here. Use analyze for a position.",
    );
  }
}

export const NO_BOARD =
  "No board was found: the input is text of an unknown kind. See docs/formats.md for the forms that are read.";
export const SHORTENED =
  'The board was printed with "..." in place of its middle. Print it whole: in numpy with .tolist(), and in pandas with .to_string().';

/** A reading's result, or its refusal as a value. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
