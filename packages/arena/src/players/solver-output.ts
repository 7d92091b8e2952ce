// What a user's solver prints for its author, and the limits on it.
import { writeSync } from "node:fs";
import { printable } from "@sweeplab/core";

/** More output than this in one turn, beyond what a reply could need, is a flood. */
export const FLOOD_LENGTH: number = 2 ** 20;

/** How much more of it is shown. It starts as enough for debugging, and too little to bury the result. */
let roomLeft: number = 2 ** 16;
/** The room that is made for a trace, however much came before. */
const TRACE_LENGTH: number = 2 ** 13;

/** Shows what a solver printed, on stderr since stdout holds the result. A trace is shown even past the limit. */
export function relayOutput(text: string, isTrace = false): void {
  if (isTrace) roomLeft = Math.max(roomLeft, TRACE_LENGTH);
  if (roomLeft <= 0) return;
  const shown = text.slice(0, roomLeft).split(/\r?\n/).map(printable).join("\n");
  roomLeft -= text.length;
  try {
    writeSync(2, roomLeft > 0 ? shown : `${shown}\n(The rest of the solver's output is left out.)\n`);
  } catch {
    // A full or closed stderr is no fault of the solver's.
  }
}

/** The start of a text, for an error's cause. */
export function excerpt(text: string): string {
  const line = text.trim().split(/\r?\n/)[0];
  return line.length > 200 ? `${line.slice(0, 200)}...` : line;
}
