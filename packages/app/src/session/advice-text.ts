// What the solver has to say to a player, in words.

import type { Hint } from "@sweeplab/analysis";
import { chanceText, type Game, type Square } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";

export const BEFORE_FIRST_MOVE = "The mines are laid when you open your first square, so any square is safe.";

/** A guess within this of the solver's risk is as good, as far as a player can tell. */
export const SAME_RISK = 0.005;

export function hintText({ move, exact }: Hint): string {
  if (move === null) return "No safe square is left to open.";
  const square = `${move.row},${move.col}`;
  if (move.risk === 0) return `${square} is safe: ${move.reason}.`;
  return `Nothing is ${exact ? "" : "proved "}safe. Guess ${square}, at a risk of ${chanceText(move.risk)}: ${move.reason}.`;
}

/** A solver's move with its own word on it. */
export function moveText({ row, col, risk, reason }: Move): string {
  return `${row},${col}${risk === undefined ? "" : ` (${risk === 0 ? "safe" : `risk ${chanceText(risk)}`})`}: ${reason}`;
}

export function explodedSquare(game: Game): Square {
  for (let row = 0; row < game.height; row++) {
    for (let col = 0; col < game.width; col++) if (game.faceAt(row, col) === "exploded") return [row, col];
  }
  throw new Error("The game was not lost.");
}

/** Whether a loss was bad luck. The hint is for the position just before it. */
export function postMortem(game: Game, [row, col]: Square, { probabilities, move, exact }: Hint): string {
  const risk = probabilities[row * game.width + col];
  const taken =
    risk === 1 ? `${row},${col} was a proved mine` : `${row},${col} had a risk of ${chanceText(risk)}`;
  if (move === null) return `${taken}.`;
  if (move.risk === 0) return `Not bad luck: ${taken}, and ${move.row},${move.col} was safe: ${move.reason}.`;
  const better =
    risk > move.risk + SAME_RISK
      ? ` The best guess was ${move.row},${move.col}, at ${chanceText(move.risk)}.`
      : "";
  return `${risk === 1 ? "Not only bad luck" : "Bad luck"}: no square was ${exact ? "" : "proved "}safe, and ${taken}.${better}`;
}
