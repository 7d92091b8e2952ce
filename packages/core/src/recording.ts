import type { Layout } from "./board.js";
import { Game, type Mark, type Rules } from "./game.js";

export const ACTIONS = ["open", "chord", "flag", "question"] as const;
export type Action = "open" | "chord" | Mark;
export type Click = readonly [action: Action, row: number, col: number];

/** A game's clicks by their kind. Those of the right button set and remove marks. */
export interface ClickCounts {
  readonly left: number;
  readonly right: number;
  readonly chords: number;
}

/** A game as it was played, by whatever program. */
export interface Recording {
  readonly layout: Layout;
  /** Our own, unless given. */
  readonly rules?: Rules;
  /** Every click on the board. Those that changed nothing may be among them. */
  readonly clicks: readonly Click[];
  /** Each click's seconds from the first open, or null where they were not kept. */
  readonly times: readonly number[] | null;
  /** When the game ended, or else the recording. */
  readonly seconds: number | null;
  /** When it was played, as `2024-05-31T18:05:09`. That is by the clock that its program went by, whose zone is unknown. */
  readonly date?: string;
  /** Given where `clicks` would count otherwise, as where the mouse's buttons were recorded. */
  readonly counts?: ClickCounts;
  /** A mode with moving mines or cheats, in which no move can be graded. It ends the sentence "It was played in". */
  readonly unfairMode?: string;
  /** Why its clicks cannot be trusted, though its layout can. */
  readonly fault?: string;
}

/** Plays one click, and says whether it changed anything. */
export function applyClick(game: Game, [action, row, col]: Click): boolean {
  if (action === "open") return game.open(row, col) !== 0;
  if (action === "chord") return game.chord(row, col) !== 0;
  return game.mark(row, col, action);
}

export function gameAfter(layout: Layout, clicks: readonly Click[], rules?: Rules): Game {
  const game = new Game(layout, rules);
  for (const click of clicks) applyClick(game, click);
  return game;
}

/** A recorded game under its own rules, after its first so many clicks or else at its end. */
export function gameOf({ layout, clicks, rules }: Recording, count?: number): Game {
  return gameAfter(layout, clicks.slice(0, count), rules);
}

/** Counts some clicks, on top of any `earlier` ones. */
export function countClicks(
  clicks: readonly Click[],
  earlier: ClickCounts = { left: 0, right: 0, chords: 0 },
): ClickCounts {
  const left = clicks.filter(([action]) => action === "open").length;
  const chords = clicks.filter(([action]) => action === "chord").length;
  return {
    left: earlier.left + left,
    right: earlier.right + clicks.length - left - chords,
    chords: earlier.chords + chords,
  };
}
