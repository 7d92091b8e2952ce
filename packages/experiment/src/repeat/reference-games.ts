// A queue's worker has its own copy of a user's solver, which may have other imports than the run's, or may have been
// loaded before they were edited. So the run plays a few games with its own copy, and a worker must play them alike.

import type { SolverSpec } from "@sweeplab/arena/players";
import type { Deal } from "@sweeplab/core";
import type { Executor } from "../executors/executor.js";
import { ThreadPool } from "../executors/pool.js";
import type { RunSpec } from "../plan/spec.js";
import { isAlike, type SignedBatch } from "../tally/signature-log.js";
import { LEAST_GAMES } from "./check-repeats.js";
import { signAgain } from "./play-again.js";

/** The games grow by this factor, up to that many, for as long as they are quick. Every worker has to play them. */
const GROWTH = 4;
const MOST_GAMES = 256;
const QUICK_MS = 250;

/** The first games of a deal, as one solver plays them. */
export interface ReferenceGames {
  readonly deal: Deal;
  readonly count: number;
  readonly signature: string;
}

/** By the revision of a solver. */
export type References = Readonly<Record<string, ReferenceGames>>;

function play(executor: Executor, solver: SolverSpec, deal: Deal, count: number): Promise<SignedBatch> {
  const spec = { kind: "simulate", deals: [deal], solvers: [solver] } as const;
  return signAgain({ spec, executor, solvers: [0] }, { deal: 0, first: 0, count });
}

async function referenceOf(
  executor: Executor,
  solver: SolverSpec,
  deal: Deal,
): Promise<ReferenceGames | null> {
  for (let count = LEAST_GAMES; ; count = Math.min(count * GROWTH, MOST_GAMES)) {
    const before = await play(executor, solver, deal, count);
    const [signature] = before.signatures;
    // The second try is timed, since the first may have had to start the solver.
    const began = performance.now();
    if (signature === null || !isAlike(before, await play(executor, solver, deal, count), 0)) return null;
    if (count >= MOST_GAMES || performance.now() - began > QUICK_MS) return { deal, count, signature };
  }
}

/** An agent states its own revision, and is not started beside a worker's, with which it might share a GPU. */
export function needsReference({ kind }: SolverSpec): boolean {
  return kind === "module" || kind === "exec";
}

/** Plays on a thread of its own. A solver has none if it does not repeat its games, or cannot play on this machine. */
export async function referenceGames({ deals, solvers }: RunSpec<SolverSpec>): Promise<References> {
  // A sweep's first boards are often too easy to tell solvers apart, and its last too hard.
  const deal = deals[Math.floor(deals.length / 2)];
  const pool = new ThreadPool(1);
  const references: Record<string, ReferenceGames> = {};
  for (const solver of solvers.filter(needsReference)) {
    const reference = await referenceOf(pool, solver, deal).catch(() => null);
    if (reference) references[solver.revision] = reference;
  }
  await pool.close();
  return references;
}

/** Whether a solver plays some reference games otherwise. Errors prove nothing, and will show in the run itself. */
export async function playsOtherwise(
  executor: Executor,
  solver: SolverSpec,
  { deal, count, signature }: ReferenceGames,
): Promise<boolean> {
  const [own] = (await play(executor, solver, deal, count)).signatures;
  return own !== null && own !== signature;
}
