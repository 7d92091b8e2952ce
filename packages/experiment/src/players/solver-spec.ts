import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError } from "@sweeplab/core";
import { builtInSolver, presetOf, readModel, SOLVER_NAMES } from "@sweeplab/solver";
import type { SolverSpec } from "../spec.js";
import { isCode, isFile, namedFiles } from "./named-files.js";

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
    };
  }
  const [prefix] = /^(exec|agent):/.exec(name) ?? [];
  // A module's file may have a name that begins like an agent's.
  if (prefix === "exec:" || (prefix && !isFile(name))) {
    const command = name.slice(prefix.length).trim();
    if (command === "")
      throw new InputError(
        "uncoded",
        {},
        `${prefix} needs a command, as in --solver "${prefix}python3 bot.py".`,
      );
    // The first file may be a script with no extension. A later one may be a log that it writes.
    const covered = namedFiles(command).filter((path, at) => at === 0 || isCode(path));
    const revision = digest([command, ...covered.map((path) => readFileSync(path))]) + stated;
    const blind = `The revision of ${name} covers no file, so a change to the solver would go unnoticed. Name its script in the command, or give --revision.`;
    const notes = covered[0] || stated ? [] : [blind];
    const program = { name, revision, timeoutSeconds, command, files: namedFiles(command, true), notes };
    return prefix === "exec:"
      ? { ...program, kind: "program" }
      : { ...program, kind: "agent", startupSeconds: settings.startup ?? DEFAULT_STARTUP_SECONDS };
  }
  if (!isFile(name)) {
    throw new InputError(
      "uncoded",
      {},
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

/** Whether a stored revision is this program's, from a digest that saw fewer of its files. Version 1 took at most one. */
export function isPartialRevision(revision: string, solver: SolverSpec): boolean {
  if (solver.kind !== "program" || revision === solver.revision) return false;
  const { command, files = [] } = solver;
  return (
    revision === digest([command]) || files.some((path) => revision === digest([command, readFileSync(path)]))
  );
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
