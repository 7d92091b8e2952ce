// The refusals that a caller may want to act on, or that several readers share.
import { InputError, type Notice, type PositionDraft } from "@sweeplab/core";

/** A position as a file has it. */
export interface PositionReading {
  readonly draft: PositionDraft;
  readonly notes?: readonly Notice[];
  /** Ends the sentence "Read the board ...". */
  readonly how: string;
  /** The lines that were taken for rows. */
  readonly lines?: readonly (number | undefined)[];
}

/** The file holds a layout where a position is wanted, or the reverse. */
export class WrongKind extends InputError {
  constructor(found: "layout" | "position") {
    super(
      "uncoded",
      {},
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
