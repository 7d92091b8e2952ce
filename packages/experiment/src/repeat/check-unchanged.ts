// A run file may be resumed only by the solver that wrote it. Its revision covers only some of its files, so a user's
// solver also has to play stored games again, and arrive at their signatures.

import { isOwn } from "@sweeplab/arena/players";
import { boardName, countOf, InputError, type Notice, notice } from "@sweeplab/core";
import type { Executor } from "../executors/executor.js";
import { type Entrant, isPlayer, isStored } from "../pairing/entrants.js";
import type { RunPlan } from "../plan/plan.js";
import type { GameRange, RunSpec } from "../plan/spec.js";
import type { Ledger } from "../tally/ledger.js";
import { allAlike, isAlike, type RepeatCheck, type SignedBatch } from "../tally/signature-log.js";
import { playedIn, type Tally } from "../tally/tally.js";
import { LEAST_GAMES } from "./check-repeats.js";
import { firstRanges, gamesWithin, playAgain, type Replayers, signAgain } from "./play-again.js";

/**
 * All the stored games are played again if they take no longer than this. Of a longer run, a share is: a change that
 * shows in none of a tenth of the games is unlikely to alter more than a few dozen of them all.
 */
const WHOLE_SECONDS = 60;
const SHARE = 1 / 10;

export interface Resumption extends RunPlan<Entrant> {
  readonly executor: Executor;
  /** The run file, and the batches that it holds. */
  readonly path: string;
  readonly stored: Ledger;
  /** The user's word that a solver which does not repeat its games is the one that wrote the file. */
  readonly sameSolver?: boolean;
  readonly onNote?: (told: Notice) => void;
}

function gamesText({ deals }: RunSpec, { deal, first, count }: GameRange): string {
  const games = count === 1 ? `game ${first}` : `games ${first} to ${first + count - 1}`;
  return deals.length > 1 ? `${games} of ${boardName(deals[deal].board)}` : games;
}

function refusal({ path, spec, sameSolver }: Resumption, solver: number, finding: string): InputError {
  const { name } = spec.solvers[solver];
  const data = { path, name, wasVouchedFor: Boolean(sameSolver) };
  const text = `${path} cannot be resumed, and was left untouched: ${name} ${finding}.`;
  return new InputError("solver-changed", data, text, "Name a new file.");
}

/** How a solver first parts from the stored batches, in words, or null if it never does. */
async function firstDifference(
  spec: RunSpec,
  solver: number,
  batches: readonly SignedBatch[],
  replays: readonly Promise<(Tally | undefined)[]>[],
): Promise<string | null> {
  for (const [at, batch] of batches.entries()) {
    const { signature, errorCauses } = (await replays[at])[solver] as Tally;
    const stored = batch.signatures[solver];
    if (stored === null || stored === signature) continue;
    if (errorCauses.length === 0) return `does not play ${gamesText(spec, batch)} as the file has it`;
    const [{ game, cause }] = errorCauses;
    return `once finished game ${game}, and makes an error of it this time (${cause})`;
  }
  return null;
}

async function repeatsNow(replayers: Replayers, batches: readonly GameRange[]): Promise<boolean> {
  const findings = batches.map(async (batch) => {
    const before = await signAgain(replayers, batch);
    return isAlike(before, await signAgain(replayers, batch), replayers.solvers[0]);
  });
  return allAlike(await Promise.all(findings)) !== false;
}

/** Refuses to go on with a comparison whose run files have been replaced by others of the same solvers. */
function checkSameSources({ spec, stored, path }: Resumption): void {
  for (const [at, solver] of spec.solvers.entries()) {
    if (!isStored(solver)) continue;
    const differing = stored.signatures.batches.find(({ signatures, ...range }) => {
      if (signatures[at] === null) return false;
      return (
        solver.gamesHeldOf(range) < range.count || solver.gamesOf(range).tally.signature !== signatures[at]
      );
    });
    if (differing === undefined) continue;
    const text = `${path} holds another run: it does not have ${gamesText(spec, differing)} of ${solver.name} as ${solver.files[0]} does. It was left untouched.`;
    throw new InputError("another-run", { path }, text, "Name a new file.");
  }
}

/**
 * Throws an `InputError` unless the users' solvers of a run play as its file says that they did. Its result marks any
 * that turn out not to repeat their games, though the file says that they do.
 */
export async function checkUnchanged(run: Resumption): Promise<RepeatCheck> {
  const { spec, stored, sameSolver, path } = run;
  const { repeats, batches } = stored.signatures;
  checkSameSources(run);
  const own = spec.solvers.flatMap((solver, at) => (isPlayer(solver) && isOwn(solver) ? at : []));
  const random = own.find((solver) => repeats[solver] === false);
  if (random !== undefined && !sameSolver)
    throw refusal(run, random, "does not repeat its games, so a change to it would not show");
  // The user's word does not stand in for a solver that is known to repeat, since that one can be checked.
  const solvers = own.filter((solver) => !sameSolver || repeats[solver]);
  const findings: (false | null)[] = spec.solvers.map(() => null);
  if (solvers.length === 0 || batches.length === 0) return { repeats: findings, batches: [] };

  const totals = stored.totals();
  const wanted = Math.max(LEAST_GAMES, playedIn(totals) * SHARE, gamesWithin(WHOLE_SECONDS, solvers, totals));
  const sample = firstRanges(batches, wanted);
  const games = sample.reduce((sum, { count }) => sum + count, 0);
  const text = `Playing ${games < playedIn(totals) ? "the first " : ""}${countOf(games, "game")} of ${path} again, to check that the solver is the same.`;
  run.onNote?.(notice("checking-solver", { path, games }, text));
  const replays = sample.map((batch) => playAgain({ ...run, solvers }, batch));
  // A refusal does not wait for the later batches, which may then fail unheard.
  void Promise.allSettled(replays);
  for (const solver of solvers) {
    const difference = await firstDifference(spec, solver, sample, replays);
    if (difference === null) continue;
    // A solver that seldom throws its dice may have passed for one that repeats.
    if (!sameSolver || (await repeatsNow({ ...run, solvers: [solver] }, sample)))
      throw refusal(run, solver, difference);
    findings[solver] = false;
  }
  return { repeats: findings, batches: [] };
}
