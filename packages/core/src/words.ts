// A board holds a byte a square, so one 32-bit word holds four squares of a row, and one operation works on them all.

/** The lowest and the highest bit of each byte. */
export const LOW_BITS = 0x01010101;
export const HIGH_BITS: number = 0x80808080 | 0;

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

/** Subtracts byte from byte. The high bits are set aside meanwhile, so that none borrows from the next. */
export function subtractBytes(word: number, small: number): number {
  return ((word | HIGH_BITS) - small) ^ (~word & HIGH_BITS);
}

/** How many bits each byte has set, by adding them in pairs, then fours, then eights. */
export function bitsInBytes(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

// A block is a set of the 3x3 squares around a centre, with one bit for each place:
//
//     0 1 2
//     3 4 5
//     6 7 8
export const BLOCK_LEFT = 0b001_001_001;
export const BLOCK_MIDDLE = 0b010_010_010;
export const BLOCK_RIGHT = 0b100_100_100;
export const BLOCK_TOP = 0b000_000_111;
export const BLOCK_BOTTOM = 0b111_000_000;

/** The block of the squares whose lowest bit is set, from three words that begin at its left column. */
export function blockOf(above: number, level: number, below: number): number {
  const columns = (above & LOW_BITS) | ((level & LOW_BITS) << 3) | ((below & LOW_BITS) << 6);
  return (columns & BLOCK_LEFT) | ((columns >> 7) & BLOCK_MIDDLE) | ((columns >> 14) & BLOCK_RIGHT);
}

/** How far each place of a block lies from its centre, where a row down and a column right are these steps. */
export function blockOffsets(rowStep: number, colStep = 1): Int32Array {
  return Int32Array.from(
    { length: 9 },
    (_, place) => (Math.floor(place / 3) - 1) * rowStep + ((place % 3) - 1) * colStep,
  );
}

/** The lowest member of a set of bits that is not empty. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function lastOf(set: number): number {
  return 31 - Math.clz32(set);
}

export function withoutFirst(set: number): number {
  return set & (set - 1);
}
