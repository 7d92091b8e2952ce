import { InputError, type Recording } from "@sweeplab/core";
import { fileOrigin, type Origin } from "../play/origin.js";
import { type Aid, recordingOf, type SavedGame } from "../play/session.js";
import { type Review, reviewOf } from "./review.js";

/** A review, with the game that it is of. */
export interface ReviewedGame {
  readonly origin: Origin;
  readonly aids: readonly Aid[];
  readonly recording: Recording;
  readonly review: Review;
}

/** Refuses a game whose mines were never laid. */
export function laidRecordingOf(saved: SavedGame): Recording {
  const recording = recordingOf(saved);
  if (recording) return recording;
  throw new InputError("no-moves", {}, "No square was opened in this game, so there is nothing to review.");
}

export function reviewSavedGame(saved: SavedGame, effort = 1): ReviewedGame {
  const recording = laidRecordingOf(saved);
  return { origin: saved.origin, aids: saved.aids, recording, review: reviewOf(recording, effort) };
}

export function reviewReplay(recording: Recording, path: string, effort = 1): ReviewedGame {
  return {
    origin: fileOrigin(path, recording.layout),
    aids: [],
    recording,
    review: reviewOf(recording, effort),
  };
}
