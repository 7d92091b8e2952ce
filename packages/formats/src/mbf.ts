// MBF: width, height, the mine count in two bytes with the high one first, and then each mine's column and row.
import { InputError, type Layout } from "@sweeplab/core";
import { ByteReader } from "./byte-reader.js";
import { damaged } from "./refusals.js";

const HEADER = 4;
const MAX_SIDE = 255;

function lengthByHeader(bytes: Uint8Array): number {
  return HEADER + 2 * ((bytes[2] << 8) | bytes[3]);
}

/** Whether the mines of its header, as far as the bytes go, lie on its board. */
function hasMinesOnBoard(bytes: Uint8Array): boolean {
  const end = Math.min(bytes.length, lengthByHeader(bytes));
  // Columns and rows alternate, as the width and the height do in the first two bytes.
  for (let at = HEADER; at < end; at++) if (bytes[at] >= bytes[at % 2]) return false;
  return bytes[0] > 0 && bytes[1] > 0;
}

/** MBF has no magic number, so it is known by a length and mines that agree with its header. */
export function isWholeMbf(bytes: Uint8Array): boolean {
  return bytes.length === lengthByHeader(bytes) && hasMinesOnBoard(bytes);
}

/** Whether a whole MBF is followed by more than a few stray bytes. */
export function beginsAsMbf(bytes: Uint8Array): boolean {
  const length = lengthByHeader(bytes);
  return bytes.length > length + 20 && length > HEADER && hasMinesOnBoard(bytes);
}

/** The right length, or mines on the board, is enough to call a file a damaged MBF and not one of an unknown kind. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const length = lengthByHeader(bytes);
  return bytes.length === length || (bytes.length < 2 * length && hasMinesOnBoard(bytes));
}

export function readMbf(file: Uint8Array): Layout {
  const bytes = new ByteReader(file, "mbf");
  const layout = bytes.mbfLayout();
  if (bytes.at === file.length) return layout;
  throw damaged("mbf", `The MBF is too long: it has ${file.length} bytes, and its board takes ${bytes.at}.`);
}

export function writeMbf({ width, height, mines, mined }: Layout): Uint8Array {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const text = `MBF holds sides up to ${MAX_SIDE}, not ${width}x${height}.`;
    throw new InputError("too-large-for-mbf", { width, height }, text, "Choose another format.");
  }
  const bytes = [width, height, mines >> 8, mines & 255];
  mined.forEach((mine, index) => {
    if (mine) bytes.push(index % width, Math.floor(index / width));
  });
  return Uint8Array.from(bytes);
}
