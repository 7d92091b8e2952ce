// A result names games for its reader to replay. That works only if the solver plays a game the same way each time, so
// a user's solver is given the run's first games twice.

import { isAgent, isOwn } from "@sweeplab/arena/players";
import { clamp } from "@sweeplab/core";
import type { Executor } from "../executors/executor.js";
import { type Entrant, isStored } from "../pairing/entrants.js";
import type { RunPlan } from "../plan/plan.js";
import type { GameRange } from "../plan/spec.js";
import type { Ledger } from "../tally/ledger.js";
import { allAlike, isAlike, type RepeatCheck, type SignedBatch } from "../tally/signature-log.js";
import { hasErrors } from "../tally/tally.js";
import { firstRanges, gamesWithin, signAgain } from "./play-again.js";

/** Enough to catch, nine times in ten, a solver whose dice change one game in four hundred. */
const MOST_GAMES = 1024;
/** Enough to catch one that guesses at random, whose games go differently about every other time. */
export const LEAST_GAMES = 8;
/** Between those, the check takes this share of the run, or as many games as fit in a moment. */
const SHARE = 1 / 20;
const MOMENT_SECONDS = 1.5;

/** The places in the spec of the solvers that are still to be checked in a run of so many games. */
export function uncheckedSolvers({ spec, shard }: RunPlan<Entrant>, ledger: Ledger, games: number): number[] {
  const isNeeded = spec.solvers.length > 1 || spec.audit || shard.of > 1 || ledger.totals().some(hasErrors);
  return spec.solvers.flatMap((solver, at) => {
    if (isStored(solver)) return [];
    // With no game to replay and no sibling shard, spare an agent, which may learn from each game, and a short trial.
    const isSpared = !isNeeded && (isAgent(solver) || games * SHARE < 1);
    return isOwn(solver) && !isSpared && ledger.signatures.repeats[at] === null ? at : [];
  });
}

/** How many games some solvers are given twice in a run of so many. */
export function gamesToCheck(solvers: readonly number[], ledger: Ledger, games: number): number {
  const affordable = Math.max(games * SHARE, gamesWithin(MOMENT_SECONDS, solvers, ledger.totals()));
  return Math.min(clamp(affordable, LEAST_GAMES, MOST_GAMES), games);
}

/** `games` is the length of the run. */
export async function checkRepeats(
  plan: RunPlan<Entrant> & { readonly executor: Executor },
  ledger: Ledger,
  solvers: readonly number[],
  games: number,
): Promise<RepeatCheck> {
  const play = (range: GameRange): Promise<SignedBatch> => signAgain({ ...plan, solvers }, range);
  // A shard plays the first games of the whole run, though most belong to its siblings.
  const ranges = firstRanges(ledger.plan.ranges(plan.games), gamesToCheck(solvers, ledger, games));
  const before = await Promise.all(ranges.map((range) => ledger.signatures.find(range) ?? play(range)));
  const after = await Promise.all(ranges.map(play));
  const repeats = plan.spec.solvers.map((_, solver) =>
    allAlike(after.map((batch, at) => isAlike(before[at], batch, solver))),
  );
  return { repeats, batches: plan.shard.of > 1 ? after : [] };
}
