import { type Executor, planRun, playRun, type RunRequest, type RunResult } from "@sweeplab/experiment";

/** Above 1,000,000, where no tuning looked. */
export const SEED = 27_182_818;

/** Plays on an executor that is kept warm from run to run. */
export function play(request: RunRequest, executor: Executor): Promise<RunResult> {
  return playRun({ ...planRun({ ...request, seed: SEED }), executor });
}
