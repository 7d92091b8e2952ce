// Reads a board that a person brings: a file, a link, a screenshot or a paste.
import { openBoard } from "@sweeplab/app";
import type { AnyPosition, Layout } from "@sweeplab/core";
import { DIALECTS, type Dialect, type ReadBoardOptions } from "@sweeplab/formats";
import { readInput } from "./input.js";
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

/** Tells on stderr how it was read. */
export function readBoardFile(path: string, options: ReadBoardOptions): Promise<Layout | AnyPosition> {
  return readInput(path, async (bytes) => {
    const opened = await openBoard({ name: path, bytes }, options, { decodePicture });
    opened.notes.forEach(tell);
    return opened.kind === "layout" ? opened.layout : opened.draft;
  });
}
