// Which games a comparison pairs: those that all its run files hold. A shard or an interrupted run leaves gaps in them.
import { countOf, InputError, withCommas } from "@sweeplab/core";
import { BatchPlan } from "../plan/batches.js";
import type { RunSpec } from "../plan/spec.js";
import { type Entrant, heldRanges, isStored, type StoredSolver } from "./entrants.js";

export interface SharedGames {
  /** One past the index of the last. */
  readonly end: number;
  /** On all the boards together. */
  readonly count: number;
}

function sharedBelow(limit: number, spec: RunSpec<Entrant>): SharedGames {
  const shared = { end: 0, count: 0 };
  for (const { first, count } of heldRanges(new BatchPlan(spec).ranges(limit), spec.solvers)) {
    shared.end = Math.max(shared.end, first + count);
    shared.count += count;
  }
  return shared;
}

function pathOf(solvers: readonly StoredSolver[]): string {
  return [...new Set(solvers.flatMap(({ files }) => files))].join(" and ");
}

function noSharedGame(solvers: readonly StoredSolver[]): InputError {
  const empty = solvers.find(({ stored }) => stored.games === 0);
  const path = pathOf(empty ? [empty] : solvers);
  const text = empty ? `${path} holds no games yet.` : `${path} have no game in common.`;
  return new InputError("too-few-stored-games", { path }, text, "Finish each run, and give all its shards.");
}

function lacksGames(solver: StoredSolver, asked: number): InputError {
  const path = pathOf([solver]);
  const text = `${path} lacks some of the first ${countOf(asked, "game")}. It has ${withCommas(solver.stored.games)} in all.`;
  const remedy = "Leave out games to pair all that it has, or first extend its run.";
  return new InputError("too-few-stored-games", { path, asked }, text, remedy);
}

/** `limit` is the fewest games that a file's run was to have. Games that were `asked` for must all be there. */
export function sharedGames(spec: RunSpec<Entrant>, limit: number, asked: number | undefined): SharedGames {
  const stored = spec.solvers.filter(isStored);
  if (asked === undefined) {
    const shared = sharedBelow(limit, spec);
    if (shared.count === 0) throw noSharedGame(stored);
    return shared;
  }
  const count = asked * spec.deals.length;
  for (const solver of stored) {
    if (solver.stored.games < count || sharedBelow(asked, { ...spec, solvers: [solver] }).count < count)
      throw lacksGames(solver, asked);
  }
  return { end: asked, count };
}
