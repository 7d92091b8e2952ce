import { blockOffsets, lastOf } from "@sweeplab/core";

/** Copies the part of a list that is in use, and returns its length. A `subarray` would cost more than most such parts. */
export function copyStart(from: Int32Array, to: Int32Array, length: number): number {
  for (let at = 0; at < length; at++) to[at] = from[at];
  return length;
}

/**
 * Which clues the one-clue rule has yet to look at. A clue that it could do nothing with is *watched*, until one of its
 * neighbours is decided and so puts it back on the stack. The order of that stack decides ties between guesses.
 */
export class Agenda {
  /** A bit for each square. Sixteen of them from the right byte on hold any few squares of a row. */
  private readonly watched: DataView;
  private readonly watchedBytes: Uint8Array;
  private readonly rowBytes: number;
  private readonly stack: Int32Array;
  private top = 0;
  private readonly offsets: Int32Array;

  /** For squares below `length`, of which `most` can be clues. A row must fill whole bytes. */
  constructor(length: number, stride: number, most: number) {
    this.watchedBytes = new Uint8Array((length >> 3) + 2);
    this.watched = new DataView(this.watchedBytes.buffer);
    this.rowBytes = stride >> 3;
    this.stack = new Int32Array(most);
    this.offsets = blockOffsets(stride);
  }

  get isEmpty(): boolean {
    return this.top === 0;
  }

  clear(): void {
    this.watchedBytes.fill(0);
    this.top = 0;
  }

  copy(other: Agenda): void {
    this.watchedBytes.set(other.watchedBytes);
    this.top = copyStart(other.stack, this.stack, other.top);
  }

  add(clue: number): void {
    this.stack[this.top++] = clue;
  }

  /** Adds the watched clues around a square, the last by rows first. They are then watched no more. */
  wakeAround(square: number): void {
    const { watched, rowBytes } = this;
    const byte = (square - 1) >> 3;
    const bit = (square - 1) & 7;
    const above = (watched.getUint16(byte - rowBytes, true) >> bit) & 0b111;
    const level = (watched.getUint16(byte, true) >> bit) & 0b111;
    const below = (watched.getUint16(byte + rowBytes, true) >> bit) & 0b111;
    for (let block = above | (level << 3) | (below << 6); block !== 0; ) {
      const place = lastOf(block);
      const clue = square + this.offsets[place];
      block ^= 1 << place;
      this.watchedBytes[clue >> 3] ^= 1 << (clue & 7);
      this.add(clue);
    }
  }

  next(): number {
    return this.stack[--this.top];
  }

  watch(clue: number): void {
    this.watchedBytes[clue >> 3] |= 1 << (clue & 7);
  }

  isWatched(clue: number): boolean {
    return (this.watchedBytes[clue >> 3] & (1 << (clue & 7))) !== 0;
  }

  /** The watched clues near a square, with a bit for each of `NEARBY_STEPS`. */
  watchedNear(square: number): number {
    let window = 0;
    for (let row = 0, byte = ((square - 2) >> 3) - 2 * this.rowBytes; row < 5; row++, byte += this.rowBytes) {
      window |= ((this.watched.getUint16(byte, true) >> ((square - 2) & 7)) & 0b11111) << (5 * row);
    }
    // The square itself, in the middle, is no step.
    return (window & 0xfff) | ((window >> 13) << 12);
  }
}
