import { statSync } from "node:fs";
import { presetOf } from "@sweeplab/solver";
import { holdsRun } from "./own-files.js";

/** A name that was meant as a run file, even if that is missing or empty. A command or an option may end alike. */
const RUN_FILE_NAME = /^(?!exec:|agent:)[^=]*\.jsonl$/i;

/** Whether a name that was given for a solver is that of a run file. A pipe, or `-` for stdin, can be nothing else. */
export function namesRunFile(name: string): boolean {
  if (presetOf(name)) return false;
  if (name === "-" || RUN_FILE_NAME.test(name)) return true;
  try {
    const stats = statSync(name);
    return stats.isFIFO() || (stats.isFile() && holdsRun(name));
  } catch {
    return false;
  }
}
