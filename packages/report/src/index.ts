export * from "./csv.js";
export { adviceOn, duration, notesOf, percent } from "./figures.js";
export * from "./json.js";
export * from "./markdown.js";
export * from "./names.js";
export { type Report, runsOf } from "./report.js";
export type { Table } from "./tables.js";
export * from "./terminal.js";
