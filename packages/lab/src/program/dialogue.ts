import { PRESETS, type Size, type Square } from "@sweeplab/core";

export const LAB_SIZE: Size = { width: PRESETS.lab.width, height: PRESETS.lab.height };
export const LAB_SQUARES: number = LAB_SIZE.width * LAB_SIZE.height;

/** The plainest way to leave. */
export const QUIT: Square = [-1, -1];

/** What is typed in one run of a program. */
export interface Dialogue {
  readonly bombs: number;
  /** Squares on the board. Those after a bomb should go unread. */
  readonly clicks: readonly Square[];
  /** The square off the board that should end it. */
  readonly exit: Square;
  /** Squares that follow the exit. Only a program that misses it reads them. */
  readonly spare: readonly Square[];
}

export function dialogueOf(bombs: number, clicks: readonly Square[] = []): Dialogue {
  return { bombs, clicks, exit: QUIT, spare: [] };
}

/** A program that misses the exit shows that by opening a square, and then gets two more chances to leave. */
export function leavingAt(exit: Square): Dialogue {
  const spare: Square[] = [[0, 0], QUIT, [LAB_SIZE.height, LAB_SIZE.width]];
  return { bombs: 0, clicks: [], exit, spare };
}

/** The same dialogue, left after so many of its clicks. */
export function cutAfter(dialogue: Dialogue, clicks: number): Dialogue {
  return { ...dialogue, clicks: dialogue.clicks.slice(0, clicks) };
}

/** What is typed between a row and its column. */
export type Separator = "\n" | " ";

/** The text that a person would type. */
export function inputOf({ bombs, clicks, exit, spare }: Dialogue, separator: Separator): string {
  return `${bombs}\n${[...clicks, exit, ...spare].map((square) => `${square.join(separator)}\n`).join("")}`;
}
