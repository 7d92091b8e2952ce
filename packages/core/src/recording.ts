import type { Layout } from "./board.js";
import { Game, type Mark } from "./game.js";

export const ACTIONS = ["open", "chord", "flag", "question"] as const;
export type Action = "open" | "chord" | Mark;
export type Click = readonly [action: Action, row: number, col: number];

/** A game as it was played, by whatever program. */
export interface Recording {
  readonly layout: Layout;
  /** Every click on the board, those that changed nothing too. */
  readonly clicks: readonly Click[];
  /** Each click's seconds from the first open, or null where they were not kept. */
  readonly times: readonly number[] | null;
  /** When the game ended, or else the recording. */
  readonly seconds: number | null;
  /** Why its clicks cannot be trusted, though its layout can. */
  readonly fault?: string;
}

/** Plays one click, and says whether it changed anything. */
export function applyClick(game: Game, [action, row, col]: Click): boolean {
  if (action === "open") return game.open(row, col) !== 0;
  if (action === "chord") return game.chord(row, col) !== 0;
  return game.mark(row, col, action);
}

export function gameAfter(layout: Layout, clicks: readonly Click[]): Game {
  const game = new Game(layout);
  for (const click of clicks) applyClick(game, click);
  return game;
}
