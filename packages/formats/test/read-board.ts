import { findBoard, withMineTotal } from "../src/index.js";

/** A file as whichever kind of board it holds, as `convert` reads it. */
export function readBoard(input, options = {}) {
  const found = findBoard(input, options);
  return "draft" in found ? withMineTotal(found, options) : found;
}
