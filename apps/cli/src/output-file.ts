import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "@sweeplab/core";
import { print } from "./output.js";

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

/**
 * A file that is written piece by piece, or stdout for `-`. It is opened with the first piece. A file that was there
 * stays whole until `close`, since the new one grows beside it as NAME.PID.part.
 */
export class OutputFile {
  private descriptor: number | null = null;
  private replacement: { readonly part: string; readonly target: string } | null = null;

  constructor(private readonly path: string) {}

  /** It waits for a slow reader, and lets signals in. */
  async write(text: string): Promise<void> {
    if (this.path === STDOUT) return print(text);
    this.attempt(() => writeFileSync(this.descriptor ?? this.open(), text));
    await setImmediate();
  }

  close(): void {
    const { descriptor, replacement } = this;
    this.attempt(() => {
      if (descriptor === null || replacement === null) return;
      fsyncSync(descriptor);
      renameSync(replacement.part, replacement.target);
    });
    this.abandon();
  }

  /** Leaves an old file as it was. After `close` it does nothing. */
  abandon(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    if (this.replacement !== null) rmSync(this.replacement.part, { force: true });
    this.descriptor = null;
    this.replacement = null;
  }

  private open(): number {
    const old = statSync(this.path, { throwIfNoEntry: false });
    const target = old?.isFile() && !isDescriptor(this.path) ? realpathSync(this.path) : null;
    if (target !== null && canWrite(dirname(target)))
      this.replacement = { part: `${target}.${process.pid}.part`, target };
    this.descriptor = openSync(this.replacement?.part ?? this.path, "w", old?.mode);
    return this.descriptor;
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      const kept = this.replacement ? "The old file is as it was. " : "";
      this.abandon();
      throw new Error(
        `Cannot write ${this.path} (${messageOf(error)}). ${kept}Make room, and run the command again.`,
      );
    }
  }
}
