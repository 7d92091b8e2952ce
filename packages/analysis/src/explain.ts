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
import type { Counter } from "@sweeplab/inference";
import { frontierWays, type Reasoner, settlePosition } from "@sweeplab/inference";
import { findConflict } from "./conflict.js";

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

/** `probabilities` are the position's, and `isExact` says whether they were counted in full. */
export function explainSquare(
  position: Position,
  square: Square,
  probabilities: Float64Array,
  isExact: boolean,
): Explanation {
  checkSquare(position, ...square);
  const index = square[0] * position.width + square[1];
  if (position.squares[index] !== COVERED) {
    throw new InputError(
      `Square ${square} is already open, and shows ${position.squares[index]}. Name a covered square.`,
    );
  }
  const risk = probabilities[index];
  if (risk !== 0 && risk !== 1) {
    const reason = isExact
      ? `it holds a mine in ${chanceText(risk)} of the layouts that fit`
      : `its risk is estimated at ${chanceText(risk)}`;
    return { square, verdict: "uncertain", clues: [], reason };
  }
  const verdict = risk === 0 ? "safe" : "mine";
  const clues = findConflict(position, { square, isMine: risk === 0 });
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

/** The mine totals that the clues allow, as ranges. */
function totalsThatFit(position: Position, counter: Counter): string[] {
  const { knowledge, frontier, components } = counter;
  const { fewest, ways } = frontierWays(counter);
  const counted = components.reduce(
    (sum, { firstGroup, endGroup }) => sum + frontier.groupStart[endGroup] - frontier.groupStart[firstGroup],
    0,
  );
  const ranges: [low: number, high: number][] = [];
  ways.forEach((count, extra) => {
    if (count === 0n) return;
    const low = position.mines - knowledge.minesLeft + fewest + extra;
    const high = low + knowledge.undecidedCount - counted;
    const last = ranges.at(-1);
    if (last && low <= last[1] + 1) last[1] = high;
    else ranges.push([low, high]);
  });
  return ranges.map(([low, high]) => (low === high ? String(low) : `${low} to ${high}`));
}

/** The refusal of a position that was counted and found impossible. */
function impossibility(position: Position, counter: Counter): InputError {
  if (!counter.cluesConflict) {
    const totals = listOf(totalsThatFit(position, counter), "or");
    return new InputError(
      `The position is impossible with ${countOf(position.mines, "mine")}: its clues allow a total of ${totals}. Check the mine count.`,
    );
  }
  const clues = findConflict(position) ?? [];
  const cause =
    clues.length === 1
      ? `${nameClues(position, clues)} has too few covered neighbours`
      : `${nameClues(position, clues) || "its clues"} conflict`;
  return new InputError(`The position is impossible: ${cause}. Check those squares for a slip.`);
}

/** As `settlePosition`, but an impossible position is refused with an `InputError` that names the cause. */
export function settlePossible(position: Position, isPatient: boolean): Reasoner {
  const reasoner = settlePosition(position, isPatient);
  if (reasoner.counter.verdict === "impossible") throw impossibility(position, reasoner.counter);
  return reasoner;
}
