import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { InputError } from "@sweeplab/core";
import { builtInSolver, presetOf, readModel, SOLVER_NAMES } from "@sweeplab/solver";
import type { SolverSpec } from "../spec.js";

const EXEC_PREFIX = "exec:";
export const DEFAULT_TIMEOUT_SECONDS = 5;

const INTERPRETER = /(^|[\\/])(env|node|python|pypy|java|ruby|perl|sh|bash)[\d.]*(\.exe)?$/;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** The command, and the first file that it names: its script or program. A later one may be a log that it writes. */
function commandRevision(command: string): string {
  const words = command.split(">")[0].match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const code = words
    .map((word) => word.replace(/^["']|["']$/g, ""))
    .find((word) => !INTERPRETER.test(word) && isFile(word));
  return digest(code === undefined ? [command] : [command, readFileSync(code)]);
}

/** Reads a solver's name as `--solver` takes it, and finds its revision. Nothing of the solver is run. */
export function solverSpec(name: string, timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS): SolverSpec {
  if (presetOf(name)) {
    const builtIn = builtInSolver(name, (path) => readModel(readFileSync(path)));
    return { kind: "built-in", name, revision: builtIn.revision, builtIn };
  }
  if (name.startsWith(EXEC_PREFIX)) {
    const command = name.slice(EXEC_PREFIX.length).trim();
    if (command === "") throw new InputError('exec: needs a command, as in --solver "exec:python3 bot.py".');
    return { kind: "program", name, revision: commandRevision(command), timeoutSeconds, command };
  }
  if (!isFile(name)) {
    throw new InputError(
      `The solver ${JSON.stringify(name)} is neither built in nor a file. ` +
        `Use ${SOLVER_NAMES.join(", ")}, the path of a JavaScript module, or exec:COMMAND.`,
    );
  }
  return { kind: "module", name, revision: digest([readFileSync(name)]), timeoutSeconds, path: name };
}
