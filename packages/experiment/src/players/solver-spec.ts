import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError } from "@sweeplab/core";
import { builtInSolver, idleOptions, presetOf, readModel, SOLVER_NAMES } from "@sweeplab/solver";
import type { SolverSpec } from "../spec.js";
import { isFile, namedFiles } from "./named-files.js";

export const DEFAULT_TIMEOUT_SECONDS = 5;
const DEFAULT_STARTUP_SECONDS = 120;

/** What a command says of all the users' solvers in it. */
export interface SolverSettings {
  /** How many seconds a turn may take. */
  readonly timeout?: number;
  /** How many seconds an agent may take to answer its greeting. */
  readonly startup?: number;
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
  const [prefix] = /^(exec|agent):/.exec(name) ?? [];
  // A module's file may have a name that begins like an agent's.
  if (prefix === "exec:" || (prefix && !isFile(name))) {
    const command = name.slice(prefix.length).trim();
    if (command === "")
      throw new InputError(`${prefix} needs a command, as in --solver "${prefix}python3 bot.py".`);
    // The first file is its script or program. A later one may be a log that it writes.
    const files = namedFiles(command);
    const bareRevision = digest([command]) + stated;
    const parts = [
      prefix === "exec:" ? command : prefix + command,
      ...files.slice(0, 1).map((file) => readFileSync(file)),
    ];
    const revision = digest(parts) + stated;
    const blind = `The revision of ${name} covers no file, so a change to the solver would go unnoticed. Name its script in the command, or give --revision.`;
    const notes = files[0] || stated ? [] : [blind];
    const program = { name, revision, timeoutSeconds, command, files, notes };
    return prefix === "exec:"
      ? { ...program, kind: "program", bareRevision }
      : { ...program, kind: "agent", startupSeconds: settings.startup ?? DEFAULT_STARTUP_SECONDS };
  }
  if (!isFile(name)) {
    throw new InputError(
      `The solver ${JSON.stringify(name)} is neither built in nor a file. ` +
        `Use ${SOLVER_NAMES.join(", ")}, the path of a JavaScript module, exec:COMMAND or agent:COMMAND.`,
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

/** The notes that `slipsOf` leaves out, since an agent that states a revision has no need of them. */
export function agentSlips(greeted: readonly SolverSpec[]): string[] {
  return [...new Set(greeted.flatMap(({ kind, notes = [] }) => (kind === "agent" ? notes : [])))];
}

/** Sentences on the settings that none of a command's solvers has a use for. */
export function idleSettings(solvers: readonly SolverSpec[], settings: SolverSettings): string[] {
  const hasOwn = solvers.some(({ kind }) => kind !== "built-in");
  const hasAgent = solvers.some(({ kind }) => kind === "agent");
  return (["timeout", "revision", "startup"] as const)
    .filter((setting) => settings[setting] !== undefined && !(setting === "startup" ? hasAgent : hasOwn))
    .map((setting) => {
      const users = setting === "startup" ? "agents" : "your own solvers";
      return `--${setting} has no effect: it is for ${users}, and there are none.`;
    });
}

/** Sentences on what is probably a slip in a command's solvers and their settings. */
export function slipsOf(solvers: readonly SolverSpec[], settings: SolverSettings): string[] {
  const notes = solvers.flatMap(({ kind, notes = [] }) => (kind === "agent" ? [] : notes));
  return [...new Set(notes), ...idleSettings(solvers, settings)];
}
