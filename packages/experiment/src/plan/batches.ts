// A batch is a range of one deal's games, played, sent and stored as a whole. This says where each one ends and the
// next begins. Run files and shards rely on that, so a change needs a new version of the run file.
import { BUILT_IN, SOLVER_NAMES } from "@sweeplab/solver";
import type { GameRange, RunSpec, Shard } from "./spec.js";

export const MAX_BATCH_GAMES: number = 2 ** 14;

/** Enough that a batch's line in a run file costs about a tenth of a byte a game. */
const MIN_FULL_BATCH = 2 ** 9;

/** Past this many squares in a batch, about ten seconds of `exact`, a crash would lose too much. */
const MAX_BATCH_SQUARES = 2 ** 24;

/** In squares played by `exact`: about a third of a second, beside which a queue's cost is small. */
const WORK_PER_BATCH = 2 ** 21;

/** Stands for the cost that a user's solver does not state. */
const OTHER_COST = 32;

/** Batches double in size after this many, so that none is more than a quarter of the games before it. */
const BATCHES_PER_SIZE = 4;

export const WHOLE_RUN: Shard = { part: 1, of: 1 };

/** A run file has only a solver's name to go by, and there a preset counts only as it is spelled in the list. */
function costOf(name: string): number {
  const preset = SOLVER_NAMES.find((known) => known === name.split(":")[0]);
  return preset ? BUILT_IN[preset].cost : OTHER_COST;
}

function powerOfTwoBelow(value: number): number {
  let power = 1;
  while (power * 2 <= value) power *= 2;
  return power;
}

/**
 * Numbers the batches of each deal. They start at one game and grow, so that a short run can still be
 * sharded, stopped early or interrupted, while a long one spends nothing on bookkeeping.
 */
export class BatchPlan {
  private readonly deals: number;
  private readonly fullSize: number;
  /** The first game of each growing batch, and last that of the first batch of full size. */
  private readonly starts: number[] = [0];

  constructor({ deals, solvers }: RunSpec) {
    // All deals share their boundaries, so the largest board sets them.
    const squares = deals.reduce((most, { board }) => Math.max(most, board.width * board.height), 0);
    const cost = solvers.reduce((sum, { name }) => sum + costOf(name), 0);
    const wanted = Math.max(WORK_PER_BATCH / (squares * cost), MIN_FULL_BATCH);
    this.deals = deals.length;
    this.fullSize = powerOfTwoBelow(Math.min(wanted, MAX_BATCH_GAMES, MAX_BATCH_SQUARES / squares));
    for (let first = 0; first < this.fullSize * BATCHES_PER_SIZE; ) {
      first += powerOfTwoBelow(first / BATCHES_PER_SIZE);
      this.starts.push(first);
    }
  }

  firstGame(batch: number): number {
    const last = this.starts.length - 1;
    return batch <= last ? this.starts[batch] : this.starts[last] + (batch - last) * this.fullSize;
  }

  batchOf(game: number): number {
    const last = this.starts.length - 1;
    if (game >= this.starts[last]) return last + Math.floor((game - this.starts[last]) / this.fullSize);
    return this.starts.findLastIndex((first) => first <= game);
  }

  /** Whether a range runs to the end of its batch, and was not cut short by the number of games. */
  endsBatch({ first, count }: GameRange): boolean {
    return first + count === this.firstGame(this.batchOf(first) + 1);
  }

  /** A shard's batches. The deals take turns, so that a sweep stopped early has games on every board. */
  *ranges(games: number, shard: Shard = WHOLE_RUN): Generator<GameRange> {
    for (let batch = 0; this.firstGame(batch) < games; batch++) {
      const first = this.firstGame(batch);
      const count = Math.min(this.firstGame(batch + 1), games) - first;
      for (let deal = 0; deal < this.deals; deal++) {
        if ((batch + deal) % shard.of === shard.part - 1) yield { deal, first, count };
      }
    }
  }

  /** How many games `ranges` holds, without listing a long run's millions of batches. */
  gamesIn(games: number, shard: Shard = WHOLE_RUN): number {
    const growing = Math.min(games, this.starts[this.starts.length - 1]);
    const round = this.fullSize * shard.of;
    const rounds = Math.floor((games - growing) / round);
    let total = rounds * this.fullSize * this.deals;
    for (const { count } of this.ranges(games - rounds * round, shard)) total += count;
    return total;
  }
}
