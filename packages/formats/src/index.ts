export { analysisQuery, readAnalysisLinks } from "./analysis-link.js";
export { pictureKind } from "./contents.js";
export { checkInputLength } from "./decode.js";
export { linkWarning } from "./link.js";
export { LayoutScanner } from "./many/scanner.js";
export * from "./read-board.js";
export { readLayout, readLayouts, readRecording } from "./read-layouts.js";
export {
  type PositionReading,
  positionReaders,
  type ReadPositionOptions,
  readPosition,
  withMineTotal,
} from "./read-position.js";

export { DIALECTS, type Dialect } from "./symbols/dialects.js";
export * from "./write.js";
