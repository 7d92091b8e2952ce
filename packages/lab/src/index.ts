export type { Finding } from "./fault.js";
export * from "./program/check-program.js";
export type { ProgramFinding } from "./program/finding.js";
