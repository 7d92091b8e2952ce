// An entrant is a solver in a run: one that plays, or one whose games are read from a run file.
import type { SolverSpec } from "@sweeplab/arena/players";
import type { Batch, GameRange, RunSolver, StoredGames } from "../plan/spec.js";
import type { PlayedGames } from "../tally/tally.js";

export interface StoredSolver extends RunSolver {
  readonly kind: "stored";
  readonly stored: StoredGames;
  /** What its own run called it. */
  readonly label: string;
  /** The run files, which no output may replace. */
  readonly files: readonly string[];
  /** How many games it has of a range, from the first and without a gap. */
  gamesHeldOf(range: GameRange): number;
  gamesOf(batch: Batch): PlayedGames;
  close(): void;
}

export type Entrant = SolverSpec | StoredSolver;

export function isStored(entrant: Entrant): entrant is StoredSolver {
  return entrant.kind === "stored";
}

export function isPlayer(entrant: Entrant): entrant is SolverSpec {
  return !isStored(entrant);
}

/** Some ranges, each cut down to the games that all the stored solvers have. */
export function* heldRanges(ranges: Iterable<GameRange>, entrants: readonly Entrant[]): Generator<GameRange> {
  const stored = entrants.filter(isStored);
  for (const range of ranges) {
    const count = stored.reduce((least, solver) => Math.min(least, solver.gamesHeldOf(range)), range.count);
    if (count > 0) yield { ...range, count };
  }
}

export function gamesInRanges(ranges: Iterable<GameRange>): number {
  let games = 0;
  for (const { count } of ranges) games += count;
  return games;
}
