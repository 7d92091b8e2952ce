// What a process needs to run a user's code, be that a solver or a student's `openAt`.
import { Writable } from "node:stream";

export { importFile } from "./import-file.js";

/** The build puts all our code in one folder. */
const OWN_FOLDER: string = new URL(".", import.meta.url).href;

/** From now on, what is printed to stdout or stderr goes to `onOutput`, and not into the pipe that carries our replies. */
export function divertOutput(onOutput: (bytes: Buffer) => void): void {
  const value = new Writable({
    write(chunk: Buffer, _, done): void {
      onOutput(chunk);
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
}

/** The lines of an error's stack that are in the user's files, the innermost first. */
export function userFramesOf(thrown: unknown): string[] {
  const lines = thrown instanceof Error ? (thrown.stack?.split("\n") ?? []) : [];
  return lines.filter(
    (line) => /^\s+at .*:\d+/.test(line) && !line.includes(OWN_FOLDER) && !/[ (]node:/.test(line),
  );
}
