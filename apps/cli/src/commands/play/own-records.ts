// The player's records on this machine, as `play` and `review` use them.
import { type Clock, HOW_TO_RESUME, Records, replayCommand, type Session } from "@sweeplab/app";
import { note } from "../../output.js";
import { inFolders } from "./json-folder.js";

export const clock: Clock = () => performance.now();

/** Where trouble with the records is told. The full screen takes it over while it is up. */
export interface Warnings {
  tell: (sentence: string) => void;
}

export function openRecords(): { records: Records; warnings: Warnings } {
  const warnings = { tell: note };
  return { records: new Records(inFolders((sentence) => warnings.tell(sentence))), warnings };
}

/** Saves a game that is in progress, and says how to get it back. */
export function leave(session: Session, records: Records): void {
  if (records.quit(session)) note(`The game is saved. ${HOW_TO_RESUME}`);
  if (session.layout !== null) note(`To replay this board: ${replayCommand(session.exactOrigin)}`);
}
