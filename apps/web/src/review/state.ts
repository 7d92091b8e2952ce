import { type Signal, signal } from "@preact/signals";
import { firstToSee, type Reviewed, type SavedGame } from "@sweeplab/app";
import { messageOf } from "@sweeplab/core";
import { errands } from "../engine/lane.js";
import { go, trouble } from "../route.js";

export const reviewed: Signal<Reviewed | null> = signal(null);
/** The move to come. One past the last shows how the game ended. */
export const moment: Signal<number> = signal(0);

export function showReview(game: Reviewed): void {
  moment.value = firstToSee(game.review);
  reviewed.value = game;
  go("review");
}

export function reviewGame(progress: SavedGame): void {
  errands.ask("review", progress).then(showReview, (error) => {
    trouble.value = messageOf(error);
  });
}
