import type { Deal } from "@sweeplab/core";
import type { BuiltIn } from "@sweeplab/solver";

/** The three commands are one run, a list of deals times a list of solvers, shown in three ways. */
export type RunKind = "simulate" | "compare" | "sweep";

/** What results, run files and queue jobs say of a solver. */
export interface SolverRecord {
  /** As `--solver` takes it: a built-in solver, a module's path, `exec:COMMAND` or `agent:COMMAND`. */
  readonly name: string;
  /** Changes when the solver's play may have changed. For a user's solver it is a digest of its files. */
  readonly revision: string;
  /** How long a user's solver may take over one turn. Built-in solvers budget by work, and have none. */
  readonly timeoutSeconds?: number;
}

/** A solver whose name has been read: all that a thread needs to play it. */
export type SolverSpec = SolverRecord &
  (
    | { readonly kind: "built-in"; readonly builtIn: BuiltIn }
    | { readonly kind: "module"; readonly path: string; readonly timeoutSeconds: number }
    | {
        readonly kind: "program";
        readonly command: string;
        readonly timeoutSeconds: number;
        /** Its revision without its script. A run that was begun when no script was found goes on once one is. */
        readonly bareRevision: string;
      }
    | {
        /** Its revision is whole only once it has been greeted, as `ThreadPool.open` does. */
        readonly kind: "agent";
        readonly command: string;
        readonly timeoutSeconds: number;
        readonly startupSeconds: number;
        /** Its place among the agents of the pool that greeted it. */
        readonly place?: number;
      }
  ) & {
    /** The files that it is known to read, which no output may replace. */
    readonly files?: readonly string[];
    /** Sentences on what is probably a slip in its name. */
    readonly notes?: readonly string[];
  };

export type AgentSpec = Extract<SolverSpec, { kind: "agent" }>;

export function isAgent(solver: SolverSpec): solver is AgentSpec {
  return solver.kind === "agent";
}

/** Layouts from files, played in place of seeded ones. The layouts themselves travel in the batches. */
export interface LayoutSetSpec {
  readonly count: number;
  readonly digest: string;
  /** Whether they differ in size or mine count. The deal's board is then only the first layout's. */
  readonly mixed: boolean;
}

/**
 * Everything that decides the outcome of each game, as plain JSON. The number of games is left out,
 * so that a run can be extended.
 */
export interface RunSpec<Solver extends SolverRecord = SolverRecord> {
  readonly kind: RunKind;
  /** One for each board and start square that a sweep plays, else just one. */
  readonly deals: readonly Deal[];
  /** The first is the baseline, with which each of the others is paired. */
  readonly solvers: readonly Solver[];
  readonly layouts?: LayoutSetSpec;
  readonly untilSignificant?: boolean;
  readonly audit?: boolean;
  /** Each deal stands for all the start squares that are alike to its own by symmetry. */
  readonly everyStart?: boolean;
  /** The mine counts were chosen as densities, and are shown so. It changes no game. */
  readonly byDensity?: boolean;
}

/** A spec as it is stored or sent. */
export function recordOf(spec: RunSpec): RunSpec {
  const solvers = spec.solvers.map(({ name, revision, timeoutSeconds }) => ({
    name,
    revision,
    timeoutSeconds,
  }));
  return { ...spec, solvers };
}

/** Part `part` of `of`, counted from 1. */
export interface Shard {
  readonly part: number;
  readonly of: number;
}

/** Consecutive games of one deal. Every solver of the spec plays all of them. */
export interface GameRange {
  /** An index into the spec's deals. */
  readonly deal: number;
  readonly first: number;
  readonly count: number;
}

/** A piece of work, as plain JSON. With the spec, it is all that a thread or another machine needs. */
export interface Batch extends GameRange {
  /** One packed layout for each game, where the spec has a layout set. */
  readonly layouts?: readonly string[];
  /** The index that its deal has in the run, where the spec was cut down to that deal. */
  readonly dealInRun?: number;
  /** Asks for `BatchResult.logs`. */
  readonly logGames?: boolean;
  /** Asks for the clicks in those logs. */
  readonly logClicks?: boolean;
  /** As the spec has it. */
  readonly audit?: boolean;
}
