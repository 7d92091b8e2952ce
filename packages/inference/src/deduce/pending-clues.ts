import { lastOf } from "@sweeplab/core";
import { offsets3x3 } from "@sweeplab/core/swar";

/**
 * Copies the part of a list that is in use, and returns its length. A `subarray` would cost more than most such parts.
 */
export function copyStart(from: Int32Array, to: Int32Array, length: number): number {
  for (let at = 0; at < length; at++) to[at] = from[at];
  return length;
}

/**
 * The worklist of the one-clue rule: a stack of the clues that it has yet to look at. A clue that proves nothing yet is
 * *watched*: it stays off the stack until one of its neighbours is decided, since nothing else can change it.
 * The order of this stack ends up breaking ties between guesses, so a change to it changes games.
 */
export class PendingClues {
  /** One bit for each square, set on the watched clues. */
  private readonly watchedBytes: Uint8Array;
  /** The same bits, to be read 16 at a time. Any five squares of a row lie within one such read. */
  private readonly watched: DataView;
  private readonly rowBytes: number;
  private readonly stack: Int32Array;
  private top = 0;
  private readonly offsets: Int32Array;

  /**
   * For squares below `length`, of which `most` can be clues.
   * `stride` must be a multiple of 8, so that a row fills whole bytes.
   */
  constructor(length: number, stride: number, most: number) {
    this.watchedBytes = new Uint8Array((length >> 3) + 2);
    this.watched = new DataView(this.watchedBytes.buffer);
    this.rowBytes = stride >> 3;
    this.stack = new Int32Array(most);
    this.offsets = offsets3x3(stride);
  }

  get isEmpty(): boolean {
    return this.top === 0;
  }

  clear(): void {
    this.watchedBytes.fill(0);
    this.top = 0;
  }

  copy(other: PendingClues): void {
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
    for (let rest = above | (level << 3) | (below << 6); rest !== 0; ) {
      const last = lastOf(rest);
      const clue = square + this.offsets[last];
      rest ^= 1 << last;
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

  /** The watched clues near a square, as a set of nearby squares. */
  watchedNear(square: number): number {
    const left = square - 2;
    let in5x5 = 0;
    for (let row = 0, byte = (left >> 3) - 2 * this.rowBytes; row < 5; row++, byte += this.rowBytes) {
      in5x5 |= ((this.watched.getUint16(byte, true) >> (left & 7)) & 0b11111) << (5 * row);
    }
    // Bit 12 is the square itself, which is not one of its nearby squares.
    return (in5x5 & 0xfff) | ((in5x5 >> 13) << 12);
  }
}
