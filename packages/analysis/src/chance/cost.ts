// What a move cost: the chance to win with the best move, less the chance after this one.
//
// Say that the best guess wins 52% of the layouts, and the player's wins 41%. Then the player gave away 11 points, whether
// or not the square held a mine. Where the search cannot finish, both moves are played out on the same layouts, and the
// cost is the mean of the differences.
import type { Position, Square } from "@sweeplab/core";
import type { Interval } from "@sweeplab/core/intervals";
import { settlePosition } from "@sweeplab/inference";
import { DEEP, type PlayedMove } from "@sweeplab/solver";
import { adviseGuess, PATIENT_SEARCH } from "../advice.js";
import { FEWEST_GAMES, fitsWork, Rollouts } from "./rollouts.js";
import { Sample } from "./sample.js";
import { Searches } from "./search.js";

/** A guess that surely cost more than this is a mistake. */
export const MISTAKE_COST = 0.02;

/** Games are played until the intervals reach this far to each side, or the work runs out. */
const CHANCE_MARGIN = 0.025;
const COST_MARGIN = 0.01;

export interface Cost {
  /** The chance to win just before the move, with the best one. */
  readonly winChance: number;
  /** The chance that the move gave away, with its 95% interval. */
  readonly cost: number;
  readonly costInterval: Interval;
  /** True for perfect play, and false for estimates. */
  readonly exact: boolean;
}

/** Work for the search and for rollouts, each in its own units. */
export interface Work {
  readonly search: number;
  readonly rollouts: number;
}

export interface Priced {
  /** Null where the position is too large or too entangled. */
  readonly cost: Cost | null;
  /** The best guess, where the search found it and no square is safe. */
  readonly perfect: PlayedMove | null;
  readonly spent: Work;
}

/** Whether a cost is above that of a mistake, with its whole interval. */
export function isCostly({ costInterval }: { readonly costInterval: Interval | null }): boolean {
  return costInterval !== null && costInterval[0] > MISTAKE_COST;
}

/** Whether a cost looks like that of a mistake, but its interval leaves a doubt. */
export function isTooCloseToCall({ cost, costInterval }: Pick<Cost, "cost" | "costInterval">): boolean {
  return cost > MISTAKE_COST && !isCostly({ costInterval });
}

function searched(
  position: Position,
  move: readonly Square[] | null,
  searches: Searches,
): Omit<Priced, "spent"> | null {
  const reasoner = settlePosition(position, false);
  const isAllProved = reasoner.knowledge.undecidedCount === 0;
  const solution = isAllProved ? null : searches.solve(reasoner);
  if (solution === null && !isAllProved) return null;
  const [layouts, most] = solution ? [solution.layouts, solution.moves[0].wins] : [1, 1];
  const advice =
    solution && reasoner.deducer.safeCount === 0 ? adviseGuess(reasoner, DEEP, solution).best : null;
  const wins = move === null ? most : searches.winsAfter(reasoner, move);
  if (wins === null) return null;
  const cost = (most - wins) / layouts;
  return {
    cost: { winChance: most / layouts, cost, costInterval: [cost, cost], exact: true },
    perfect: advice && { row: advice.row, col: advice.col, risk: advice.risk, reason: advice.reason },
  };
}

function playedOut(
  rollouts: Rollouts,
  move: readonly Square[] | null,
  best: Square | null,
  reserve: number,
): Cost | null {
  const own = best ? [best] : rollouts.ownMove();
  const isOwn = move === null || String(move) === String(own);
  const chances = new Sample(0, 1);
  const costs = new Sample(-1, 1);
  const playUntil = (chanceMargin: number, costMargin: number): void => {
    while (rollouts.hasWorkLeft && (chances.margin > chanceMargin || (!isOwn && costs.margin > costMargin))) {
      const ofBest = rollouts.play(chances.count, own);
      const ofMove = isOwn ? ofBest : rollouts.play(chances.count, move);
      if (ofBest === null || ofMove === null) return;
      chances.add(ofBest);
      costs.add(ofBest - ofMove);
    }
  };
  playUntil(CHANCE_MARGIN, COST_MARGIN);
  if (chances.count < FEWEST_GAMES) return null;
  // There is only one more look, since every look is a chance to err. It aims at half the margin that would just decide.
  if (reserve > 0 && isTooCloseToCall({ cost: costs.mean, costInterval: costs.interval })) {
    rollouts.budget = rollouts.work + reserve;
    playUntil(CHANCE_MARGIN, (costs.mean - MISTAKE_COST) / 2);
  }
  // A move that does better than the solver's is itself the best that is known.
  const [low, high] = isOwn ? [0, 0] : costs.interval;
  return {
    winChance: chances.mean - Math.min(costs.mean, 0),
    cost: Math.max(costs.mean, 0),
    costInterval: [Math.max(low, 0), Math.max(high, 0)],
    exact: false,
  };
}

/**
 * What it costs to open all the squares of `move` at once, as a chord does. With null, this gives the chance to win alone.
 * Rollouts compare it with the guess `best`, or else with what `lookahead` does. They get `reserve` more work if the
 * verdict is then too close to call.
 */
export function priceMove(
  position: Position,
  move: readonly Square[] | null,
  best: Square | null,
  work: Work,
  reserve = 0,
): Priced {
  if (!fitsWork(position, work.rollouts))
    return { cost: null, perfect: null, spent: { search: 0, rollouts: 0 } };
  const searches = new Searches({ ...PATIENT_SEARCH, work: work.search });
  const found = searched(position, move, searches);
  const search = Math.min(work.search, work.search - searches.workLeft);
  if (found) return { ...found, spent: { search, rollouts: 0 } };
  const reasoner = settlePosition(position, false);
  const rollouts =
    reasoner.counter.verdict === "exact" ? new Rollouts(position, reasoner, work.rollouts) : null;
  const cost = rollouts && playedOut(rollouts, move, best, reserve);
  return { cost, perfect: null, spent: { search, rollouts: rollouts?.work ?? 0 } };
}
