// What the way in which a program ended says about it.
import { constants } from "node:os";
import { CODE_NAME, excerpt, isFile, namedFiles } from "@sweeplab/arena/processes";
import { InputError } from "@sweeplab/core";
import type { Fault, FaultKind } from "../fault.js";
import type { Run } from "./run-program.js";

export const BAD_ENDINGS: readonly FaultKind[] = ["crash", "hang", "flood"];

/** A shell exits with this plus the number of the signal that ended its command. */
const SIGNAL_BASE = 128;
/** How sh says that a command cannot be run or found, and how cmd.exe says the latter. */
const NOT_STARTED: readonly (number | null)[] = [126, 127, 9009];

/** How Python, Java and Node exit on an exception, and how Go and Rust do on a panic. */
const AFTER_EXCEPTION: readonly (number | null)[] = [1, 2, 101];

const MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault",
  SIGBUS: "a bus error",
  SIGABRT: "an abort",
  SIGFPE: "an arithmetic error",
};

/** A shell tells of its command's crash by its status, and says so on stderr. */
function signalInStatus({ status, stderr }: Run): string | undefined {
  if (stderr.trim() === "") return undefined;
  const signals = Object.entries(constants.signals).filter(([name]) => name in MEANINGS);
  return signals.find(([, number]) => SIGNAL_BASE + number === status)?.[0];
}

/**
 * A hang, a flood or a crash. The exit status alone is no fault, since `void main` leaves any number there.
 * It tells of a crash only where the dialogue was cut short too.
 */
export function faultOfEnding(run: Run, isCutShort: boolean): Fault | null {
  if (run.stoppedFor === "hang")
    return { kind: "hang", text: `It hangs: it had not ended after ${run.seconds.toFixed(1)} s.` };
  if (run.stoppedFor === "flood")
    return {
      kind: "flood",
      text: "It hangs in a loop that floods its output, and was stopped after a megabyte.",
    };
  const signal = run.signal ?? signalInStatus(run);
  if (signal !== undefined)
    return { kind: "crash", text: `It crashed with ${MEANINGS[signal] ?? "a signal"} (${signal}).` };
  const hasThrown = AFTER_EXCEPTION.includes(run.status) && run.stderr.trim() !== "";
  const hasLostOutput = run.status !== 0 && run.stdout.trim() === "";
  if (!isCutShort || !(hasThrown || hasLostOutput)) return null;
  return { kind: "crash", text: `It crashed, with exit status ${run.status}, before its final map.` };
}

/** Throws if a command's first run shows that there is no program to check. */
export function checkStarted(command: string, { status, stdout, stderr }: Run): void {
  if (stdout !== "" || status === 0 || status === null) return;
  // An interpreter starts well enough, and then fails to find its script or its class.
  const lacksScript = CODE_NAME.test(command) && !isFile(command) && namedFiles(command).length === 0;
  const lacksClass = stderr.includes("Could not find or load main class");
  if (!NOT_STARTED.includes(status) && !lacksScript && !lacksClass) return;
  const why = excerpt(stderr).replace(/^\S*sh: (line )?(\d+: )?(exec: )?/, "");
  throw new InputError(
    "program-not-started",
    { command },
    `Cannot start ${command}: ${why || `it exits with status ${status}`}.`,
    'Give a compiled program, or a command that runs one, such as ./a.out or "python3 lab.py".',
  );
}
