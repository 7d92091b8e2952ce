// Reads a board that a person brings: a file, a link, a screenshot or a paste.
import { createReadStream, openSync } from "node:fs";
import { createInterface } from "node:readline";
import { openBoard } from "@sweeplab/app";
import { type AnyPosition, InputError, type Layout, type Position } from "@sweeplab/core";
import { DIALECTS, type Dialect, type ReadBoardOptions } from "@sweeplab/formats";
import { readInput, STDIN } from "./input.js";
import { tell } from "./output.js";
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
  { width, height }: AnyPosition,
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
export function readBoardFile(path: string, options: ReadBoardOptions): Promise<Layout | Position> {
  return readInput(path, async (bytes) => {
    const file = { name: path, bytes };
    let opened = await openBoard(file, options, { decodePicture });
    if (opened.kind === "position" && opened.missingTotal) {
      const keyboard = openKeyboard(path);
      const mines = keyboard ? await askTotal(keyboard, opened.draft) : undefined;
      if (mines === undefined) throw InputError.from(opened.missingTotal);
      opened = await openBoard(file, { ...options, as: "position", mines }, { decodePicture });
    }
    opened.notes.forEach(tell);
    return opened.kind === "layout" ? opened.layout : (opened.draft as Position);
  });
}
