import { isInputError, noticeOf } from "@sweeplab/core/errors";
import { CommanderError } from "commander";
import { note, wordsOf } from "./output.js";

export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const;

/** A reader that has seen enough, such as `head`, is no failure. */
export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") reportFailure(new Error(`Cannot write the output: ${error.message}`));
      process.exit();
    });
  }
}

/** Prints an error as a message, never as a stack trace, and sets the exit code that its kind calls for. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its help or its complaint.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return;
  }
  note(`error: ${wordsOf(noticeOf(error))}`);
  process.exitCode = isInputError(error) ? EXIT.badInput : EXIT.failed;
}
