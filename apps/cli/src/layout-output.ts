import type { Layout, Size } from "@sweeplab/core";
import { type LayoutFormat, linkWarning, startWarning } from "@sweeplab/formats";
import { tell } from "./output.js";
import { usageError } from "./request.js";

/** Refuses a format that a terminal cannot show. It warns of a link that its site will not open, and of a start that is not kept. */
export function checkLayoutOutput(board: Size & Pick<Layout, "start">, format: LayoutFormat): void {
  if (format === "mbf" && process.stdout.isTTY)
    throw usageError("MBF is binary. Send it to a file with > board.mbf, or use --format hex.");
  const warning = format === "url" ? linkWarning(board) : startWarning(board, format);
  if (warning) tell(warning);
}
