// Why a square is certain, and why a position is impossible, in words.
import {
  COVERED,
  chanceText,
  checkSquare,
  countOf,
  InputError,
  type Position,
  type Square,
} from "@sweeplab/core";
import { type Reasoner, settlePosition, type Totals, totalsOf } from "@sweeplab/inference";
import { findConflict, findProof } from "./conflict/find.js";

export interface Explanation {
  readonly square: Square;
  readonly verdict: "safe" | "mine" | "uncertain";
  /** Clues that prove the verdict, none of which could be left out. Empty where clues alone do not. */
  readonly clues: readonly Square[];
  readonly reason: string;
}

const MOST_NAMED = 12;

function listOf(items: readonly string[], conjunction: string): string {
  const named =
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]
      : items;
  return named.length < 2
    ? named.join("")
    : `${named.slice(0, -1).join(", ")} ${conjunction} ${named.at(-1)}`;
}

function nameClues({ squares, width }: Position, clues: readonly Square[]): string {
  return listOf(
    clues.map(([row, col]) => `the ${squares[row * width + col]} at ${row},${col}`),
    "and",
  );
}

/** The reasoner must have settled the position. */
export function explainSquare(position: Position, square: Square, reasoner: Reasoner): Explanation {
  checkSquare(position, ...square);
  const index = square[0] * position.width + square[1];
  if (position.squares[index] !== COVERED) {
    throw new InputError(
      `Square ${square} is already open, and shows ${position.squares[index]}. Name a covered square.`,
    );
  }
  const risk = reasoner.riskAt(reasoner.knowledge.squareAt(...square));
  if (risk !== 0 && risk !== 1) {
    const reason =
      reasoner.counter.verdict === "exact"
        ? `it holds a mine in ${chanceText(risk)} of the layouts that fit`
        : `its risk is estimated at ${chanceText(risk)}`;
    return { square, verdict: "uncertain", clues: [], reason };
  }
  const verdict = risk === 0 ? "safe" : "mine";
  const clues = findProof(position, square, risk === 0);
  const otherwise = risk === 0 ? "with a mine here" : "without a mine here";
  if (clues === null) {
    return {
      square,
      verdict,
      clues: [],
      reason: `${otherwise}, no layout fits both the clues and the mine total of ${position.mines}`,
    };
  }
  const together = clues.length > 1 ? (clues.length > 2 ? " all" : " both") : "";
  return {
    square,
    verdict,
    clues,
    reason: `${otherwise}, ${nameClues(position, clues)} could not${together} be met`,
  };
}

function wrongTotal({ mines }: Position, { ranges, areExact }: Totals): InputError {
  const totals = listOf(
    ranges.map(([low, high]) => (low === high ? String(low) : `${low} to ${high}`)),
    "or",
  );
  const cause = areExact
    ? `its clues allow a total of ${totals}`
    : `its clues rule out every total outside ${totals}, and are too entangled to tell which of those fit`;
  return new InputError(
    `The position is impossible with ${countOf(mines, "mine")}: ${cause}. Check the mine count.`,
  );
}

function wrongClues(position: Position, clues: readonly Square[]): InputError {
  const cause =
    clues.length === 1
      ? `${nameClues(position, clues)} has too few covered neighbours`
      : `${nameClues(position, clues) || "its clues"} conflict`;
  const remedy =
    clues.length > 0 ? "Check those squares" : "They are too entangled to tell which: check them";
  return new InputError(`The position is impossible: ${cause}. ${remedy} for a slip.`);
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
  if (counter.cluesConflict) throw wrongClues(position, findConflict(position, counter) ?? []);
  const totals = totalsOf(counter);
  if (totals.ranges.length === 0) throw wrongClues(position, []);
  if (!totals.ranges.some(([low, high]) => low <= position.mines && position.mines <= high))
    throw wrongTotal(position, totals);
  return { reasoner, provedPossible: totals.areExact };
}
