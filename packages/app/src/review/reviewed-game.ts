import { InputError, type Recording } from "@sweeplab/core";
import { fileOrigin, type Origin } from "../play/origin.js";
import { recordingOf, type SavedGame } from "../play/session.js";
import { type Review, reviewOf } from "./review.js";

/** A review, with the game that it is of. */
export interface ReviewedGame {
  readonly origin: Origin;
  readonly recording: Recording;
  readonly review: Review;
}

export function reviewSavedGame(saved: SavedGame): ReviewedGame {
  const recording = recordingOf(saved);
  if (recording === null)
    throw new InputError("no-moves", {}, "No square was opened in this game, so there is nothing to review.");
  return { origin: saved.origin, recording, review: reviewOf(recording) };
}

export function reviewReplay(recording: Recording, path: string): ReviewedGame {
  return { origin: fileOrigin(path, recording.layout), recording, review: reviewOf(recording) };
}
