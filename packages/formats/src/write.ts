import { type Layout, layoutRows, type Position, positionRows } from "@sweeplab/core";
import { writeAnalysisLink } from "./analysis-link.js";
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

export const POSITION_FORMATS = ["mine", "grid", "url", "json"] as const;
export type PositionFormat = (typeof POSITION_FORMATS)[number];

/** With `F` for a flag. */
function flaggedRows(position: Position): string[] {
  const rows = positionRows(position).map((text) => [...text]);
  for (const [row, col] of position.flags ?? []) rows[row][col] = "F";
  return rows.map((symbols) => symbols.join(""));
}

/** A position as the text of a file. Its JSON is what an `exec:` solver gets, which has no flags. */
export function writePosition(position: Position, format: PositionFormat = "mine"): string {
  const { width, height, mines } = position;
  if (format === "url") return writeAnalysisLink(position);
  if (format === "json") return `${JSON.stringify({ width, height, mines, rows: positionRows(position) })}\n`;
  return `${format === "mine" ? `${width}x${height}x${mines}\n` : ""}${flaggedRows(position).join("\n")}\n`;
}
