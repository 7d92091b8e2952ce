// A column is one whole number for each game of a batch, as short text. docs/experiments.md specifies it.
//
// Each number is written as LEB128: seven bits to a byte, the low ones first, with the top bit set on every byte but the
// last. So 5 is the byte 5, and 300 is the bytes 172, 2. Deflate then gives the commonest bytes the shortest codes.
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";

const MORE = 128;
/** Seven bits each hold any safe integer. */
const MOST_BYTES = 8;

/** The numbers are whole, and 0 or more. */
export function packColumn(numbers: readonly number[]): string {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push(MORE + (rest % MORE));
    bytes.push(rest);
  }
  // Games are independent, so a search for repeated stretches finds only chance ones, which cost more than they save.
  const isConstant = bytes.every((byte) => byte === bytes[0]);
  const strategy = isConstant ? constants.Z_RLE : constants.Z_HUFFMAN_ONLY;
  return deflateRawSync(Uint8Array.from(bytes), { strategy }).toString("base64");
}

/** It throws unless the text is a column of so many numbers. */
export function unpackColumn(text: string, count: number): number[] {
  const bytes = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength: MOST_BYTES * count });
  const numbers: number[] = [];
  let number = 0;
  let scale = 1;
  for (const byte of bytes) {
    number += (byte % MORE) * scale;
    scale *= MORE;
    if (byte >= MORE) continue;
    numbers.push(number);
    number = 0;
    scale = 1;
  }
  if (numbers.length !== count) throw new RangeError(`${numbers.length} games in place of ${count}`);
  return numbers;
}

/** The zigzag code, by which a column holds numbers of either sign: 0, -1, 1, -2 become 0, 1, 2, 3. */
export function zigzag(number: number): number {
  return number < 0 ? -2 * number - 1 : 2 * number;
}

export function unzigzag(code: number): number {
  return code % 2 === 1 ? -(code + 1) / 2 : code / 2;
}
