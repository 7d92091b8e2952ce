// Why a move was made, in words.
import { chanceText } from "@sweeplab/core";
import { type Counter, type Knowledge, NO_CLUE } from "@sweeplab/inference";
import type { Guess } from "./guess/guesser.js";
import type { Candidate } from "./guess/lookahead/shortlist.js";

/** A smaller sunk risk seldom decides a guess, so the reason leaves it out. */
const NOTABLE_THREAT = 0.02;

export function whySafe(knowledge: Knowledge, clue: number, otherClue: number): string {
  if (clue === NO_CLUE) return "no layout that fits the clues and the mine total has a mine here";
  const name = (square: number): string => `the ${knowledge.shown[square]} at ${knowledge.nameOf(square)}`;
  if (otherClue === NO_CLUE) return `${name(clue)} has all its mines`;
  return `${name(clue)} gets all its mines from the squares that it shares with ${name(otherClue)}`;
}

function whyBestOutlook(candidates: readonly Candidate[]): string {
  const [{ outlook, asMember, asWall }] = candidates;
  let reason =
    candidates.length > 1 ? `the best outlook of ${candidates.length} guesses` : "the one good guess";
  if (outlook)
    reason += `: if safe, ${chanceText(Math.max(0, 1 - outlook.clearsNone))} likely to prove another square`;
  if (asMember + asWall > NOTABLE_THREAT) reason += ", and it heads off a possible 50/50";
  return reason;
}

export function whyGuess(guess: Guess, counter: Counter): string {
  switch (guess.stage) {
    case "safest":
      return counter.verdict === "exact"
        ? "nothing is proved safe, and no square is safer"
        : "the safest square by an estimate: the position is too large to count exactly";
    case "fifty":
      return "safe, or in a 50/50 that no later clue can settle, so waiting gains nothing";
    case "endgame": {
      const { layouts, moves } = guess.solution;
      return `the best play found by search: it wins ${moves[0].wins} of the ${layouts} layouts left`;
    }
    case "narrowed": {
      const wins = `it wins at least ${guess.wins} of the ${Math.round(counter.total.layouts)} layouts left`;
      return `the best of ${guess.searched} guesses in a narrowed search: ${wins}`;
    }
    case "lookahead":
      return whyBestOutlook(guess.candidates);
  }
}
