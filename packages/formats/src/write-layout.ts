import { type Layout, layoutRows } from "@sweeplab/core";
import { writeHex } from "./hex.js";
import { writeLink } from "./link.js";
import { writeMbf } from "./mbf.js";

export const LAYOUT_FORMATS = ["grid", "mbf", "hex", "mine", "url", "json"] as const;
export type LayoutFormat = (typeof LAYOUT_FORMATS)[number];

const WRITERS: Readonly<Record<LayoutFormat, (layout: Layout) => string | Uint8Array>> = {
  grid: (layout) => `${layoutRows(layout, ".*").join("\n")}\n`,
  mbf: writeMbf,
  hex: writeHex,
  // JSMinesweeper reads only upper case.
  mine: (layout) =>
    `${layout.width}x${layout.height}x${layout.mines}\n${layoutRows(layout, "HM").join("\n")}\n`,
  url: writeLink,
  json: (layout) => `[[${layoutRows(layout, "01", ",").join("],[")}]]\n`,
};

/** A layout as the content of a file: bytes for `mbf`, and text that ends in a line feed for the rest. */
export function writeLayout(layout: Layout, format: LayoutFormat = "grid"): string | Uint8Array {
  return WRITERS[format](layout);
}
