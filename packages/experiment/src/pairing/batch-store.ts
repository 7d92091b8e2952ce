// A run file's batches come in any order, may come twice, and may be too many to hold. So as they are read they are copied
// to a temporary file, and only their places stay in memory. The run file may then be stdin, or go on growing.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, NoticeError } from "@sweeplab/core";
import type { PlayedBatch } from "../tally/ledger.js";

/** A record begins with two doubles: its length, and the place of the record before it that has the same key. */
const HEAD_BYTES = 16;
const NOWHERE = -1;

/** Lists of batches by key, each a linked list on disk. */
export class BatchStore {
  private readonly folder: string = tmpdir();
  private descriptor: number | null = null;
  private length = 0;
  /** By key: the place of its last record. */
  private readonly lastPlaces: number[] = [];

  add(key: number, batch: PlayedBatch): void {
    const body = Buffer.from(JSON.stringify(batch));
    const head = Buffer.from(Float64Array.of(body.length, this.lastPlaces[key] ?? NOWHERE).buffer);
    try {
      writeFileSync(this.descriptor ?? this.open(), Buffer.concat([head, body]));
    } catch (error) {
      const text = `Cannot keep a working copy of a run file in ${this.folder} (${messageOf(error)}).`;
      const remedy = "Make room there, or name another folder in TMPDIR.";
      throw new NoticeError("no-working-copy", { folder: this.folder }, text, remedy);
    }
    this.lastPlaces[key] = this.length;
    this.length += HEAD_BYTES + body.length;
  }

  /** The last one first. */
  get(key: number): PlayedBatch[] {
    const batches: PlayedBatch[] = [];
    for (let place = this.lastPlaces[key] ?? NOWHERE; place !== NOWHERE; ) {
      const [length, before] = new Float64Array(this.read(place, HEAD_BYTES).buffer);
      batches.push(JSON.parse(this.read(place + HEAD_BYTES, length).toString()));
      place = before;
    }
    return batches;
  }

  close(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  private open(): number {
    const path = join(this.folder, `sweeplab-${randomUUID()}`);
    this.descriptor = openSync(path, "wx+", 0o600);
    // It stays readable for as long as it is open, and is gone however the process ends.
    rmSync(path);
    return this.descriptor;
  }

  private read(place: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.descriptor as number, bytes, 0, length, place);
    return bytes;
  }
}
