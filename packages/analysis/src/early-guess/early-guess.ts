// Whether a guess that is made while a safe square exists gives up any chance to win. If it gives up none, then its risk
// could not have been avoided, and waiting could have gained nothing.
//
// On a board of any size, a guess in a 50/50 is judged by the squares around it: see strategy-stealing.ts. In an endgame,
// a search for perfect play settles the rest. Both are proofs, so a guess that costs anything is never excused.
import type { EndgameLimits, Reasoner } from "@sweeplab/inference";
import { informativeSquares } from "../advice.js";
import { fiftyFiftiesIfMine } from "./fifty-fifties.js";
import { canStealStrategy } from "./strategy-stealing.js";

/**
 * A weak solver guesses early all the time, so most searches must be small. On Beginner, ten times as many layouts
 * excused only one more guess of `single` in 40,000, and nearly doubled the time of an audit of `random`.
 */
const QUICK_SEARCH: EndgameLimits = { layouts: 200, work: 2_000_000 };
/** A guess in a 50/50 is rare and is often right, so it gets a search of up to some tens of milliseconds. */
const LONG_SEARCH: EndgameLimits = { layouts: 5000, work: 10_000_000 };

/** Whether a search within some limits shows that perfect play can begin with a square. */
function isPerfectPlay(reasoner: Reasoner, guess: number, limits: EndgameLimits): boolean {
  const { verdict, total } = reasoner.counter;
  if (verdict !== "exact" || Math.round(total.layouts) > limits.layouts) return false;
  const search = reasoner.endgame.searchBoard(limits, informativeSquares(reasoner));
  const best = search?.bestMoves(1)?.[0];
  return best !== undefined && search?.winsAfter(guess, best.wins - 1) === best.wins;
}

/** The reasoner must have proved all that it can, and the guess must be undecided. */
export function gainsNothingByWaiting(reasoner: Reasoner, guess: number): boolean {
  const fiftyFifties = fiftyFiftiesIfMine(reasoner, guess);
  if (fiftyFifties.some((fiftyFifty) => canStealStrategy(reasoner, guess, fiftyFifty))) return true;
  return isPerfectPlay(reasoner, guess, fiftyFifties.length > 0 ? LONG_SEARCH : QUICK_SEARCH);
}
