import { boardName, InputError, isValid, type Layout, type Size, type Square } from "@sweeplab/core";

/** Reads a binary file from front to back, high byte first. A declared length takes no memory: it only moves the place. */
export class Bytes {
  /** What the file is called in a complaint. */
  readonly kind: string;
  at: number;
  private readonly all: Uint8Array;

  constructor(all: Uint8Array, kind: string, at = 0) {
    this.all = all;
    this.kind = kind;
    this.at = at;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.all.subarray(this.at - length, this.at);
  }

  skip(length: number): void {
    this.at += length;
    if (this.at > this.all.length)
      throw new InputError(
        "uncoded",
        {},
        `The ${this.kind} is cut off after ${this.all.length} bytes. Was it copied whole?`,
      );
  }

  /** Skips a string that ends in a zero byte. */
  skipString(): void {
    const end = this.all.indexOf(0, this.at);
    this.skip((end < 0 ? this.all.length : end) + 1 - this.at);
  }

  number(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = 256 * value + this.all[at];
    return value;
  }

  /** Two bytes with a sign. */
  signed(): number {
    return (this.number(2) << 16) >> 16;
  }

  damaged(cause: string): InputError {
    return new InputError("uncoded", {}, `The ${this.kind} is damaged near byte ${this.at}: ${cause}.`);
  }

  /** A column and then a row, counted from `first`. */
  square(first = 0): Square {
    const col = this.number() - first;
    return [this.number() - first, col];
  }

  /** A list of mines after its length in two bytes. */
  layout(size: Size, nextMine: () => Square, mines: number = this.number(2)): Layout {
    const { width, height } = size;
    const layout = { width, height, mines, mined: new Uint8Array(width * height) };
    if (width * height === 0 || mines > width * height)
      throw this.damaged(`no board is ${boardName(layout)}`);
    for (let nth = 0; nth < mines; nth++) {
      const [row, col] = nextMine();
      if (!isValid(size, row, col))
        throw this.damaged(`the mine at ${row},${col} is off its ${width}x${height} board`);
      if (layout.mined[row * width + col]++ > 0)
        throw this.damaged(`the mine at ${row},${col} is listed twice`);
    }
    return layout;
  }
}

/** Bytes as one character each, in which to look for the ASCII parts of a binary file. */
export function asLetters(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** One bit a square by rows, high bit first, from digits of `bits` bits each. */
export function unpackBits(digits: ArrayLike<number>, bits: number): Uint8Array {
  const squares = new Uint8Array(digits.length * bits);
  for (let at = 0; at < digits.length; at++)
    for (let bit = 0; bit < bits; bit++) squares[bits * at + bit] = (digits[at] >> (bits - 1 - bit)) & 1;
  return squares;
}
