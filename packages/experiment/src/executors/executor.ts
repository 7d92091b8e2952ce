import type { SolverSpec } from "@sweeplab/arena/players";
import type { Batch, RunSpec } from "../plan/spec.js";
import type { BatchResult } from "../tally/tally.js";

/** Somewhere to play batches: this machine's threads, or a queue of other machines. */
export interface Executor {
  /** How many unfinished batches keep it busy. It is read again as each batch goes or comes, so it may change. */
  readonly window: number;
  /** Plays a batch of any spec. A solver's errors are part of the result; a rejection ends the run. */
  play(spec: RunSpec<SolverSpec>, batch: Batch): Promise<BatchResult>;
  /** Gives up what it can of the unfinished batches, which then reject, so that later ones need not wait for them. */
  abandon?(): Promise<void>;
  /** Stops at once and frees everything. Unfinished batches may reject, or never settle. */
  close(): Promise<void>;
}
