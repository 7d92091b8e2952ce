import type { Fill } from "./fill.js";
import { fillWithQueue, fillWithStack } from "./iterative.js";
import { fillRecursively } from "./recursive.js";
import { fillByScanline } from "./scanline.js";

export { type Fill, WorkList } from "./fill.js";

export * from "./trace.js";

export const FLOOD_FILLS = ["recursive", "stack", "queue", "scanline"] as const;

/** The ways that `openAt` can spread from an empty square. All leave the same board. */
export type FloodFill = (typeof FLOOD_FILLS)[number];

export const FILLS: Readonly<Record<FloodFill, Fill>> = {
  recursive: fillRecursively,
  stack: fillWithStack,
  queue: fillWithQueue,
  scanline: fillByScanline,
};
