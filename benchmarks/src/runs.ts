import type { Board } from "@sweeplab/core";
import { type Executor, planRun, playRun, type RunRequest, type RunResult } from "@sweeplab/experiment";

/** Above 1,000,000, where no tuning looked. */
export const SEED = 27_182_818;

/** Ten times Expert's squares, at its density. */
export const LARGE: Board = { width: 96, height: 50, mines: 990 };

/** Plays on an executor that is kept warm from run to run. */
export function play(request: RunRequest, executor: Executor): Promise<RunResult> {
  return playRun({ ...planRun({ ...request, seed: SEED }), executor });
}
