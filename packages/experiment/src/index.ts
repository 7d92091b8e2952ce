// The folders, each of which imports only from those before it:
// statistics, plan, tally, results, run-file, executors, pairing, repeat, queue. run.ts and launch.ts join them into a run.
export * from "./executors/executor.js";
export * from "./executors/pool.js";
export * from "./launch.js";
export { type Entrant, isPlayer } from "./pairing/entrants.js";
export * from "./pairing/plan-pairing.js";
export * from "./plan/batches.js";
export { replayCommand } from "./plan/commands.js";
export { type BoardChoice, type DealsRequest, dealOfLayouts } from "./plan/deals.js";
export * from "./plan/labels.js";
export * from "./plan/layout-set.js";
export * from "./plan/machine.js";
export * from "./plan/plan.js";
export * from "./plan/run-file-name.js";
export * from "./plan/spec.js";
export * from "./results/positions.js";
export * from "./results/result.js";
export { blankResult } from "./results/summarize.js";
export * from "./run.js";
export * from "./run-file/join.js";
export * from "./statistics/index.js";
export { mergeCauses } from "./tally/error-causes.js";
export type { GameLog } from "./tally/tally.js";
