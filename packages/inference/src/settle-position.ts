import { type AnyPosition, hasTotal, usualDensity, viewOfPosition } from "@sweeplab/core";
import { Knowledge } from "./deduce/knowledge.js";
import { Reasoner } from "./reasoner.js";

/** The edges that a position may take when play's budget is too small: a few seconds, and under 1 GB. */
const PATIENT_BUDGET = 2 ** 24;

/** A reasoner for boards up to this size is kept for the next position, since making one costs several counts. */
const MOST_SQUARES_KEPT = 10_000;

/** A count of more clues than this would seldom fit play's budget, so a patient one does not try that first. */
const MOST_CLUES_IN_PLAY = 2 ** 16;

/** The reasoner that the last call lent out. The loan ends when a later call takes it back. */
interface Loan {
  readonly reasoner: Reasoner;
  hasEnded: boolean;
}

let lastLoan: Loan | null = null;

/** A reasoner, or its knowledge, that throws once the loan has ended, where it would answer for another position. */
function onLoan<T extends object>(target: T, loan: Loan): T {
  return new Proxy(target, {
    get(_, key) {
      if (loan.hasEnded)
        throw new Error("This reasoner was read after a later position had been settled with it.");
      const value = Reflect.get(target, key);
      if (value instanceof Knowledge) return onLoan(value, loan);
      // A method runs on the real object, so its own loops pay nothing for this check.
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/**
 * Whether a larger budget could tell more. A total that is plainly wrong is counted on too, to tell which would fit.
 */
function isPartial({ counter }: Reasoner): boolean {
  return counter.verdict === "estimate" || (!counter.cluesConflict && counter.uncountedGroups.length > 0);
}

function hasTooManyClues({ deducer, knowledge }: Reasoner): boolean {
  const squares = knowledge.width * knowledge.height;
  return squares > MOST_CLUES_IN_PLAY && deducer.listUnfinished(new Int32Array(squares)) > MOST_CLUES_IN_PLAY;
}

/** Settles a position with a reasoner, and returns that one or else a patient one that shares its knowledge. */
function settleWith(
  reasoner: Reasoner,
  position: AnyPosition,
  isPatient: boolean,
  density: number,
): Reasoner {
  reasoner.forget();
  reasoner.update(viewOfPosition({ ...position, mines: position.mines ?? Number.NaN }));
  reasoner.knowledge.density = hasTotal(position) ? null : density;
  reasoner.deduce();
  if (!isPatient || !hasTooManyClues(reasoner)) {
    reasoner.settle();
    if (!isPatient || !isPartial(reasoner)) return reasoner;
  }
  const patient = new Reasoner(reasoner, PATIENT_BUDGET);
  patient.settle();
  return patient;
}

/**
 * A reasoner that has proved all that it can of a position. The next call may take it back, and from then on any use of
 * it or of its knowledge throws. So read all that you need before you settle another position, and keep none of its
 * other parts, such as its counter, which are not checked.
 *
 * A position with no mine total is counted at `density`. Its reasoner has risks, but no number of layouts, and so
 * neither what-ifs nor an endgame.
 */
export function settlePosition(
  position: AnyPosition,
  isPatient = true,
  density: number = usualDensity(position),
): Reasoner {
  if (position.squares.length > MOST_SQUARES_KEPT)
    return settleWith(new Reasoner(position), position, isPatient, density);
  const reused = lastLoan?.reasoner.fits(position) ? lastLoan : null;
  if (reused !== null) reused.hasEnded = true;
  lastLoan = { reasoner: reused?.reasoner ?? new Reasoner(position), hasEnded: false };
  return onLoan(settleWith(lastLoan.reasoner, position, isPatient, density), lastLoan);
}
