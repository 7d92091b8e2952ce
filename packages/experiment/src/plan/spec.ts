import type { Series, SolverRecord } from "@sweeplab/arena/players";
import type { Deal } from "@sweeplab/core";
import { MAX_GAMES } from "../limits.js";

/** The three commands are one run, a list of deals times a list of solvers, shown in three ways. */
export type RunKind = "simulate" | "compare" | "sweep";

/** Layouts from files, played in place of seeded ones. The layouts themselves travel in the batches. */
export interface LayoutSetSpec {
  readonly count: number;
  readonly digest: string;
  /** Whether they differ in size or mine count. The deal's board is then only the first layout's. */
  readonly mixed: boolean;
  /** Whether some begin at a start of their own. The deal's start is then that of the others. */
  readonly ownStarts?: boolean;
}

/** Where a solver's games were read from, and what that run had shown of it. */
export interface StoredGames {
  /** One run file, or those of a run's shards. */
  readonly files: readonly string[];
  /** How many games they hold on the boards that were paired, and how many they were meant to. */
  readonly games: number;
  readonly plannedGames: number;
  readonly repeats: boolean | null;
  readonly impossibleLuck: boolean | null;
  /** False where a command that names the solver is known not to play its games again. */
  readonly isReplayable: boolean;
}

export interface RunSolver extends SolverRecord {
  /** Set where it does not play, since its games are read from run files. */
  readonly stored?: StoredGames;
}

/**
 * Everything that decides the outcome of each game, as plain JSON. The number of games is left out,
 * so that a run can be extended.
 */
export interface RunSpec<Solver extends RunSolver = RunSolver> {
  readonly kind: RunKind;
  /** One for each board and start square that a sweep plays, else just one. */
  readonly deals: readonly Deal[];
  /** The first is the baseline, with which each of the others is paired. */
  readonly solvers: readonly Solver[];
  readonly layouts?: LayoutSetSpec;
  readonly untilSignificant?: boolean;
  readonly audit?: boolean;
  /** A deal also stands for those start squares, alike to its own by symmetry, that have no deal of their own. */
  readonly everyStart?: boolean;
  /** The mine counts were chosen as densities, and are shown so. It changes no game. */
  readonly byDensity?: boolean;
}

/**
 * Whether every layout that fits a position is as likely as any other. Only then is a counted risk the true chance of a
 * mine, so only then can luck be measured.
 */
export function isUniform({ layouts }: Pick<RunSpec, "layouts">, [{ noGuess }]: readonly Deal[]): boolean {
  return !layouts && !noGuess;
}

/** A spec as it is stored or sent. */
export function recordOf(spec: RunSpec): RunSpec {
  const solvers = spec.solvers.map(({ name, revision, timeoutSeconds, stored }) => ({
    name,
    revision,
    timeoutSeconds,
    stored,
  }));
  return { ...spec, solvers };
}

/** Part `part` of `of`, counted from 1. */
export interface Shard {
  readonly part: number;
  readonly of: number;
}

export function shardText({ part, of }: Shard): string {
  return `${part}/${of}`;
}

/** Consecutive games of one deal. Every solver of the spec plays all of them. */
export interface GameRange {
  /** An index into the spec's deals. */
  readonly deal: number;
  readonly first: number;
  readonly count: number;
}

/** What an agent knows a game by. It is the same under any split of the run, and no two games of a sweep share one. */
export function gameId(deal: number, game: number): number {
  return deal * MAX_GAMES + game;
}

/** A piece of work, as plain JSON. With the spec, it is all that a thread or another machine needs. */
export interface Batch extends GameRange, Omit<Series, "firstId" | "timeoutSeconds"> {
  /** The index that its deal has in the run, where the spec was cut down to that deal. */
  readonly dealInRun?: number;
  /** Asks for `BatchResult.logs`. */
  readonly logGames?: boolean;
  /** Asks for each tally's `packedGames`. */
  readonly packGames?: boolean;
}
