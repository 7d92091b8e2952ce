// What the solver's hint puts on the board of a game in play.
import type { Hint } from "@sweeplab/analysis";
import { type Click, type Game, type Square, squareOf } from "@sweeplab/core";
import type { PlayedMove } from "@sweeplab/solver";

/** The squares that a screen marks beside a message. */
export interface Advice {
  /** The indexes of the squares to show as proved safe. */
  readonly safe: ReadonlySet<number>;
  /** A square that is advised though it may hold a mine. */
  readonly guess: Square | null;
  /** The clues of the proof that the message tells. */
  readonly clues: readonly Square[];
}

export const NO_ADVICE: Advice = { safe: new Set(), guess: null, clues: [] };

/** Marks one advised move, with the clues that prove it. */
export function adviceOn(
  { width }: Pick<Game, "width">,
  move: Omit<PlayedMove, "reason"> | null,
  clues: readonly Square[],
): Advice {
  if (move === null) return NO_ADVICE;
  if (move.risk > 0) return { ...NO_ADVICE, guess: [move.row, move.col] };
  return { safe: new Set([move.row * width + move.col]), guess: null, clues };
}

/** Marks every square that could have been opened safely in place of the fatal one. */
export function adviceAfterLoss({ probabilities, clues }: Hint): Advice {
  const safe = new Set<number>();
  probabilities.forEach((risk, index) => {
    if (risk === 0) safe.add(index);
  });
  return { safe, guess: null, clues };
}

/** The clicks that open a square, even if the player has flagged it. */
export function clicksToOpen(game: Game, square: Square): Click[] {
  const open: Click = ["open", ...square];
  return game.faceAt(...square) === "flag" ? [["flag", ...square], open] : [open];
}

/** The clicks that open every square that is proved safe, and flag every proved mine. */
export function provedClicks(game: Game, { probabilities }: Hint): Click[] {
  const clicks: Click[] = [];
  probabilities.forEach((risk, index) => {
    if (risk !== 0 && risk !== 1) return;
    const square = squareOf(game, index);
    if (risk === 0) clicks.push(...clicksToOpen(game, square));
    else if (game.faceAt(...square) !== "flag") clicks.push(["flag", ...square]);
  });
  return clicks;
}
