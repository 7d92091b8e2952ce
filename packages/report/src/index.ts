export { adviceOn } from "./advice.js";
export * from "./csv.js";
export { duration, percent } from "./figures.js";
export * from "./json.js";
export * from "./markdown.js";
export * from "./names.js";
export { noteLines } from "./notes.js";
export { type Report, runsOf } from "./report.js";
export * from "./terminal.js";
