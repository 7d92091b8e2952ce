// SWAR, or "SIMD within a register": one ordinary operation on an integer does the same to several small values in it.
//
// A board holds one byte for each square, so a 32-bit integer, or *word*, holds four squares of a row. For example,
// 0x01_00_01_01 + 0x00_00_01_00 = 0x01_00_02_01 adds four pairs of squares at once. That is right for as long as no
// byte carries into the next one or borrows from it. Three words, one above another, hold all the neighbours of a square.

/** The lowest and the highest bit of each byte. */
export const LOW_BITS = 0x01010101;
export const HIGH_BITS: number = 0x80808080 | 0;

/** A view of an array's whole buffer, through which a word can be read at any byte. */
export function wordsOf({ buffer }: Int8Array | Uint8Array): DataView {
  return new DataView(buffer);
}

/**
 * The four squares from `at` on, with the first in the lowest byte. The hottest code calls `getInt32` itself, since V8 inlines
 * only so many calls into a function.
 */
export function readWord(words: DataView, at: number): number {
  return words.getInt32(at, true);
}

export function writeWord(words: DataView, at: number, word: number): void {
  words.setInt32(at, word, true);
}

/** How many bits each byte has set, found by adding them in pairs, then in fours, then in eights. */
export function bitsInBytes(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

/**
 * The neighbours of a square whose bytes have their lowest bit set, as a byte with one bit for each *direction*:
 *
 *     0 1 2
 *     3 . 4
 *     5 6 7
 */
export function neighboursIn(words: DataView, square: number, stride: number): number {
  const above = words.getInt32(square - 1 - stride, true) & 0x010101;
  const level = words.getInt32(square - 1, true);
  const below = words.getInt32(square - 1 + stride, true) & 0x010101;
  // Each byte gathers one column. The last shifts then bring the columns side by side.
  const columns = above | ((level & 1) << 3) | ((level & 0x010000) << 2) | (below << 5);
  return (columns | (columns >> 7) | (columns >> 14)) & 0xff;
}

/** The sum of the nine bytes at a square and around it. */
export function sumAround(words: DataView, square: number, stride: number): number {
  const columns =
    (words.getInt32(square - 1 - stride, true) +
      words.getInt32(square - 1, true) +
      words.getInt32(square - 1 + stride, true)) |
    0;
  return (columns + (columns >> 8) + (columns >> 16)) & 0xff;
}
