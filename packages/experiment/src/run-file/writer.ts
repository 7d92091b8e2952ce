import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { GRADING_REVISION } from "@sweeplab/analysis";
import { InputError, messageOf, NoticeError } from "@sweeplab/core";
import { type GameRange, shardText } from "../plan/spec.js";
import { Ledger, type PlayedBatch } from "../tally/ledger.js";
import type { RepeatCheck } from "../tally/signature-log.js";
import { hasErrors } from "../tally/tally.js";
import { differenceBetween, gradingDifference } from "./differences.js";
import {
  batchLine,
  byGamesAsked,
  checkLine,
  type Header,
  headerLine,
  type StoredBatch,
  VERSION,
} from "./format.js";
import { inUse, lockFile } from "./lock.js";
import { readRunFile } from "./read.js";

/** A killed process loses nothing that it wrote. This bounds what a machine that loses power may. */
const SYNC_MS = 2000;

/** A run file whose lock this process holds, and what it held before. */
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
  /** Whether a header of the file asks for all the games that are wanted. */
  private isPlanned = false;
  /** Where a last line begins that was only half written. */
  private cutAt: number | null = null;
  private lacksLineEnd = false;
  private lastLineAt = 0;
  private lastSyncAt = performance.now();

  private constructor(
    private readonly path: string,
    private readonly wanted: Header,
  ) {
    this.stored = new Ledger(wanted.spec);
  }

  /** Locks a file and reads it, if there is one. Nothing is written to it until `beginWriting`. */
  static async open(path: string, header: Header): Promise<RunFile> {
    const file = new RunFile(path, header);
    try {
      file.unlock = await lockFile(existsSync(path) ? realpathSync(path) : path, () => {
        file.unlock = null;
      });
      if (existsSync(path)) await file.read();
      return file;
    } catch (error) {
      await file.close();
      throw asRefusal(error, path);
    }
  }

  beginWriting(): void {
    const { path, wanted } = this;
    try {
      // Windows cannot truncate a file that is open for appending.
      if (this.cutAt !== null) truncateSync(path, this.cutAt);
      this.descriptor = openSync(path, "a");
    } catch (error) {
      throw asRefusal(error, path);
    }
    this.lastLineAt = performance.now();
    if (this.lacksLineEnd) this.write("\n");
    if (this.isPlanned) return;
    this.write(headerLine(wanted));
    this.upgrade = "";
  }

  /** Keeps a check that tells something new. A file of an older version takes it only once it has grown. */
  appendCheck(check: RepeatCheck): void {
    const { signatures } = this.stored;
    const known = String(signatures.repeats);
    signatures.addCheck(check);
    if (String(signatures.repeats) !== known && this.upgrade === "") this.write(checkLine(check));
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

  private async read(): Promise<void> {
    const { path } = this;
    let isCut = false;
    for await (const line of readRunFile(path)) {
      if ("cut" in line) isCut = true;
      else if ("check" in line) {
        const batches = line.check.batches.filter((batch) => this.isWanted(batch));
        this.stored.signatures.addCheck({ ...line.check, batches });
      } else if ("batch" in line) {
        if (line.grading !== undefined) this.refuseFor(gradingDifference(line.grading, GRADING_REVISION));
        this.restore(line.batch);
      } else {
        this.checkSameRun(line.header);
        this.isPlanned ||= byGamesAsked(line.header, this.wanted) >= 0;
        this.upgrade = line.version < VERSION ? headerLine(line.header) : "";
      }
    }
    this.faulty = this.faulty.filter((range) => this.stored.missingFrom(range) !== null);
    const { isUtf16, length, lastLineStart } = endingOf(path);
    if (isUtf16) {
      const remedy = "Save it as UTF-8 to go on with the run.";
      throw new InputError("run-file-in-utf16", { path }, `${path} was saved as UTF-16.`, remedy);
    }
    if (isCut) this.cutAt = lastLineStart;
    else this.lacksLineEnd = lastLineStart < length;
  }

  private isWanted({ first, count }: GameRange): boolean {
    return first + count <= this.wanted.games;
  }

  private restore(batch: StoredBatch): void {
    const { deal, first, count, millis } = batch;
    if (!this.isWanted(batch)) return;
    if (hasErrors(batch)) this.faulty.push({ deal, first, count });
    else this.stored.add(batch);
    this.storedSeconds += millis / 1000;
  }

  private checkSameRun({ spec, shard }: Header): void {
    const [found, asked] = [shard, this.wanted.shard].map(shardText);
    this.refuseFor(differenceBetween(spec, this.wanted.spec));
    if (found !== asked) this.refuseFor(`its shard is ${found}, not ${asked}`);
  }

  private refuseFor(difference: string | null): void {
    const { path } = this;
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

/** The system's refusal to open a file, in words. Any other error stays as it is. */
function asRefusal(error: unknown, path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  const cause = code === "ENOENT" ? "its folder does not exist" : message;
  // A full disk is no fault in what the user asked for.
  const Failure = code === "ENOSPC" ? NoticeError : InputError;
  return new Failure(
    "run-file-not-writable",
    { path },
    `Cannot write ${path}: ${cause}.`,
    "Choose another place.",
  );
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
