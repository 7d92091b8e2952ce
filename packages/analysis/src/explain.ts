// Why a square is certain, and why a position is impossible, in words.
import {
  COVERED,
  chanceText,
  checkSquare,
  countOf,
  InputError,
  type Position,
  type Square,
  squareOf,
} from "@sweeplab/core";
import {
  type Counter,
  type MineTotals,
  OPEN,
  type Reasoner,
  settlePosition,
  sizeOf,
  totalsOf,
} from "@sweeplab/inference";
import { findConflict } from "@sweeplab/inference/satisfy";
import type { Pattern } from "./proof/patterns.js";
import { simplestProof } from "./proof/simplest.js";
import { listOf, nameClues, proofText } from "./proof/text.js";

export interface Explanation {
  readonly square: Square;
  readonly verdict: "safe" | "mine" | "uncertain";
  /** Clues that prove the verdict, none of which could be left out. Empty where clues alone do not. */
  readonly clues: readonly Square[];
  readonly reason: string;
  /** The pattern that the reason names. */
  readonly pattern: Pattern | null;
}

/** What the count of a position found. */
export interface Odds {
  /** If false, the probabilities are estimates. Even then, a 0 or a 1 is proved. */
  readonly exact: boolean;
  /** Each square's chance of a mine, by rows, with NaN on open squares. */
  readonly probabilities: Float64Array;
}

export function oddsOf(reasoner: Reasoner): Odds {
  return { exact: reasoner.counter.verdict === "exact", probabilities: reasoner.probabilities() };
}

/** Of some proved squares, by their indexes, the one with the simplest proof. */
export function explainEasiest(position: Position, squares: readonly number[], odds: Odds): Explanation {
  const proof = simplestProof(position, squares, odds.probabilities);
  return {
    square: squareOf(position, proof.square),
    verdict: proof.isMine ? "mine" : "safe",
    clues: proof.clues.map((clue) => squareOf(position, clue)),
    ...proofText(position, proof),
  };
}

export function explainSquare(position: Position, square: Square, odds: Odds): Explanation {
  checkSquare(position, ...square);
  const index = square[0] * position.width + square[1];
  if (position.squares[index] !== COVERED) {
    const text = `Square ${square} is already open, and shows ${position.squares[index]}.`;
    throw new InputError("square-is-open", { square }, text, "Name a covered square.");
  }
  const risk = odds.probabilities[index];
  if (risk === 0 || risk === 1) return explainEasiest(position, [index], odds);
  const reason = odds.exact
    ? `it holds a mine in ${chanceText(risk)} of the layouts that fit`
    : `its risk is estimated at ${chanceText(risk)}`;
  return { square, verdict: "uncertain", clues: [], reason, pattern: null };
}

function wrongTotal({ mines }: Position, { ranges, areExact }: MineTotals): InputError {
  const names = ranges.map(([low, high]) => (low === high ? String(low) : `${low} to ${high}`));
  const totals = listOf(names, "or");
  const cause = areExact
    ? `its clues allow a total of ${totals}`
    : `its clues rule out every total outside ${totals}, and are too entangled to tell which of those fit`;
  const text = `The position is impossible with ${countOf(mines, "mine")}: ${cause}.`;
  return new InputError("impossible-total", { mines }, text, "Check the mine count.");
}

/** A clue that is linked to a conflict: the one that deduction broke, or else one of the component that was counted last. */
function clueNearConflict({ knowledge, frontier }: Counter): number {
  const { state, need, undecided } = knowledge;
  const clue = knowledge.contradicted
    ? state.findIndex((is, at) => is === OPEN && (need[at] < 0 || need[at] > sizeOf(undecided[at])))
    : frontier.clues[frontier.clueCount - 1];
  return knowledge.rowOf(clue) * knowledge.width + knowledge.colOf(clue);
}

function wrongClues(position: Position, clues: readonly number[]): InputError {
  const names = nameClues(position, clues) || "its clues";
  const cause = clues.length === 1 ? `${names} has too few covered neighbours` : `${names} conflict`;
  const remedy =
    clues.length > 0 ? "Check those squares" : "They are too entangled to tell which: check them";
  const data = { clues: clues.map((clue) => squareOf(position, clue)) };
  const text = `The position is impossible: ${cause}.`;
  return new InputError("clues-conflict", data, text, `${remedy} for a mistake.`);
}

/**
 * As `settlePosition`, but a position that is found impossible is refused with an `InputError` that names the cause.
 * One that cannot be counted may be neither refused nor proved possible.
 */
export function settlePossible(
  position: Position,
  isPatient: boolean,
): { reasoner: Reasoner; provedPossible: boolean } {
  const reasoner = settlePosition(position, isPatient);
  const { counter } = reasoner;
  if (counter.verdict === "exact") return { reasoner, provedPossible: true };
  if (counter.cluesConflict)
    throw wrongClues(position, findConflict(position, clueNearConflict(counter)) ?? []);
  const totals = totalsOf(counter);
  if (totals.ranges.length === 0) throw wrongClues(position, []);
  if (!totals.ranges.some(([low, high]) => low <= position.mines && position.mines <= high))
    throw wrongTotal(position, totals);
  return { reasoner, provedPossible: totals.areExact };
}

/** One square's explanation, from a count that may take only as long as one does during play. */
export function explainAt(position: Position, square: Square): Explanation {
  return explainSquare(position, square, oddsOf(settlePossible(position, false).reasoner));
}
