import { checkSize, type Layout } from "@sweeplab/core";

/** A layout as short text: its size, and then its squares as bits in base 64. Run files hold a digest of this text. */
export function packLayout({ width, height, mined }: Layout): string {
  const bits = Buffer.allocUnsafe((mined.length + 7) >> 3);
  for (let first = 0; first < mined.length; first += 8) {
    let byte = 0;
    for (let at = Math.min(first + 8, mined.length) - 1; at >= first; at--) byte = (byte << 1) | mined[at];
    bits[first >> 3] = byte;
  }
  return `${width}x${height}:${bits.toString("base64")}`;
}

export function unpackLayout(text: string): Layout {
  const cross = text.indexOf("x");
  const colon = text.indexOf(":");
  const width = Number(text.slice(0, cross));
  const height = Number(text.slice(cross + 1, colon));
  checkSize({ width, height });
  const bits = Buffer.from(text.slice(colon + 1), "base64");
  const mined = Buffer.allocUnsafe(width * height);
  let mines = 0;
  for (let at = 0; at < mined.length; at++) {
    mined[at] = (bits[at >> 3] >> (at & 7)) & 1;
    mines += mined[at];
  }
  return { width, height, mines, mined };
}
