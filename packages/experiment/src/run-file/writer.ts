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
import { InputError, messageOf } from "@sweeplab/core";
import { type Entry, Ledger } from "../ledger.js";
import { isPartialRevision } from "../players/solver-spec.js";
import type { GameRange, RunSpec, SolverSpec } from "../spec.js";
import { hasErrors } from "../tally.js";
import { differenceBetween } from "./differences.js";
import { entryLine, type Header, headerLine, VERSION } from "./format.js";
import { lockFile } from "./lock.js";
import { readRunFile } from "./read.js";

/** A killed process loses nothing that it wrote. This bounds what a machine that loses power may. */
const SYNC_MS = 2000;

type Wanted = Header<RunSpec<SolverSpec>>;

/** A run file that is open for appending, and what it held before. */
export class RunFile {
  /** The stored batches that lie within the games asked for, and have no errors. */
  readonly stored: Ledger;
  /** Those with errors, which may have come from a broken environment and so are played again. */
  faulty: GameRange[] = [];
  storedSeconds = 0;
  /** Its own spec, if a revision in that covers less of a solver than today's does. */
  formerly: RunSpec | undefined;
  private readonly path: string;
  private readonly unlock: () => void;
  private descriptor = -1;
  /** A header that goes before the next batch, where the file's last one is of an older version. */
  private upgrade = "";
  private lastLineAt = performance.now();
  private lastSyncAt = performance.now();

  private constructor(path: string, header: Header) {
    this.path = path;
    this.stored = new Ledger(header.spec);
    this.unlock = lockFile(existsSync(path) ? realpathSync(path) : path);
  }

  /** Starts a file or resumes one. A file that it refuses is left untouched. */
  static async open(path: string, header: Wanted): Promise<RunFile> {
    let file: RunFile | undefined;
    try {
      file = new RunFile(path, header);
      await file.resume(header);
      return file;
    } catch (error) {
      file?.close();
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      const cause = code === "ENOENT" ? "its folder does not exist" : message;
      const text = `Cannot write ${path}: ${cause}. Give --out another place.`;
      throw code === "ENOSPC" ? new Error(text) : new InputError("uncoded", {}, text);
    }
  }

  append(entry: Entry): void {
    const millis = Math.round(performance.now() - this.lastLineAt);
    this.lastLineAt += millis;
    this.write(this.upgrade + entryLine({ ...entry, millis }));
    this.upgrade = "";
  }

  close(): void {
    if (this.descriptor >= 0) closeSync(this.descriptor);
    this.unlock();
  }

  private async resume(wanted: Wanted): Promise<void> {
    const { path } = this;
    let plannedGames = 0;
    let isCut = false;
    for await (const line of existsSync(path) ? readRunFile(path) : []) {
      if ("header" in line) {
        this.checkSameRun(line.header, wanted);
        plannedGames = Math.max(plannedGames, line.header.games);
        this.formerly = differenceBetween(line.header.spec, wanted.spec) ? line.header.spec : undefined;
        this.upgrade = line.version < VERSION ? headerLine(line.header) : "";
      } else if ("cut" in line) isCut = true;
      else if (line.entry.first + line.entry.count <= wanted.games) {
        const { deal, first, count } = line.entry;
        if (hasErrors(line.entry)) this.faulty.push({ deal, first, count });
        else this.stored.add(line.entry);
        this.storedSeconds += line.entry.millis / 1000;
      }
    }
    this.faulty = this.faulty.filter((range) => this.stored.missingFrom(range) !== null);
    const ending = existsSync(path) ? endingOf(path) : { isUtf16: false, length: 0, lastLineStart: 0 };
    if (ending.isUtf16)
      throw new InputError(
        "uncoded",
        {},
        `${path} was saved as UTF-16. Save it as UTF-8 to go on with the run.`,
      );
    this.descriptor = openSync(path, "a");
    if (isCut) ftruncateSync(this.descriptor, ending.lastLineStart);
    else if (ending.lastLineStart < ending.length) this.write("\n");
    if (wanted.games <= plannedGames && !this.formerly) return;
    this.write(headerLine({ ...wanted, formerly: this.formerly }));
    this.upgrade = "";
  }

  private checkSameRun({ spec, shard }: Header, wanted: Wanted): void {
    const solvers = wanted.spec.solvers.map((solver, at) =>
      isPartialRevision(spec.solvers[at]?.revision, solver) ? spec.solvers[at] : solver,
    );
    const [found, asked] = [shard, wanted.shard].map(({ part, of }) => `${part}/${of}`);
    const difference =
      differenceBetween(spec, { ...wanted.spec, solvers }) ??
      (found === asked ? null : `its shard is ${found}, not ${asked}`);
    if (difference === null) return;
    throw new InputError(
      "uncoded",
      {},
      `${this.path} holds another run: ${difference}. It was left untouched; give --out a new file.`,
    );
  }

  private write(text: string): void {
    try {
      writeFileSync(this.descriptor, text);
      if (performance.now() - this.lastSyncAt < SYNC_MS) return;
      fsyncSync(this.descriptor);
      this.lastSyncAt = performance.now();
    } catch (error) {
      throw new Error(
        `Cannot write ${this.path} (${messageOf(error)}). What it holds is safe: make room, and the same command resumes the run.`,
      );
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
