// The narrowed search: the endgame search with forward pruning, for positions that have too many layouts to search in
// full. The first move is each of the look-ahead's candidates in turn, and every later guess is one of the safest few.
// What it wins is what one real way of playing wins, so perfect play wins at least as much.
import { binomial, type Counter, type EndgameLimits, type Reasoner } from "@sweeplab/inference";
import { hasNarrowedSearch, type SolverOptions } from "../options.js";
import type { Candidate } from "./lookahead/shortlist.js";

/**
 * How many of the safest guesses are tried after the first. For the same work, more do no better than more first moves.
 */
const BREADTH = 2;

/**
 * On a small board, a position that holds this share of all the layouts comes again and again, and its guess is
 * cached. So it is worth many times the layouts and the work, and a search of every square.
 */
const COMMON_SHARE = 0.01;
const LAYOUTS_IF_COMMON = 20;
const WORK_IF_COMMON = 40;
/** The cost of a full search grows much faster than its layouts, so it is allowed only this many times more. */
const FULL_LAYOUTS_IF_COMMON = 5;

/** The candidate after which a narrowed search won most. Perfect play wins at least as many layouts. */
export interface Narrowed {
  readonly square: number;
  readonly wins: number;
  /** How many candidates were searched to the end. */
  readonly searched: number;
}

/** Whether the position is a common one, and small enough for the larger search. */
export function isCommon({ knowledge, total }: Counter, { narrow }: SolverOptions): boolean {
  return (
    total.layouts <= LAYOUTS_IF_COMMON * narrow &&
    total.layouts >= COMMON_SHARE * binomial(knowledge.width * knowledge.height, knowledge.mines)
  );
}

/** The limits of a full search. A solver that can narrow its search keeps them low, except in a common position. */
export function fullSearchLimits(counter: Counter, options: SolverOptions): EndgameLimits {
  const { endgame, work } = options;
  return hasNarrowedSearch(options) && isCommon(counter, options)
    ? { layouts: FULL_LAYOUTS_IF_COMMON * endgame, work: WORK_IF_COMMON * work }
    : { layouts: endgame, work };
}

/** Searches the candidates, best first, while the work lasts. Null past the limits, or if no two could be compared. */
export function searchNarrowly(
  { counter, endgame }: Reasoner,
  candidates: readonly Candidate[],
  options: SolverOptions,
): Narrowed | null {
  if (candidates.length < 2) return null;
  const limits = isCommon(counter, options)
    ? { layouts: LAYOUTS_IF_COMMON * options.narrow, work: WORK_IF_COMMON * options.work }
    : { layouts: options.narrow, work: options.work };
  const search = endgame.searchBoard({ ...limits, breadth: BREADTH });
  if (search === null) return null;
  let best = { square: -1, wins: 0 };
  let searched = 0;
  for (const { square } of candidates) {
    const wins = search.winsAfter(square, best.wins);
    if (wins === null) break;
    if (wins > best.wins) best = { square, wins };
    searched++;
    // A search that cannot finish is all waste, and the next costs about half as much as the mean so far, or more.
    const workDone = limits.work - search.workLeft;
    if (2 * search.workLeft * searched < workDone) break;
  }
  return searched < 2 ? null : { ...best, searched };
}
