// Tells the files that runs write by how they begin, whatever they are called and however an editor has saved them.
import { closeSync, openSync, readSync } from "node:fs";
import { decodeText } from "@sweeplab/core/decode";

/** More than any of these beginnings, in any encoding. */
const TELLING_BYTES = 256;

const RUN_FILE = /^\s*\{\s*"format"\s*:\s*"sweeplab-run"/;
const REPORT =
  /^(solver,revision,|game,solver,|\{"game":\d+,"solver"|Win rates o[nf] |<!doctype html>|<svg )/;

/** UTF-16 with no byte-order mark is readable once its NULs are gone. */
function startOf(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, TELLING_BYTES)).replaceAll("\0", "");
}

export function isRunFile(bytes: Uint8Array): boolean {
  return RUN_FILE.test(startOf(bytes));
}

export function holdsRun(path: string): boolean {
  const start = Buffer.alloc(TELLING_BYTES);
  const descriptor = openSync(path, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return isRunFile(start);
}

export function isReport(bytes: Uint8Array): boolean {
  return REPORT.test(startOf(bytes));
}
