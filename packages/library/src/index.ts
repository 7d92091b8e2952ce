// `sweeplab`: the engine, and the runs.
export type { PairResult, Progress, SolverResult } from "@sweeplab/experiment";
export type { CompareResult, SimulateResult, SweepResult } from "@sweeplab/report/json";
export * from "./engine.js";
export * from "./runs.js";
