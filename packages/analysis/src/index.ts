export type { ScoredBy, ScoredMove } from "./advice.js";
export * from "./analyze.js";
export * from "./audit/auditor.js";
export { LUCK_TERMS } from "./audit/luck.js";
export * from "./audit/replay.js";
export type { Explanation } from "./explain.js";
export * from "./hint.js";
export { generateNoGuessLayout } from "./no-guess/generate.js";
export * from "./referee.js";
