// What a player is told during a game, in the same words on every screen.
import type { Hint } from "@sweeplab/analysis";
import { chanceText, countOf, type Game, type Square } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { speedOf, type Win } from "../stored/best-times.js";

export const BEFORE_FIRST_MOVE = "The mines are laid when you open your first square, so any square is safe.";

/** Why a guess was forced, though some square was proved safe. */
export const NO_GAIN_BY_WAITING =
  "it could not be avoided, and opening the safe squares first would not have helped";

export function hintText({ move, exact }: Hint): string {
  if (move === null) return "No safe square is left to open.";
  const square = `${move.row},${move.col}`;
  if (move.risk === 0) return `${square} is safe: ${move.reason}.`;
  return `Nothing is ${exact ? "" : "proved "}safe. Guess ${square}, at a risk of ${chanceText(move.risk)}: ${move.reason}.`;
}

/** A solver's move with its risk and its reason. */
export function moveText({ row, col, risk, reason }: Move): string {
  if (risk === undefined) return `${row},${col}: ${reason}`;
  return `${row},${col} (${risk === 0 ? "safe" : `risk ${chanceText(risk)}`}): ${reason}`;
}

/** After all the proved moves have been played. */
export function provedText(opened: number): string {
  const nothing = opened > 0 ? `Opened ${countOf(opened, "proved square")}. Nothing more` : "Nothing";
  return `${nothing} is proved safe. A hint gives the best guess.`;
}

export function winText(win: Win): string {
  const { seconds, threeBV, aids, category, place } = win;
  const figures = `Cleared in ${seconds.toFixed(3)} s, 3BV ${threeBV}, ${speedOf(win)} 3BV/s.`;
  if (aids.length > 0) return `${figures} With ${aids.join(" and ")}, it does not count for the best times.`;
  if (place === null) return figures;
  return `${figures} ${place === 1 ? "Your best time" : `Number ${place} among your times`} for ${category}.`;
}

export function explodedSquare(game: Game): Square {
  for (let row = 0; row < game.height; row++) {
    for (let col = 0; col < game.width; col++) if (game.faceAt(row, col) === "exploded") return [row, col];
  }
  throw new Error("The game was not lost.");
}
