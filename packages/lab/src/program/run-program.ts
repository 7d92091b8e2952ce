import { resolve } from "node:path";
import { FLOOD_LENGTH, isFile, startGuarded } from "@sweeplab/arena/processes";
import { decodeText } from "@sweeplab/core/decode";

/** One run of a student's program. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  /** Set where it had to be stopped. */
  readonly stoppedFor: "hang" | "flood" | null;
  readonly status: number | null;
  readonly signal: string | null;
  readonly seconds: number;
}

/** How long its last output may take to arrive once it has exited. Only a process that it left behind delays that. */
const LAST_OUTPUT_MS = 1000;

/** A flood says the same over and over, so only this much of its start is read. */
const FLOOD_BYTES_KEPT = 2 ** 14;

/**
 * Runs a command with all of its input given at once, since a program that writes to a pipe need not flush its prompts.
 * With `staysOpen` the input does not end, so a program that wants more waits for it.
 */
export function runProgram(
  command: string,
  input: string,
  limitSeconds: number,
  staysOpen = false,
): Promise<Run> {
  const started = performance.now();
  // A file is run as it is named, even with spaces in its path or no folder before it.
  const child = startGuarded(isFile(command) ? [resolve(command)] : command);
  const printed = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let length = 0;
  return new Promise((done, fail) => {
    let timer = setTimeout(() => finish("hang"), 1000 * limitSeconds);
    const finish = (stoppedFor: Run["stoppedFor"]): void => {
      clearTimeout(timer);
      child.removeAllListeners("exit").removeAllListeners("close");
      const kept = stoppedFor === "flood" ? FLOOD_BYTES_KEPT : undefined;
      done({
        stdout: decodeText(Buffer.concat(printed.stdout).subarray(0, kept)),
        stderr: decodeText(Buffer.concat(printed.stderr).subarray(0, kept)),
        stoppedFor,
        status: child.exitCode,
        signal: child.signalCode,
        seconds: (performance.now() - started) / 1000,
      });
      child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
    };
    // A program may well end without reading all of its input.
    for (const stream of child.stdio) stream?.on("error", () => {});
    for (const name of ["stdout", "stderr"] as const) {
      child[name].on("data", (bytes: Buffer) => {
        printed[name].push(bytes);
        length += bytes.length;
        if (length > FLOOD_LENGTH) finish("flood");
      });
    }
    child.on("error", fail).on("close", () => finish(null));
    child.on("exit", () => {
      clearTimeout(timer);
      timer = setTimeout(() => finish(null), LAST_OUTPUT_MS);
      // Closing the guard's pipe ends whatever the program left running.
      child.stdio[3]?.destroy();
    });
    if (staysOpen) child.stdin.write(input);
    else child.stdin.end(input);
  });
}
