import { type Position, viewOfPosition } from "@sweeplab/core";
import { Reasoner } from "./reasoner.js";

/** The graph nodes that a position may take when play's budget is too small: a few seconds, and under 1 GB. */
const PATIENT_BUDGET = 2 ** 21;

/** A reasoner for boards up to this size is kept for the next position, since making one costs more than a count. */
const MOST_SQUARES_KEPT = 10_000;

let kept: Reasoner | null = null;

/** A reasoner that has proved all that it can of a position. The next call may use it again. */
export function settlePosition(position: Position, isPatient = true): Reasoner {
  const reasoner = kept?.fits(position) ? kept : new Reasoner(position);
  if (position.squares.length <= MOST_SQUARES_KEPT) kept = reasoner;
  reasoner.forget();
  reasoner.update(viewOfPosition(position));
  reasoner.settle();
  if (reasoner.counter.verdict !== "estimate" || !isPatient) return reasoner;
  const patient = new Reasoner(reasoner, PATIENT_BUDGET);
  patient.settle();
  return patient;
}
