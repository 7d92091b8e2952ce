import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError } from "@sweeplab/core";
import { builtInSolver, idleOptions, presetOf, readModel, SOLVER_NAMES } from "@sweeplab/solver";
import type { SolverSpec } from "../spec.js";
import { isFile, namedFiles } from "./named-files.js";

const EXEC_PREFIX = "exec:";
export const DEFAULT_TIMEOUT_SECONDS = 5;

/** What a command says of all the users' solvers in it. */
export interface SolverSettings {
  /** How many seconds a turn may take. */
  readonly timeout?: number;
  /** The user's own word for what the digest cannot see. */
  readonly revision?: string;
}

function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** Reads a solver's name as `--solver` takes it, and finds its revision. Nothing of the solver is run. */
export function solverSpec(name: string, settings: SolverSettings = {}): SolverSpec {
  const { timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings;
  const stated = settings.revision ? `+${settings.revision}` : "";
  if (presetOf(name)) {
    const files: string[] = [];
    const builtIn = builtInSolver(name, (path) => {
      files.push(path);
      return readModel(readFileSync(path));
    });
    return {
      kind: "built-in",
      name,
      revision: builtIn.revision,
      builtIn,
      files,
      notes: idleOptions(name, builtIn),
    };
  }
  if (name.startsWith(EXEC_PREFIX)) {
    const command = name.slice(EXEC_PREFIX.length).trim();
    if (command === "") throw new InputError('exec: needs a command, as in --solver "exec:python3 bot.py".');
    // The first file is its script or program. A later one may be a log that it writes.
    const files = namedFiles(command);
    const bareRevision = digest([command]) + stated;
    const revision = files[0] ? digest([command, readFileSync(files[0])]) + stated : bareRevision;
    const blind = `The revision of ${name} covers no file, so a change to the solver would go unnoticed. Name its script in the command, or give --revision.`;
    const notes = files[0] || stated ? [] : [blind];
    return { kind: "program", name, revision, bareRevision, timeoutSeconds, command, files, notes };
  }
  if (!isFile(name)) {
    throw new InputError(
      `The solver ${JSON.stringify(name)} is neither built in nor a file. ` +
        `Use ${SOLVER_NAMES.join(", ")}, the path of a JavaScript module, or exec:COMMAND.`,
    );
  }
  return {
    kind: "module",
    name,
    revision: digest([readFileSync(name)]) + stated,
    timeoutSeconds,
    path: name,
    files: [name],
  };
}

/** Sentences on what is probably a slip in a command's solvers and their settings. */
export function slipsOf(solvers: readonly SolverSpec[], settings: SolverSettings): string[] {
  const idle = solvers.every(({ kind }) => kind === "built-in")
    ? (["timeout", "revision"] as const).filter((setting) => settings[setting] !== undefined)
    : [];
  return [
    ...new Set(solvers.flatMap(({ notes = [] }) => notes)),
    ...idle.map((setting) => `--${setting} has no effect: it is for your own solvers, and there are none.`),
  ];
}
