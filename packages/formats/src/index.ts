export { MAX_INPUT_BYTES } from "./decode.js";
export { DIALECTS, type Dialect } from "./dialects.js";
export { linkWarning } from "./link.js";
export { LayoutScanner } from "./many/scanner.js";
export { readLayout, readLayouts } from "./read-layouts.js";
export * from "./read-position.js";
export * from "./write-layout.js";
