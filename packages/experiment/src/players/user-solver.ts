import { writeSync } from "node:fs";
import { printable, type View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";

/** A user's module or program. Whatever it does wrong rejects the turn, with the cause as the message. */
export interface UserSolver {
  nextMoves(view: View, isNewGame: boolean): Promise<readonly Move[]>;
  /** Called after a game that was an error. */
  restart?(): void;
}

/** More output than this in one turn, beyond what a reply could need, is a flood. */
export const FLOOD_LENGTH: number = 2 ** 20;

/** More than the text of any one square in a reply. */
export const LENGTH_PER_SQUARE = 20;

/** Enough for debugging, and too little to bury the result. */
let remarksLeft: number = 2 ** 16;
/** The room that is made for a trace, however much came before. */
const TRACE_LENGTH: number = 2 ** 13;

/** Shows what a solver prints for its author. It goes to stderr, since stdout holds the result. */
export function relayRemarks(text: string, isWanted = false): void {
  if (isWanted) remarksLeft = Math.max(remarksLeft, TRACE_LENGTH);
  if (remarksLeft <= 0) return;
  const shown = text.slice(0, remarksLeft).split(/\r?\n/).map(printable).join("\n");
  remarksLeft -= text.length;
  try {
    writeSync(2, remarksLeft > 0 ? shown : `${shown}\n(The rest of the solver's output is left out.)\n`);
  } catch {
    // A full or closed stderr is no fault of the solver's.
  }
}

/** The start of a text, for an error's cause. */
export function excerpt(text: string): string {
  const line = text.trim().split(/\r?\n/)[0];
  return line.length > 200 ? `${line.slice(0, 200)}...` : line;
}
