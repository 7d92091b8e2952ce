import { type Notice, noticeText } from "@sweeplab/core/errors";
import { printable } from "@sweeplab/core/text";
import { REMEDIES } from "./remedies/index.js";

/**
 * All from a queue's scheme to the last `@`, since a password may hold spaces and `@` too. A path may have lost a slash.
 * Our advice is spared: no real address has the word PORT for its port.
 */
const CREDENTIALS = /((?:redis|valkey)s?:\/+)(?!\/*(?:(?:USER)?:PASSWORD@)?HOST:PORT\.?(?: |$)).*@/gis;

/** A line for the user on stderr. It may quote anything that they typed, so a password in an address is hidden. */
export function note(sentence: string): void {
  process.stderr.write(`${printable(sentence.replace(CREDENTIALS, "$1***@"))}\n`);
}

/** An error or a note from the packages, with the remedy that the command line offers. */
export function wordsOf(told: Notice): string {
  return noticeText(told, REMEDIES);
}

export function tell(told: Notice): void {
  note(wordsOf(told));
}

/** Writes to stdout and waits for it, so that endless output takes no memory and a closed pipe is noticed. */
export function print(content: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(content, () => setImmediate(resolve)));
}

const CHARACTERS_AT_ONCE = 2 ** 15;

/** Prints a text that is too long to hold whole. If making a piece fails, those before it are still printed. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let waiting = "";
  try {
    for (const piece of pieces) {
      waiting += piece;
      if (waiting.length < CHARACTERS_AT_ONCE) continue;
      await print(waiting);
      waiting = "";
    }
  } finally {
    await print(waiting);
  }
}

export function printJson(document: object): Promise<void> {
  return print(`${JSON.stringify(document)}\n`);
}

export function hasColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.stdout.hasColors();
}
