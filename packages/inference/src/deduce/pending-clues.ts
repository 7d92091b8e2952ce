import { type Geometry, lastOf } from "@sweeplab/core";
import { neighboursIn, wordsOf } from "@sweeplab/core/swar";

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
 */
export class PendingClues {
  /** By square, 1 on a watched clue. */
  readonly watched: Uint8Array = new Uint8Array(this.geometry.length);
  private readonly watchedWords = wordsOf(this.watched);
  private readonly stack = new Int32Array(this.geometry.width * this.geometry.height);
  private top = 0;

  constructor(private readonly geometry: Geometry) {}

  get isEmpty(): boolean {
    return this.top === 0;
  }

  clear(): void {
    this.watched.fill(0);
    this.top = 0;
  }

  copy(other: PendingClues): void {
    this.watched.set(other.watched);
    this.top = copyStart(other.stack, this.stack, other.top);
  }

  add(clue: number): void {
    this.stack[this.top++] = clue;
  }

  /** Adds the watched clues around a square, so that the first by rows is on top. They are then watched no more. */
  wakeAround(square: number): void {
    const { offsets, stride } = this.geometry;
    for (let rest = neighboursIn(this.watchedWords, square, stride); rest !== 0; rest ^= 1 << lastOf(rest)) {
      const clue = square + offsets[lastOf(rest)];
      this.watched[clue] = 0;
      this.add(clue);
    }
  }

  next(): number {
    return this.stack[--this.top];
  }
}
