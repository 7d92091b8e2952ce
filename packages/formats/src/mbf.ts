// MBF: width, height, the mine count in two bytes with the high one first, and then each mine's column and row.
import { boardName, countOf, InputError, type Layout } from "@sweeplab/core";

const HEADER = 4;
const MAX_SIDE = 255;

function lengthByHeader(bytes: Uint8Array): number {
  return HEADER + 2 * ((bytes[2] << 8) | bytes[3]);
}

/** MBF has no magic number, so it is known by a length and mines that agree with its header. */
export function isWholeMbf(bytes: Uint8Array): boolean {
  if (!(bytes[0] > 0 && bytes[1] > 0 && bytes.length === lengthByHeader(bytes))) return false;
  for (let at = HEADER; at < bytes.length; at++) if (bytes[at] >= bytes[at % 2]) return false;
  return true;
}

export function readMbf(bytes: Uint8Array): Layout {
  if (bytes.length < HEADER)
    throw new InputError(
      `The MBF is cut off: it has ${countOf(bytes.length, "byte")}, and its header alone takes 4.`,
    );
  const [width, height] = bytes;
  const length = lengthByHeader(bytes);
  const layout = { width, height, mines: (length - HEADER) / 2, mined: new Uint8Array(width * height) };
  if (width === 0 || height === 0 || layout.mines > width * height) {
    throw new InputError(
      `This is neither a board in text nor an MBF: as one, it would be the impossible board ${boardName(layout)}.`,
    );
  }
  if (bytes.length !== length) {
    const fault = bytes.length < length ? "cut off" : "too long";
    throw new InputError(
      `The MBF is ${fault}: a ${boardName(layout)} board takes ${length} bytes, and there are ${bytes.length}.`,
    );
  }
  for (let at = HEADER; at < length; at += 2) {
    const [col, row] = [bytes[at], bytes[at + 1]];
    const isOff = col >= width || row >= height;
    if (isOff || layout.mined[row * width + col] === 1) {
      const fault = isOff ? `off its ${width}x${height} board` : "listed twice";
      throw new InputError(`The MBF's mine at ${row},${col} (byte ${at}) is ${fault}.`);
    }
    layout.mined[row * width + col] = 1;
  }
  return layout;
}

export function writeMbf({ width, height, mines, mined }: Layout): Uint8Array {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new InputError(`MBF holds sides up to ${MAX_SIDE}, not ${width}x${height}. Choose another format.`);
  }
  const bytes = [width, height, mines >> 8, mines & 255];
  mined.forEach((mine, index) => {
    if (mine) bytes.push(index % width, Math.floor(index / width));
  });
  return Uint8Array.from(bytes);
}
