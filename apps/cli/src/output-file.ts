import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  lstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "@sweeplab/core";
import { note, print } from "./output.js";

export const STDOUT = "-";

export function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Such a name may lead to a real file that is open already, as /dev/stdout does. */
export function isDescriptor(path: string): boolean {
  return /^\/dev\/(std|fd\/)|^\/proc\//.test(path);
}

/** `report.partial.html` for `report.html`, or else `report.partial-2.html` and so on. */
function freeNameBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let nth = 1; ; nth++) {
    const candidate = join(dir, `${name}.partial${nth > 1 ? `-${nth}` : ""}${ext}`);
    if (!lstatSync(candidate, { throwIfNoEntry: false })) return candidate;
  }
}

/** A file that is to take the place of an old one. Until then it is NAME.XXXXXXXX.part. */
interface Replacement {
  readonly old: string;
  /** Where it grows: beside the old file, or among the temporary files if that folder is closed to us. */
  readonly folder: string;
  readonly part: string;
}

function replacementFor(path: string): Replacement {
  const old = realpathSync(path);
  const folder = canWrite(dirname(old)) ? dirname(old) : tmpdir();
  return { old, folder, part: join(folder, `${basename(old)}.${randomBytes(4).toString("hex")}.part`) };
}

/**
 * A file that is written piece by piece, or stdout for `-`. It is opened with the first piece. A file that was there
 * stays whole until `close`, and for good if the new one comes from a run that failed.
 */
export class OutputFile {
  private descriptor: number | null = null;
  private replacement: Replacement | null = null;

  constructor(private readonly path: string) {}

  /** It waits for a slow reader, and lets signals in. */
  async write(text: string): Promise<void> {
    if (this.path === STDOUT) return print(text);
    this.attempt(() => writeFileSync(this.descriptor ?? this.open(), text));
    await setImmediate();
  }

  /** Unless it `mayReplace` an old file, it takes another name, and says which. */
  close(mayReplace: boolean): void {
    this.attempt(() => {
      const { descriptor, replacement, path } = this;
      if (descriptor === null || replacement === null) return;
      const { old, folder, part } = replacement;
      fsyncSync(descriptor);
      if (!mayReplace) {
        const instead = freeNameBeside(join(folder, basename(old)));
        renameSync(part, instead);
        note(`${path} was left as it was, since the run did not succeed. What this run has is in ${instead}`);
      } else if (folder === dirname(old)) renameSync(part, old);
      else copyFileSync(part, old);
    });
    this.release();
  }

  private open(): number {
    const old = statSync(this.path, { throwIfNoEntry: false });
    // An empty file, such as one from mktemp, has nothing to lose.
    if (old?.isFile() && old.size > 0 && !isDescriptor(this.path))
      this.replacement = replacementFor(this.path);
    this.descriptor = openSync(this.replacement?.part ?? this.path, "w", old?.mode);
    return this.descriptor;
  }

  private release(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    if (this.replacement !== null) rmSync(this.replacement.part, { force: true });
    this.descriptor = null;
    this.replacement = null;
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      const kept = this.replacement ? "The old file is as it was. " : "";
      this.release();
      throw new Error(
        `Cannot write ${this.path} (${messageOf(error)}). ${kept}Make room, and run the command again.`,
      );
    }
  }
}
