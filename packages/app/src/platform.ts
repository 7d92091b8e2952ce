import type { Remedies } from "@sweeplab/core";
import type { Clock } from "./play/stopwatch.js";
import type { Thread } from "./tasks/runner.js";

/** What a front end supplies to the controllers: all that differs between a terminal, a browser and a test. */
export interface Platform {
  readonly clock: Clock;
  readonly remedies: Remedies;
  /** Whether a review begins with the odds shown. They suit a canvas, and crowd a terminal. */
  readonly reviewsWithOdds?: boolean;
  /** How long edits must pause before games are played for the chance to win. By default they need not. */
  readonly pauseMs?: number;
  /** Starts a thread that answers with `runTask`. */
  readonly startThread: () => Thread;
  /** Called after every change of state, so that the front end can draw again. */
  readonly onChange: () => void;
}
