// What to do about an error or a note, in the terms of this page.
import { type Notice, noticeText, type Remedies } from "@sweeplab/core";

/** For the refusals that a choice under "How to read it" settles. */
const READING_REMEDIES: Remedies = {};

export const REMEDIES: Remedies = {
  ...READING_REMEDIES,
  "assumed-total": () => "Change Mines if the total is another.",
};

export function wordsOf(told: Notice): string {
  return noticeText(told, REMEDIES);
}

export function needsReadingChoice({ code }: Notice): boolean {
  return code in READING_REMEDIES;
}
