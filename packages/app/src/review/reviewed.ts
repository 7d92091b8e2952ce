// A review with its game, as a screen clicks through it.
import { InputError, type Recording, withMines } from "@sweeplab/core";
import type { Origin } from "../session/origin.js";
import { recordingOf, type SavedGame } from "../session/session.js";
import { isMistake, type Review, reviewOf } from "./review.js";

export interface Reviewed {
  readonly origin: Origin;
  readonly recording: Recording;
  readonly review: Review;
}

export function reviewedSave(progress: SavedGame): Reviewed {
  const recording = recordingOf(progress);
  if (recording === null)
    throw new InputError("uncoded", {}, "No square was opened in this game, so there is nothing to review.");
  return { origin: progress.origin, recording, review: reviewOf(recording) };
}

export function reviewedReplay(recording: Recording, path: string): Reviewed {
  return {
    origin: { kind: "file", path, board: withMines(recording.layout), game: 0, start: null },
    recording,
    review: reviewOf(recording),
  };
}

/** The first mistake, or else the first guess, or else the start. */
export function firstToSee({ moves }: Review): number {
  return (
    [moves.findIndex(isMistake), moves.findIndex(({ best }) => best !== null)].find((at) => at >= 0) ?? 0
  );
}

/** How many clicks lead up to a move. Past the last move of a finished game, that is all but the click that ended it. */
export function clicksToPlayOn({ clicks }: Recording, { moves, outcome }: Review, move: number): number {
  return (moves[move] ?? (outcome === "unfinished" ? undefined : moves.at(-1)))?.click ?? clicks.length;
}
