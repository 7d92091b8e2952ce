// Finds clues that cannot all be met, whatever the mine total. The work follows the proof's size, not the board's.
import type { Position } from "@sweeplab/core";
import { type Counter, OPEN, sizeOf } from "@sweeplab/inference";
import { pruneByTables } from "./by-tables.js";
import { ClueTrials } from "./by-trials.js";
import { type Supposition, Suspects } from "./suspects.js";

const FIRST_SUSPECTS = 32;
const GROWTH = 4;

/** Trials find the nearest proof, but take time by the square of its length. Past this many suspects, tables go first. */
const MOST_FOR_TRIALS = 128;

/** Widens the circle of suspects until they conflict, and then leaves out every one that can be spared. */
function conflictAmong(position: Position, suspects: Suspects, supposition?: Supposition): number[] | null {
  for (let wanted = FIRST_SUSPECTS; ; wanted *= GROWTH) {
    const clues = suspects.nearest(wanted);
    if (clues.length === 0) return null;
    const trials = new ClueTrials(position, clues, supposition);
    if (trials.conflict(clues)) {
      const needed =
        (clues.length > MOST_FOR_TRIALS && pruneByTables(position, clues, supposition)) || trials.prune();
      return needed?.sort((a, b) => a - b) ?? null;
    }
    if (clues.length < wanted) return null;
  }
}

/** Clues that rule a supposition out, none of which could be left out. Null if there are none, or they are too many to count. */
export function findProof(position: Position, supposition: Supposition): number[] | null {
  return conflictAmong(position, new Suspects(position, supposition.square, true), supposition);
}

/** The clue at which deduction broke down, or else one of the component at which the count did. */
function brokenClue({ knowledge, frontier }: Counter): number {
  const { state, need, undecided } = knowledge;
  if (!knowledge.contradicted) return frontier.clues[frontier.clueCount - 1];
  return state.findIndex((is, at) => is === OPEN && (need[at] < 0 || need[at] > sizeOf(undecided[at])));
}

/** The same for a position whose count found that its clues conflict. */
export function findConflict(position: Position, counter: Counter): number[] | null {
  const { knowledge } = counter;
  const clue = brokenClue(counter);
  const centre = knowledge.rowOf(clue) * position.width + knowledge.colOf(clue);
  // Here the slip may lie beyond a plain mine, so the search goes past those if it must.
  return (
    conflictAmong(position, new Suspects(position, centre, true)) ??
    conflictAmong(position, new Suspects(position, centre, false))
  );
}
