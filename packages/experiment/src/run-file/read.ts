import { InputError } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import { linesOf } from "../file-lines.js";
import {
  entryReader,
  type Header,
  headerSchema,
  RUN_FILE_START,
  type TimedEntry,
  VERSION,
  versionSchema,
} from "./format.js";

/** What a run file holds, line by line. `cut` is a last line that was only half written. */
export type Line = { header: Header; version: number } | { entry: TimedEntry } | { cut: true };

function isStartOfHeader(text: string): boolean {
  return text.startsWith(RUN_FILE_START) || RUN_FILE_START.startsWith(text);
}

/** Reads a file of any length in fixed memory. Files that were joined with `cat` read as one. */
export async function* readRunFile(path: string): AsyncGenerator<Line> {
  let readEntry: ReturnType<typeof entryReader> | null = null;
  let number = 0;
  for await (const [raw, isEnded] of linesOf(path)) {
    number++;
    const text = raw.trim();
    if (text === "") continue;
    const json = parseJson(text);
    const version = Array.isArray(json) ? undefined : versionSchema.safeParse(json).data?.version;
    if (version !== undefined && version > VERSION) {
      throw new InputError(
        "uncoded",
        {},
        `${path} is a run file of version ${version}, from a newer sweeplab. Upgrade to read it.`,
      );
    }
    const header = version === undefined ? undefined : headerSchema.safeParse(json).data;
    const entry = version === undefined ? readEntry?.(json) : null;
    if (header && version) {
      readEntry = entryReader(header);
      yield { header, version };
    } else if (entry) yield { entry };
    else if (json === undefined && !isEnded && (readEntry !== null || isStartOfHeader(text)))
      yield { cut: true };
    else if (readEntry === null && !isStartOfHeader(text)) {
      throw new InputError(
        "uncoded",
        {},
        `${path} is not a sweeplab run file: line ${number} is no run header. Such files come from --out.`,
      );
    } else {
      throw new InputError(
        "uncoded",
        {},
        `${path} is damaged at line ${number}. If that is a batch, delete the line and resume the run.`,
      );
    }
  }
}
