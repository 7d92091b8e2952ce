import { LineReader, openInput } from "@sweeplab/arena/lines";
import { InputError } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import type { RepeatCheck } from "../tally/signature-log.js";
import {
  batchReader,
  gradingOf,
  headerSchema,
  RUN_FILE_START,
  readCheck,
  type StoredBatch,
  type StoredHeader,
  VERSION,
  versionSchema,
} from "./format.js";

/** What a line of a run file holds. `grading` is the revision of the grades that a batch depends on. `cut` is a last line that was only half written. */
export type RunFileLine =
  | { header: StoredHeader; version: number }
  | { batch: StoredBatch; grading?: number }
  | { check: RepeatCheck }
  | { cut: true };

function isStartOfHeader(text: string): boolean {
  return text.startsWith(RUN_FILE_START) || RUN_FILE_START.startsWith(text);
}

function damaged(path: string, line: number): InputError {
  const remedy = "If that is a batch, delete the line and resume the run.";
  return new InputError("damaged-run-file", { path, line }, `${path} is damaged at line ${line}.`, remedy);
}

/** Reads the lines under a header. It gives null for one that is damaged. */
function bodyReader(header: StoredHeader): (json: unknown) => RunFileLine | null {
  const readBatch = batchReader(header);
  return (json) => {
    const batch = readBatch(json);
    if (batch) return { batch, grading: gradingOf(batch, header) };
    const check = readCheck(json, header);
    return check && { check };
  };
}

/** Reads a file of any length in fixed memory. Files that were joined with `cat` read as one. */
export async function* readRunFile(path: string): AsyncGenerator<RunFileLine> {
  const reader = new LineReader(openInput(path));
  let readBody: ReturnType<typeof bodyReader> | null = null;
  let number = 0;
  /** The number of a line that is no JSON. It is damage, unless the file ends in the middle of it. */
  let broken = 0;
  for await (const line of reader.lines) {
    if (broken > 0) throw damaged(path, broken);
    number++;
    const text = line.trim();
    if (text === "") continue;
    const json = parseJson(text);
    const version = Array.isArray(json) ? undefined : versionSchema.safeParse(json).data?.version;
    if (version === undefined && readBody === null && !isStartOfHeader(text)) {
      const cause = `${path} is not a sweeplab run file: line ${number} is no run header.`;
      throw new InputError("not-a-run-file", { path }, cause);
    }
    if (json === undefined) broken = number;
    else if (version === undefined) {
      const body = readBody?.(json);
      if (!body) throw damaged(path, number);
      yield body;
    } else if (version <= VERSION) {
      const header = headerSchema.safeParse(json).data;
      if (!header) throw damaged(path, number);
      readBody = bodyReader(header);
      yield { header, version };
    } else {
      const cause = `${path} is a run file of version ${version}, from a newer sweeplab.`;
      throw new InputError("newer-run-file", { path, version }, cause, "Upgrade to read it.");
    }
  }
  if (broken > 0 && reader.unendedLength === 0) throw damaged(path, broken);
  if (broken > 0) yield { cut: true };
}
