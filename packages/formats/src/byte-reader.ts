import { type Board, boardName, type InputError, isValid, type Layout, type Square } from "@sweeplab/core";
import type { FileFormat } from "@sweeplab/core/decode";
import { damaged } from "./refusals.js";

/** Reads a binary file from front to back, high byte first. Nothing is copied, so a false length in a file costs no memory. */
export class ByteReader {
  constructor(
    private readonly all: Uint8Array,
    private readonly format: FileFormat,
    /** The index of the next byte. */
    public at = 0,
  ) {}

  take(length: number): Uint8Array {
    this.skip(length);
    return this.all.subarray(this.at - length, this.at);
  }

  skip(length: number): void {
    this.at += length;
    if (this.at > this.all.length) throw this.fault(`is cut off after ${this.all.length} bytes`);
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

  /** Two bytes, in two's complement. */
  signed(): number {
    return (this.number(2) << 16) >> 16;
  }

  damaged(cause: string): InputError {
    return this.fault(`is damaged near byte ${this.at}: ${cause}`);
  }

  /** A column and then a row, counted from `first`. */
  square(first = 0): Square {
    const col = this.number() - first;
    return [this.number() - first, col];
  }

  /** A layout as MBF has it: width, height, the mine count in two bytes, and the mines' squares, counted from `first`. */
  mbfLayout(first = 0): Layout {
    const board = { width: this.number(), height: this.number(), mines: this.number(2) };
    return this.layout(board, () => this.square(first));
  }

  /** A board's mines, which `nextMine` reads one by one. */
  layout({ width, height, mines }: Board, nextMine: () => Square): Layout {
    const layout = { width, height, mines, mined: new Uint8Array(width * height) };
    if (width * height === 0 || mines > width * height)
      throw this.damaged(`no board is ${boardName(layout)}`);
    for (let nth = 0; nth < mines; nth++) {
      const [row, col] = nextMine();
      if (!isValid(layout, row, col))
        throw this.damaged(`the mine at ${row},${col} is off its ${width}x${height} board`);
      if (layout.mined[row * width + col]++ > 0)
        throw this.damaged(`the mine at ${row},${col} is listed twice`);
    }
    return layout;
  }

  private fault(predicate: string): InputError {
    const name = this.format === "mbf" ? "MBF" : `${this.format.toUpperCase()} replay`;
    return damaged(this.format, `The ${name} ${predicate}.`);
  }
}

/** Bytes as one character each, in which to look for the ASCII parts of a binary file. */
export function asLatin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** One bit a square by rows, high bit first, from digits of `bits` bits each. */
export function unpackBits(digits: ArrayLike<number>, bits: number): Uint8Array {
  const squares = new Uint8Array(digits.length * bits);
  for (let at = 0; at < digits.length; at++)
    for (let bit = 0; bit < bits; bit++) squares[bits * at + bit] = (digits[at] >> (bits - 1 - bit)) & 1;
  return squares;
}
