import { checkSize, checkSquare, type Layout } from "@sweeplab/core";

/**
 * A layout as short text: its size, its squares as bits in base 64, and its start if it has one. Run files hold a digest
 * of this text.
 */
export function packLayout({ width, height, mined, start }: Layout): string {
  const bits = Buffer.allocUnsafe((mined.length + 7) >> 3);
  for (let first = 0; first < mined.length; first += 8) {
    let byte = 0;
    for (let at = Math.min(first + 8, mined.length) - 1; at >= first; at--) byte = (byte << 1) | mined[at];
    bits[first >> 3] = byte;
  }
  return `${width}x${height}:${bits.toString("base64")}${start ? `@${start}` : ""}`;
}

export function unpackLayout(text: string): Layout {
  const cross = text.indexOf("x");
  const colon = text.indexOf(":");
  const width = Number(text.slice(0, cross));
  const height = Number(text.slice(cross + 1, colon));
  checkSize({ width, height });
  const [squares, start] = text.slice(colon + 1).split("@");
  const bits = Buffer.from(squares, "base64");
  const mined = Buffer.allocUnsafe(width * height);
  let mines = 0;
  for (let at = 0; at < mined.length; at++) {
    mined[at] = (bits[at >> 3] >> (at & 7)) & 1;
    mines += mined[at];
  }
  if (start === undefined) return { width, height, mines, mined };
  const [row, col] = start.split(",").map(Number);
  checkSquare({ width, height }, row, col);
  return { width, height, mines, mined, start: [row, col] };
}
