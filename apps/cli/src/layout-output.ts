import type { Size } from "@sweeplab/core";
import { type LayoutFormat, linkWarning } from "@sweeplab/formats";
import { tell } from "./output.js";
import { usageError } from "./request.js";

/** Refuses a format that a terminal cannot show, and warns of a link that its site will not open. */
export function checkLayoutOutput(size: Size, format: LayoutFormat): void {
  if (format === "mbf" && process.stdout.isTTY)
    throw usageError("MBF is binary. Send it to a file with > board.mbf, or use --format hex.");
  const warning = format === "url" && linkWarning(size);
  if (warning) tell(warning);
}
