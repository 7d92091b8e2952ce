import { fromHex } from "@exodus/bytes/hex.js";
import { InputError, type Layout } from "@sweeplab/core";
import { isWholeMbf, readMbf, writeMbf } from "./mbf.js";
import { isRowLike } from "./text/row-like.js";

/** Null where it ends in half a byte. */
function bytesOf(hex: string): Uint8Array | null {
  const digits = hex.replace(/\s/g, "");
  return digits.length % 2 === 0 ? fromHex(digits) : null;
}

/** One MBF in hex, or one on each line. Null where the text is something else, such as a grid of digits. */
export function readHex(text: string): Layout[] | null {
  const lines: string[] = [];
  for (const [written] of text.matchAll(/^.*\S.*$/gm)) {
    const line = /^\s*0x[\da-f]{2}[\s,]+0x/i.test(written) ? written.replace(/0x|,/gi, " ") : written;
    if (/^[\da-f\s]+$/i.test(line)) lines.push(line.trim());
    else if (isRowLike(line) && !/^\s*-+\s*$/.test(line)) return null;
  }
  if (lines.length === 0) return null;
  const all = lines.join(" ");
  const bytes = bytesOf(all);
  if (bytes && isWholeMbf(bytes)) return [readMbf(bytes)];
  const each = lines.map(bytesOf);
  if (each.every((line): line is Uint8Array => line !== null && isWholeMbf(line))) return each.map(readMbf);
  if (/(^|\s)\S\s/.test(all)) return null;
  const isInPairs = !/\S{3}/.test(all) && /\b(?!1[01])\S\S/.test(all);
  const isOneRun =
    lines.length === 1 && !/[\sbf]/i.test(all) && /^0[1-9]|^1\d[01]\d00/.test(all) && /[2-9]/.test(all);
  if (!isInPairs && !isOneRun && !(/[acde]/i.test(all) && /\d\d/.test(all))) return null;
  if (bytes === null)
    throw new InputError("uncoded", {}, "The MBF in hex is cut off: it ends in half a byte.");
  return [readMbf(bytes)];
}

export function writeHex(layout: Layout): string {
  return `${Array.from(writeMbf(layout), (byte) => byte.toString(16).padStart(2, "0")).join(" ")}\n`;
}
