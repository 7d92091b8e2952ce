import { fromHex } from "@exodus/bytes/hex.js";
import type { Layout } from "@sweeplab/core";
import { isWholeMbf, readMbf, writeMbf } from "./mbf.js";
import { damaged } from "./refusals.js";
import { isRowLike } from "./text/line-kinds.js";
import { splitLines } from "./text/lines.js";
import { TOTAL_LINE } from "./text/total.js";

/** More than the largest MBF takes, even as C writes it. A longer set of them is read in chunks: see many/. */
const LONGEST_HEX = 2 ** 21;

/** Null where it ends in half a byte. */
function bytesOf(hex: string): Uint8Array | null {
  const digits = hex.replace(/\s/g, "");
  return digits.length % 2 === 0 ? fromHex(digits) : null;
}

/** Whether digits that are no whole MBF were still meant as hex, and not as a grid of numbers. */
function looksLikeHex(lines: readonly string[]): boolean {
  const all = lines.join(" ");
  const hasLoneDigit = /(^|\s)\S\s/.test(all);
  // Pairs that are all 10 or 11 are a position of ms-toollib.
  const isInPairs =
    lines.some((line) => /\s/.test(line)) && !/\S{3}/.test(all) && /\b(?!1[01])\S\S/.test(all);
  // One unbroken run that begins as a small board's header does. In a grid, B and F are squares.
  const isOneRun =
    lines.length === 1 && !/[\sbf]/i.test(all) && /^0[1-9]|^1\d[01]\d00/.test(all) && /[2-9]/.test(all);
  const hasHexLetters = /[acde]/i.test(all) && /\d\d/.test(all);
  return !hasLoneDigit && (isInPairs || isOneRun || hasHexLetters);
}

/** One MBF in hex, or one on each line. There are none where the text is something else, such as a grid of digits. */
export function readHex(text: string): Layout[] {
  if (text.length > LONGEST_HEX) return [];
  const lines: string[] = [];
  for (const { text: written } of splitLines(text)) {
    if (written.trim() === "") continue;
    // The rows of a position may be all digits and flags, so its total shows what they are.
    if (TOTAL_LINE.test(written)) return [];
    const isInC = /^\s*0x[\da-f]{2}[\s,]+0x/i.test(written);
    const line = isInC ? written.replace(/0x|,/gi, " ") : written;
    if (/^[\da-f\s]+$/i.test(line)) lines.push(line.trim());
    else if (isRowLike(line) && !/^\s*-+\s*$/.test(line)) return [];
  }
  // Digits that each stand alone are cells, though they may pair up to an MBF by chance.
  if (!lines.some((line) => /\S\S/.test(line))) return [];
  const bytes = bytesOf(lines.join(""));
  if (bytes && isWholeMbf(bytes)) return [readMbf(bytes)];
  const each = lines.map(bytesOf);
  if (each.every((line): line is Uint8Array => line !== null && isWholeMbf(line))) return each.map(readMbf);
  if (!looksLikeHex(lines)) return [];
  if (bytes === null) throw damaged("mbf", "The MBF in hex is cut off: it ends in half a byte.");
  return [readMbf(bytes)];
}

export function writeHex(layout: Layout): string {
  return `${Array.from(writeMbf(layout), (byte) => byte.toString(16).padStart(2, "0")).join(" ")}\n`;
}
