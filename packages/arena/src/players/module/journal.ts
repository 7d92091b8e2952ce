// How a module's games get from its process to ours. Each must leave that process as it ends, since the next may hang or
// crash it. A pipe would wake the reader for every game, which costs half as much as a game of `exact`. So the games
// are appended to a temporary file, which is read once they have all been played or the process has died.
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { GameAudit } from "@sweeplab/analysis";
import type { PlayedGame } from "../player.js";

/** A game that has ended, or the audit so far of the one in play, which still counts if the process dies. */
export type JournalEntry = PlayedGame | GameAudit;

/** The host's end. */
export function journalWriter(path: string): (entry: JournalEntry) => void {
  const file = openSync(path, "a");
  return (entry) => void writeSync(file, `${JSON.stringify(entry)}\n`);
}

/** The end that makes the file, and reads it. */
export class Journal {
  readonly path: string = join(tmpdir(), `sweeplab-${randomUUID()}`);
  private readonly file = openSync(this.path, "wx+", 0o600);

  /** Call this once the host has opened the file. Both ends go on using it, and nothing is left however the run ends. */
  unlink(): void {
    rmSync(this.path, { force: true });
  }

  /** The entries since the last call. */
  take(): JournalEntry[] {
    const bytes = Buffer.allocUnsafe(fstatSync(this.file).size);
    const text = bytes.toString("utf8", 0, readSync(this.file, bytes, 0, bytes.length, 0));
    ftruncateSync(this.file);
    // After the last line end comes nothing, or the part of a line that a crash cut off.
    return text
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  close(): void {
    closeSync(this.file);
  }
}
