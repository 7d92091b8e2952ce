import type { Endgame } from "@sweeplab/inference";
import type { SolverOptions } from "../options.js";
import type { Candidate } from "./lookahead/shortlist.js";

/** How many of the safest guesses are tried after the first. For the same work, more do no better than more first moves. */
const BREADTH = 2;

/** The candidate after which a narrowed search won most. Perfect play wins at least as many layouts. */
export interface Narrowed {
  readonly square: number;
  readonly wins: number;
  /** How many candidates were searched to the end. */
  readonly searched: number;
}

/** Searches the candidates, best first, while the work lasts. Null past the limits, or if no two could be compared. */
export function searchNarrowly(
  endgame: Endgame,
  candidates: readonly Candidate[],
  { narrow, work }: SolverOptions,
): Narrowed | null {
  const search =
    candidates.length < 2 ? null : endgame.searchBoard({ layouts: narrow, work, breadth: BREADTH });
  if (search === null) return null;
  let best = { square: -1, wins: 0 };
  let searched = 0;
  for (const { square } of candidates) {
    const wins = search.winsAfter(square, best.wins);
    if (wins === null) break;
    if (wins > best.wins) best = { square, wins };
    searched++;
    // A search that cannot finish is all waste, and the next costs about half as much as the mean so far, or more.
    if (2 * search.workLeft * searched < work - search.workLeft) break;
  }
  return searched < 2 ? null : { ...best, searched };
}
