import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, messageOf, NoticeError } from "@sweeplab/core";
import { type GameRange, shardText } from "../plan/spec.js";
import { Ledger, type PlayedBatch } from "../tally/ledger.js";
import { hasErrors } from "../tally/tally.js";
import { differenceBetween } from "./differences.js";
import { batchLine, type Header, headerLine, type StoredBatch, VERSION } from "./format.js";
import { inUse, lockFile } from "./lock.js";
import { readRunFile } from "./read.js";

/** A killed process loses nothing that it wrote. This bounds what a machine that loses power may. */
const SYNC_MS = 2000;

/** A run file that is open for appending, and what it held before. */
export class RunFile {
  /** The stored batches that lie within the games asked for, and have no errors. */
  readonly stored: Ledger;
  /** Those with errors, which may have come from a broken environment and so are played again. */
  faulty: GameRange[] = [];
  storedSeconds = 0;
  /** Null unless this process holds the lock. */
  private unlock: (() => Promise<void>) | null = null;
  private descriptor = -1;
  /** A header that goes before the next batch, where the file's last one is of an older version. */
  private upgrade = "";
  private lastLineAt = 0;
  private lastSyncAt = performance.now();

  private constructor(
    private readonly path: string,
    header: Header,
  ) {
    this.stored = new Ledger(header.spec);
  }

  /** Starts a file or resumes one. A file that it refuses is left untouched. */
  static async open(path: string, header: Header): Promise<RunFile> {
    const file = new RunFile(path, header);
    try {
      file.unlock = await lockFile(existsSync(path) ? realpathSync(path) : path, () => {
        file.unlock = null;
      });
      await file.resume(header);
      file.lastLineAt = performance.now();
      return file;
    } catch (error) {
      await file.close();
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      const cause = code === "ENOENT" ? "its folder does not exist" : message;
      // A full disk is no fault in what the user asked for.
      const Failure = code === "ENOSPC" ? NoticeError : InputError;
      const text = `Cannot write ${path}: ${cause}.`;
      throw new Failure("run-file-not-writable", { path }, text, "Choose another place.");
    }
  }

  append(batch: PlayedBatch): void {
    const millis = Math.round(performance.now() - this.lastLineAt);
    this.lastLineAt += millis;
    this.write(this.upgrade + batchLine({ ...batch, millis }));
    this.upgrade = "";
  }

  async close(): Promise<void> {
    if (this.descriptor >= 0) closeSync(this.descriptor);
    await this.unlock?.();
  }

  private async resume(wanted: Header): Promise<void> {
    const { path } = this;
    const isOld = existsSync(path);
    let plannedGames = 0;
    let isCut = false;
    for await (const line of isOld ? readRunFile(path) : []) {
      if ("cut" in line) isCut = true;
      else if ("batch" in line) this.restore(line.batch, wanted.games);
      else {
        this.checkSameRun(line.header, wanted);
        plannedGames = Math.max(plannedGames, line.header.games);
        this.upgrade = line.version < VERSION ? headerLine(line.header) : "";
      }
    }
    this.faulty = this.faulty.filter((range) => this.stored.missingFrom(range) !== null);
    const ending = isOld ? endingOf(path) : { isUtf16: false, length: 0, lastLineStart: 0 };
    if (ending.isUtf16) {
      const remedy = "Save it as UTF-8 to go on with the run.";
      throw new InputError("run-file-in-utf16", { path }, `${path} was saved as UTF-16.`, remedy);
    }
    this.descriptor = openSync(path, "a");
    if (isCut) ftruncateSync(this.descriptor, ending.lastLineStart);
    else if (ending.lastLineStart < ending.length) this.write("\n");
    if (wanted.games <= plannedGames) return;
    this.write(headerLine(wanted));
    this.upgrade = "";
  }

  private restore(batch: StoredBatch, wantedGames: number): void {
    const { deal, first, count, millis } = batch;
    if (first + count > wantedGames) return;
    if (hasErrors(batch)) this.faulty.push({ deal, first, count });
    else this.stored.add(batch);
    this.storedSeconds += millis / 1000;
  }

  private checkSameRun({ spec, shard }: Header, wanted: Header): void {
    const { path } = this;
    const [found, asked] = [shard, wanted.shard].map(shardText);
    const difference =
      differenceBetween(spec, wanted.spec) ??
      (found === asked ? null : `its shard is ${found}, not ${asked}`);
    if (difference === null) return;
    const text = `${path} holds another run: ${difference}. It was left untouched.`;
    throw new InputError("another-run", { path }, text, "Name a new file.");
  }

  private write(text: string): void {
    const { path } = this;
    // A run that was suspended stops touching its lock, and another may have taken over meanwhile.
    if (this.unlock === null) throw inUse(path);
    try {
      writeFileSync(this.descriptor, text);
      if (performance.now() - this.lastSyncAt < SYNC_MS) return;
      fsyncSync(this.descriptor);
      this.lastSyncAt = performance.now();
    } catch (error) {
      const cause = `Cannot write ${path} (${messageOf(error)}). What it holds is safe.`;
      const remedy = "Make room, and the same command resumes the run.";
      throw new NoticeError("run-file-write-failed", { path }, cause, remedy);
    }
  }
}

/** How a file ends, read backwards so that its length does not matter. */
function endingOf(path: string): { isUtf16: boolean; length: number; lastLineStart: number } {
  const descriptor = openSync(path, "r");
  const byte = Buffer.alloc(1);
  const byteAt = (at: number): number => (readSync(descriptor, byte, 0, 1, at) === 1 ? byte[0] : 0);
  const length = fstatSync(descriptor).size;
  let lastLineStart = length;
  while (lastLineStart > 0 && !"\r\n".includes(String.fromCharCode(byteAt(lastLineStart - 1))))
    lastLineStart--;
  const isUtf16 = getBOMEncoding(Uint8Array.of(byteAt(0), byteAt(1))) !== null;
  closeSync(descriptor);
  return { isUtf16, length, lastLineStart };
}
