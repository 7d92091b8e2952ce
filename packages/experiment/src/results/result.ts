import type { Board, Deal, Square } from "@sweeplab/core";
import type { RunOrigin } from "../plan/plan.js";
import type { RunSpec, Shard, StoredGames } from "../plan/spec.js";
import type { Interval, PairedCounts, PairedDifference } from "../statistics/index.js";
import type { AuditTally } from "../tally/audit-tally.js";
import type { ErrorCause } from "../tally/error-causes.js";
import type { Tally } from "../tally/tally.js";

/** What the referee found in a solver's games, from its own count. */
export interface AuditResult
  extends Pick<AuditTally, "clicks" | "losses" | "estimated" | "noGuessWins" | "examples"> {
  /** Which meaning its grades have. See `GRADING_REVISION`. */
  readonly gradingRevision: number;
  /** Over all clicks, the risk taken less the least on offer. */
  readonly excessRisk: number;
  /** The commands that replay the examples. There are none for a solver that does not repeat. */
  readonly replays: Readonly<Record<keyof AuditTally["examples"], readonly string[]>>;
  /** Luck-adjusted. Null where the layouts were not dealt uniformly, or there are too few games to fit. */
  readonly winRate: number | null;
  readonly interval: Interval | null;
}

/** One cause of a solver's errors. */
export interface ListedCause extends Omit<ErrorCause, "count"> {
  /** Null where a run file before version 3 has errors that it does not give the causes of. */
  readonly count: number | null;
  /** The command that replays its first game, or null if none would. */
  readonly replay: string | null;
}

/** One solver on one board: the JSON of `simulate`. Rates are fractions, and intervals are 95%. */
export interface SolverResult
  extends Deal,
    Omit<Tally, "settledAtStart" | "cpuMicros" | "audit" | "risks" | "packedGames" | "errorCauses"> {
  /** In a sweep over start squares: the first square alike to this one, whose games these are. */
  readonly playedAs?: Square;
  readonly solver: string;
  /** What tables and charts call the solver, if it was given a name, or needs one to tell it from another. */
  readonly label?: string;
  readonly revision: string;
  /** The games played, which may be 0 in an interrupted run. The rate is then 0. */
  readonly games: number;
  readonly winRate: number;
  readonly interval: Interval;
  /** In the order of their first games. */
  readonly errorCauses: readonly ListedCause[];
  readonly cpuSeconds: number;
  /** What the same games would take once the solver is compiled: the figure by which to compare speeds. */
  readonly steadyCpuSeconds: number;
  /** Of the whole run, which all its solvers and boards share. */
  readonly wallSeconds: number;
  /**
   * Whether it survived its guesses far more often than their true risks allow, and so must know the layouts. Null where
   * the true risks are not known: on no-guess layouts and those from files, and in run files before version 3.
   */
  readonly impossibleLuck: boolean | null;
  /** Set where it was so lucky that only more games can show whether it plays fair. */
  readonly suspiciousLuck?: true;
  /** Whether it played games the same way when it was given them again. Null if it was given none twice. */
  readonly repeats: boolean | null;
  /** Set where its games were read from run files. Its CPU times are then from that run. */
  readonly stored?: Pick<StoredGames, "files" | "games" | "plannedGames">;
  readonly audit?: AuditResult;
}

/** How far a run has come. */
export interface Progress {
  /** Each board's games count apart. */
  readonly played: number;
  readonly planned: number;
  /** One for each solver. */
  readonly wins: readonly number[];
}

/** A game that only one solver of a pair won. */
export interface ExampleGame {
  readonly game: number;
  readonly winner: "a" | "b";
  /** The commands that replay it with each solver, or null for one that does not repeat, or has changed since it was stored. */
  readonly replayA: string | null;
  readonly replayB: string | null;
}

/** The baseline, A, against another solver, B, on the same layouts. An error counts as not won. */
export interface PairResult extends PairedCounts, PairedDifference {
  readonly a: string;
  readonly b: string;
  readonly board: Board;
  readonly examples: readonly ExampleGame[];
  /** In an audit, the same figures with the luck taken out. Null where the layouts were not dealt uniformly, or too few games had a lone winner. */
  readonly adjusted?: PairedDifference | null;
}

/**
 * - `complete`: every game that was asked for was played.
 * - `significant`: the sequential test decided first.
 * - `interrupted`: Ctrl-C, or run files that lack some of the games.
 * - `solver-failed`: all the first games of a solver were errors, or its impossible luck ended a sequential test.
 */
export type Ending = "complete" | "significant" | "interrupted" | "solver-failed";

/** The deals and the solvers of its spec are in its results. */
export interface RunResult extends RunOrigin, Omit<RunSpec, "deals" | "solvers"> {
  /** Board by board, and within a board in the order of the solvers. */
  readonly results: readonly SolverResult[];
  /** Board by board, the baseline against each other solver. A sweep has them too. */
  readonly pairs: readonly PairResult[];
  /** The games asked for on each board, in all shards together. */
  readonly plannedGames: number;
  readonly ending: Ending;
  readonly wallSeconds: number;
  /** Set where the result is that of one shard, as it was played. */
  readonly shard?: Shard;
  /** The shards that the run files lack, in whole or in part. */
  readonly missingShards: readonly Shard[];
}
