import { createHash } from "node:crypto";
import { boardName, checkSize, type Layout, layoutOf } from "@sweeplab/core";
import type { LayoutSetSpec } from "./spec.js";

/** A layout as short text: its size, and then its squares as bits in base 64. */
export function packLayout({ width, height, mined }: Layout): string {
  const bits = Buffer.alloc(Math.ceil(mined.length / 8));
  mined.forEach((mine, index) => {
    bits[index >> 3] |= mine << (index & 7);
  });
  return `${width}x${height}:${bits.toString("base64")}`;
}

export function unpackLayout(text: string): Layout {
  const [size, base64] = text.split(":");
  const [width, height] = size.split("x").map(Number);
  checkSize({ width, height });
  const bits = Buffer.from(base64, "base64");
  const mined = new Uint8Array(width * height).map((_, index) => (bits[index >> 3] >> (index & 7)) & 1);
  return layoutOf({ width, height }, mined);
}

export function describeLayouts(layouts: readonly Layout[]): LayoutSetSpec {
  const hash = createHash("sha256");
  for (const layout of layouts) hash.update(`${packLayout(layout)}\n`);
  const mixed = layouts.some((layout) => boardName(layout) !== boardName(layouts[0]));
  return { count: layouts.length, digest: hash.digest("hex").slice(0, 16), mixed };
}
