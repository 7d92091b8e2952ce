// From a solver's name to all that a thread needs to play it. Nothing of the solver is run here.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { InputError } from "@sweeplab/core";
import { type BuiltIn, builtInSolver, presetOf, readModel, SOLVER_NAMES } from "@sweeplab/solver";
import { type ModuleName, readModuleName } from "./module/module-options.js";
import { isCode, namedFiles } from "./named-files.js";

export const DEFAULT_TIMEOUT_SECONDS = 5;
/** Long enough to load a large model onto a GPU. */
const DEFAULT_STARTUP_SECONDS = 120;

/** The options that apply to all the users' solvers in a run. */
export interface SolverSettings {
  /** How many seconds a turn may take. */
  readonly timeout?: number;
  /** How many seconds an agent may take to answer the hello. */
  readonly startup?: number;
  /** The user's own name for a version of the solver, for changes that the digest cannot see. */
  readonly revision?: string;
}

/** What results, run files and queue jobs say of a solver. */
export interface SolverRecord {
  /** A built-in solver, a module's path with any options, `exec:COMMAND` or `agent:COMMAND`. */
  readonly name: string;
  /** Changes when the solver's play may have changed. For a user's solver it is a digest of its files. */
  readonly revision: string;
  /** How long a user's solver may take over one turn. Built-in solvers budget by work, and have none. */
  readonly timeoutSeconds?: number;
}

interface CommonSpec extends SolverRecord {
  /** The files that it is known to read, which no output may replace. */
  readonly files: readonly string[];
  /** Which of a thread pool's agents this is, if it is one. Two agents may have the same name. */
  readonly agentIndex?: number;
}

/** A command that speaks JSON Lines. An agent's revision is whole only once it has answered the hello. */
export interface ProgramSpec extends CommonSpec {
  readonly kind: "exec" | "agent";
  readonly command: string;
  readonly timeoutSeconds: number;
  readonly startupSeconds: number;
}

export interface ModuleSpec extends CommonSpec, ModuleName {
  readonly kind: "module";
  readonly timeoutSeconds: number;
}

export type SolverSpec =
  (CommonSpec & { readonly kind: "built-in"; readonly builtIn: BuiltIn }) | ModuleSpec | ProgramSpec;

/** Whether a solver is a user's own, as far as a run file can tell. */
export function isOwn({ timeoutSeconds }: SolverRecord): boolean {
  return timeoutSeconds !== undefined;
}

export function isAgent({ kind }: SolverSpec): boolean {
  return kind === "agent";
}

function revisionOf(parts: readonly (string | Uint8Array)[], { revision }: SolverSettings): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12) + (revision ? `+${revision}` : "");
}

function builtInSpec(name: string): SolverSpec {
  const files: string[] = [];
  const builtIn = builtInSolver(name, (path) => {
    files.push(path);
    return readModel(readFileSync(path));
  });
  return { kind: "built-in", name, revision: builtIn.revision, builtIn, files };
}

function programSpec(kind: ProgramSpec["kind"], name: string, settings: SolverSettings): ProgramSpec {
  const command = name.slice(`${kind}:`.length).trim();
  if (command === "") {
    const remedy = `Add one, as in "${kind}:python3 bot.py".`;
    throw new InputError("unknown-solver", { name }, `${kind}: needs a command.`, remedy);
  }
  // The first file may be a script with no extension. A later one may be a log that it writes.
  const scripts = namedFiles(command).filter((path, at) => at === 0 || isCode(path));
  return {
    kind,
    name,
    command,
    revision: revisionOf([command, ...scripts.map((path) => readFileSync(path))], settings),
    timeoutSeconds: settings.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    startupSeconds: settings.startup ?? DEFAULT_STARTUP_SECONDS,
    files: namedFiles(command, true),
  };
}

function solverSpec(name: string, settings: SolverSettings): SolverSpec {
  if (presetOf(name)) return builtInSpec(name);
  if (name.startsWith("exec:")) return programSpec("exec", name, settings);
  const module = readModuleName(name);
  if (module !== null) {
    // A queue's workers know a module by its revision, so its options are part of that.
    const options = Object.entries(module.options).map((option) => JSON.stringify(option));
    const revision = revisionOf([readFileSync(module.path), ...options.sort()], settings);
    const timeoutSeconds = settings.timeout ?? DEFAULT_TIMEOUT_SECONDS;
    return { kind: "module", name, ...module, revision, timeoutSeconds, files: [module.path] };
  }
  if (name.startsWith("agent:")) return programSpec("agent", name, settings);
  const text = `The solver ${JSON.stringify(name)} is neither built in nor a file.`;
  const remedy = `Use ${SOLVER_NAMES.join(", ")}, the path of a JavaScript or TypeScript module, exec:COMMAND or agent:COMMAND.`;
  throw new InputError("unknown-solver", { name }, text, remedy);
}

/** Reads the names of the solvers that play together, and refuses a setting that none of them has a use for. */
export function solverSpecs(names: readonly string[], settings: SolverSettings = {}): SolverSpec[] {
  const solvers = names.map((name) => solverSpec(name, settings));
  const hasOwn = solvers.some(isOwn);
  const isUsed = { timeout: hasOwn, revision: hasOwn, startup: solvers.some(isAgent) };
  for (const name of ["timeout", "revision", "startup"] as const) {
    if (settings[name] === undefined || isUsed[name]) continue;
    const users = name === "startup" ? "agents" : "your own solvers";
    const text = `The option ${name} is for ${users}, and there are none.`;
    throw new InputError("unused-option", { name }, text, "Leave it out.");
  }
  return solvers;
}
