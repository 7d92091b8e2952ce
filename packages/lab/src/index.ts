export type { Finding } from "./fault.js";
export { signRows } from "./fault.js";
export * from "./fill/check-fill.js";
export * from "./fill/timing.js";
export * from "./program/check-program.js";
export type { ProgramFinding } from "./program/finding.js";
