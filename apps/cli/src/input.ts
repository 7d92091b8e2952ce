// Brings files and stdin to the readers in @sweeplab/formats.

import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { countOf, InputError, isInputError, type Layout, noticeOf } from "@sweeplab/core";
import { isReport, isRunFile } from "@sweeplab/experiment/own-files";
import { checkInputLength, forScanning, LayoutScanner, readLayout, readLayouts } from "@sweeplab/formats";
import { usageError } from "./request.js";

export const STDIN = "-";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  ENAMETOOLONG: "The name is too long for a file. To read text directly, pipe it in and name the file -.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You have no permission to read it.",
};

/** Runs one step of reading, and words what the file system refuses as bad input. */
async function explaining<T>(step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    throw syscall === undefined ? error : usageError(CAUSES[code ?? ""] ?? message);
  }
}

/** The same, with the file's name before any complaint about it. */
async function naming<T>(path: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await explaining(step);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw InputError.from({ ...noticeOf(error), text: `${path === STDIN ? "stdin" : path}: ${error.text}` });
  }
}

/** A file's size is checked before it is read. A pipe has none, so its bytes are counted as they come. */
async function readBytes(path: string): Promise<Uint8Array> {
  const stats = path === STDIN ? null : statSync(path);
  checkInputLength(stats?.size ?? 0);
  if (stats?.isFile()) return readFileSync(path);
  if (path === STDIN && process.stdin.isTTY)
    process.stderr.write("Paste the board, then press Ctrl-D on an empty line.\n");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === STDIN ? process.stdin : createReadStream(path)) {
    length += chunk.length;
    checkInputLength(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Gives the bytes of a file, or of stdin for `-`, to a reader. A link stands for itself: it is decoded, never opened. */
export async function readInput<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  return isLink(path) ? read(Buffer.from(path)) : naming(path, async () => read(await readBytes(path)));
}

/** A file's bytes, for a caller that gives its name beside any complaint. */
export function readUnnamed(path: string): Promise<Uint8Array> {
  return explaining(() => readBytes(path));
}

/** The one layout in a file, or one of a set by its index. */
export async function readLayoutFile(path: string, game?: number): Promise<Layout> {
  if (game === undefined) return readInput(path, readLayout);
  let found: Layout | undefined;
  let count = 0;
  await forEachLayout(path, (layout) => {
    if (count++ === game) found = { ...layout, mined: layout.mined.slice() };
  });
  if (found) return found;
  throw usageError(`${path} holds ${countOf(count, "layout")}, so --game must be from 0 to ${count - 1}.`);
}

function isLink(path: string): boolean {
  const isCode = /(^|[?#])analysis=\w+$|^\d+x\d+\w*[:#][\w,]+$/i.test(path) && !existsSync(path);
  return isCode || /^https?:\/\//i.test(path) || /(^|[?#])b=\d+&m=/i.test(path);
}

/** What a published set, a file manager or a run in progress leaves beside the boards. */
const NO_BOARD = /^(\.|(readme|licen[cs]e)(\.|$)|thumbs\.db$|desktop\.ini$|__macosx$)|\.lock$|\.\d+\.part$/i;

/** By name, with 2 before 10, and in no locale's order: a game's index must be the same on every machine. */
function byName(names: readonly string[]): string[] {
  const keys = names.map((name) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`);
  return keys.sort().map((key) => key.split("\0")[1]);
}

function* filesUnder(path: string): Generator<string> {
  for (const name of byName(readdirSync(path).filter((name) => !NO_BOARD.test(name)))) {
    const inner = join(path, name);
    if (statSync(inner, { throwIfNoEntry: false })?.isDirectory()) yield* filesUnder(inner);
    else yield inner;
  }
}

/** The files under a folder, in order of name. Null for anything but a folder. */
export async function filesIn(path: string): Promise<string[] | null> {
  const isFolder = path !== STDIN && existsSync(path) && statSync(path).isDirectory();
  return isFolder ? naming(path, () => [...filesUnder(path)]) : null;
}

function isOwnOutput(path: string, bytes: Uint8Array): boolean {
  return isRunFile(bytes) || isReport(bytes) || (bytes.length === 0 && path.endsWith(".jsonl"));
}

/**
 * Tells of every layout in a file, or in the files under a folder in order of name, and returns the files that held
 * them. A layout is lent only for the call. What runs have written into a folder is passed over.
 */
export async function forEachLayout(source: string, onLayout: (layout: Layout) => void): Promise<string[]> {
  if (isLink(source)) {
    readLayouts(source).forEach(onLayout);
    return [];
  }
  const scanner = new LayoutScanner(onLayout);
  const inFolder = await filesIn(source);
  const files: string[] = [];
  for (const path of inFolder ?? [source]) {
    const file = await readInput(path, (bytes) =>
      inFolder && isOwnOutput(path, bytes) ? null : forScanning(bytes),
    );
    if (file === null) continue;
    await naming(path, () => scanner.scan(file));
    files.push(path);
  }
  if (files.length === 0) throw usageError(`${source}: This folder holds no layout files.`);
  return files;
}
