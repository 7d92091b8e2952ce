import { type Position, viewOfPosition } from "@sweeplab/core";
import { Reasoner } from "./reasoner.js";

/** The graph nodes that a position may take when play's budget is too small: a few seconds, and under 1 GB. */
const PATIENT_BUDGET = 2 ** 21;

/** A reasoner for boards up to this size is kept for the next position, since making one costs more than a count. */
const MOST_SQUARES_KEPT = 10_000;

/** A count of more clues than this would seldom fit play's budget, so a patient one does not try that first. */
const MOST_CLUES_IN_PLAY = 2 ** 16;

let kept: Reasoner | null = null;

/** A reasoner that has proved all that it can of a position. The next call may use it again. */
export function settlePosition(position: Position, isPatient = true): Reasoner {
  const reasoner = kept?.fits(position) ? kept : new Reasoner(position);
  if (position.squares.length <= MOST_SQUARES_KEPT) kept = reasoner;
  reasoner.forget();
  reasoner.update(viewOfPosition(position));
  reasoner.deduce();
  if (!isPatient || reasoner.deducer.dropFinishedClues() <= MOST_CLUES_IN_PLAY) {
    reasoner.settle();
    const { verdict, cluesConflict, uncountedGroups } = reasoner.counter;
    // A total that is plainly wrong is counted on as well, to tell which totals would fit.
    const isPartial = verdict === "estimate" || (!cluesConflict && uncountedGroups.length > 0);
    if (!isPartial || !isPatient) return reasoner;
  }
  const patient = new Reasoner(reasoner, PATIENT_BUDGET);
  patient.settle();
  return patient;
}
