// SWAR, or "SIMD within a register": one ordinary operation on an integer does the same to several small values in it.
//
// A board holds one byte for each square, so a 32-bit integer, or *word*, holds four squares of a row. For example,
// 0x01_00_01_01 + 0x00_00_01_00 = 0x01_00_02_01 adds four pairs of squares at once. That is right for as long as no
// byte carries into the next one or borrows from it, and most of the masks below are there to prevent that.

/** The lowest and the highest bit of each byte. */
export const LOW_BITS = 0x01010101;
export const HIGH_BITS: number = 0x80808080 | 0;

/** A view of an array's whole buffer, through which a word can be read at any byte. */
export function wordsOf({ buffer }: Int8Array | Uint8Array): DataView {
  return new DataView(buffer);
}

/** The four squares from `at` on, with the first in the lowest byte. */
export function readWord(words: DataView, at: number): number {
  return words.getInt32(at, true);
}

export function writeWord(words: DataView, at: number, word: number): void {
  words.setInt32(at, word, true);
}

/**
 * Subtracts byte from byte, where those of `small` are under 128.
 * Each borrows from its own high bit, not from the next byte.
 */
export function subtractBytes(word: number, small: number): number {
  return ((word | HIGH_BITS) - small) ^ (~word & HIGH_BITS);
}

/** How many bits each byte has set, found by adding them in pairs, then in fours, then in eights. */
export function bitsInBytes(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

// A 3x3 mask is a set of the nine squares around a centre, with one bit for each:
//
//     0 1 2
//     3 4 5
//     6 7 8
export const LEFT_COLUMN = 0b001_001_001;
const MIDDLE_COLUMN = 0b010_010_010;
export const RIGHT_COLUMN = 0b100_100_100;
export const TOP_ROW = 0b000_000_111;
export const BOTTOM_ROW = 0b111_000_000;

/** The mask of the squares whose lowest bit is set, from three words that begin at its left column. */
export function mask3x3(above: number, level: number, below: number): number {
  // Each byte gathers one column, as its bits 0, 3 and 6. The shifts then bring the columns side by side.
  const columns = (above & LOW_BITS) | ((level & LOW_BITS) << 3) | ((below & LOW_BITS) << 6);
  return (columns & LEFT_COLUMN) | ((columns >> 7) & MIDDLE_COLUMN) | ((columns >> 14) & RIGHT_COLUMN);
}

/** How far each square of a 3x3 mask lies from the centre, given how far apart two rows and two columns lie. */
export function offsets3x3(perRow: number, perCol = 1): Int32Array {
  return Int32Array.from(
    { length: 9 },
    (_, bit) => (Math.floor(bit / 3) - 1) * perRow + ((bit % 3) - 1) * perCol,
  );
}
