import { setImmediate } from "node:timers/promises";
import type { Executor } from "../executors/executor.js";
import type { Batch, RunSpec } from "../plan/spec.js";
import { type BatchResult, batchResultOf, type PlayedGames } from "../tally/tally.js";
import { type Entrant, isPlayer } from "./entrants.js";
import { countParts, UnpackedBatch } from "./parts.js";

/**
 * The players' games of a batch, each with the rounded scores that a run file would keep. Only then do two solvers that
 * play a game alike have the same score in it.
 */
async function playAsStored(
  executor: Executor,
  spec: RunSpec<Entrant>,
  batch: Batch,
): Promise<PlayedGames[]> {
  const solvers = spec.solvers.filter(isPlayer);
  // With nothing to play, a run must still let signals in.
  if (solvers.length === 0) return setImmediate([]);
  const { tallies, logs } = await executor.play({ ...spec, solvers }, { ...batch, packGames: true });
  return tallies.map((tally, at) => {
    const part = new UnpackedBatch(batch, tally, Boolean(batch.audit)).partIn(batch);
    const { log, scores } = countParts([part], { ...batch, packGames: false });
    return { tally, log: logs?.[at] ?? log, scores };
  });
}

/** Plays a batch with the solvers that play, and pairs them with those whose games are stored. */
export async function playBatch(
  executor: Executor,
  spec: RunSpec<Entrant>,
  batch: Batch,
): Promise<BatchResult> {
  const { solvers } = spec;
  if (solvers.every(isPlayer)) return executor.play({ ...spec, solvers }, batch);
  const played = await playAsStored(executor, spec, batch);
  const games = solvers.map((solver) =>
    isPlayer(solver) ? (played.shift() as PlayedGames) : solver.gamesOf(batch),
  );
  return batchResultOf(batch, games);
}
