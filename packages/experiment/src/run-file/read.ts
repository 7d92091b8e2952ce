import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import {
  entryReader,
  type Header,
  headerSchema,
  RUN_FILE_START,
  type TimedEntry,
  VERSION,
  versionSchema,
} from "./format.js";

/** Far past any header, and short enough to refuse a file of another kind at once. */
const LONGEST_LINE = 2 ** 24;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path.",
  EISDIR: "this is a folder. Name the run files in it.",
};

/** What a run file holds, line by line. `cut` is a last line that was only half written. */
export type Line = { header: Header; version: number } | { entry: TimedEntry } | { cut: true };

/** Another program may have saved the file as UTF-16, or with CRLF. */
async function* linesOf(path: string): AsyncGenerator<readonly [text: string, isEnded: boolean]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? undefined);
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      for (const line of lines) yield [line, true];
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? message}`);
  }
  yield [rest, rest.length > LONGEST_LINE];
}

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
        `${path} is not a sweeplab run file: line ${number} is no run header. Such files come from --out.`,
      );
    } else {
      throw new InputError(
        `${path} is damaged at line ${number}. If that is a batch, delete the line and resume the run.`,
      );
    }
  }
}
