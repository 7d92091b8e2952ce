// Reviews of many games, a few at a time, so that they take no more memory than a few.
import { type Notice, noticeOf } from "@sweeplab/core";
import type { GameSource } from "../game-source.js";
import type { ReviewedGame } from "../review/reviewed-game.js";
import type { TaskRunner } from "../tasks/runner.js";

export type ReviewOrRefusal = { readonly source: GameSource } & (
  | { readonly game: ReviewedGame }
  | { readonly error: Notice }
);

/** How many games wait for each thread. Enough that one slow game seldom leaves the other threads idle. */
const WAITING = 16;

/** Null if the runner was cancelled. */
async function reviewOn(
  runner: TaskRunner,
  source: GameSource,
  effort?: number,
): Promise<ReviewOrRefusal | null> {
  try {
    const game = await runner.run("review", await source.read(), source.name, effort);
    return game && { source, game };
  } catch (error) {
    return { source, error: noticeOf(error) };
  }
}

/** Each game's review in order, or why it has none. The runners take the games in turn, until the caller stops asking. */
export async function* reviewEach(
  sources: readonly GameSource[],
  runners: readonly TaskRunner[],
  effort?: number,
): AsyncGenerator<ReviewOrRefusal> {
  const pending: Promise<ReviewOrRefusal | null>[] = [];
  const lastOfRunner: Promise<unknown>[] = runners.map(async () => {});
  let isWanted = true;
  try {
    for (let next = 0; next < sources.length || pending.length > 0; ) {
      for (; next < sources.length && pending.length < WAITING * runners.length; next++) {
        const [source, nth] = [sources[next], next % runners.length];
        const review = lastOfRunner[nth].then(() =>
          isWanted ? reviewOn(runners[nth], source, effort) : null,
        );
        lastOfRunner[nth] = review;
        pending.push(review);
      }
      const result = await pending.shift();
      if (result) yield result;
    }
  } finally {
    isWanted = false;
    for (const runner of runners) runner.stop();
  }
}
