// Reads a board that a person brings: a file, a link, a screenshot or a paste.
import { createReadStream, openSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Position } from "@sweeplab/core";
import {
  completed,
  DIALECTS,
  type Dialect,
  type Draft,
  MissingTotal,
  pictureKind,
  type ReadBoardOptions,
  readPicture,
} from "@sweeplab/formats";
import { readInput, STDIN } from "./input.js";
import { note } from "./output.js";
import { decodePicture } from "./picture-file.js";
import { choice, type Flag, isOn, text, wholeNumber } from "./request.js";

export const READING_FLAGS: {
  mines: Flag<number>;
  dialect: Flag<Dialect>;
  covered: Flag<string>;
  join: Flag<boolean>;
} = {
  mines: wholeNumber(),
  dialect: choice(DIALECTS),
  covered: text,
  join: isOn,
};

/** The keyboard, which is still there when a paste has ended stdin. Null where no person is watching. */
function openKeyboard(path: string): NodeJS.ReadableStream | null {
  if (!process.stderr.isTTY || !(process.stdin.isTTY || path === STDIN)) return null;
  try {
    return createReadStream("", { fd: openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r") });
  } catch {
    return null;
  }
}

/** Undefined if the person gives up. */
async function askTotal(
  keyboard: NodeJS.ReadableStream,
  { width, height }: Draft,
): Promise<number | undefined> {
  const question = `How many mines does this ${width}x${height} board have in all, flagged ones included? `;
  process.stderr.write(question);
  for await (const line of createInterface({ input: keyboard, terminal: false })) {
    const total = wholeNumber(0, width * height).safeParse(line).data;
    if (total !== undefined) return total;
    process.stderr.write(`That is no number from 0 to ${width * height}. ${question}`);
  }
  return undefined;
}

/** Tells on stderr how it was read. A position that lacks only its mine total is asked for it, in a terminal. */
export function readBrought<Options extends ReadBoardOptions, T>(
  path: string,
  given: Options,
  read: (bytes: Uint8Array, options: Options) => T,
): Promise<T | Position> {
  const options = { ...given, onNote: note };
  return readInput(path, async (bytes) => {
    try {
      const kind = pictureKind(bytes);
      if (kind === null || options.as === "layout") return read(bytes, options);
      return completed(readPicture(await decodePicture(bytes, kind)), options);
    } catch (error) {
      if (!(error instanceof MissingTotal)) throw error;
      const keyboard = openKeyboard(path);
      const mines = keyboard ? await askTotal(keyboard, error.found.draft) : undefined;
      if (mines === undefined) throw error;
      return completed(error.found, { ...options, mines });
    }
  });
}
