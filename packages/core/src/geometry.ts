import type { Size } from "./board.js";
import { offHeap } from "./off-heap.js";

/** Two squares of border keep all that lies within two squares of the board in range. */
const MARGIN = 2;

/**
 * The engine names a square by one number, its index in flat arrays that have a border around the board. So the neighbours
 * of every square lie at the same eight offsets, and no loop over them has to look out for an edge.
 */
export class Geometry implements Size {
  readonly width: number;
  readonly height: number;
  /** The distance from a square to the one below it: a power of two, so that rows need no division. */
  readonly stride: number;
  /** How long an array by square must be. */
  readonly length: number;
  /** What to add to a square to reach each of its neighbours, by rows. */
  readonly offsets: Int32Array;
  private readonly rowShift: number;

  constructor({ width, height }: Size) {
    const rowShift = Math.max(32 - Math.clz32(width + MARGIN - 1), 3);
    const stride = 1 << rowShift;
    this.width = width;
    this.height = height;
    this.rowShift = rowShift;
    this.stride = stride;
    this.length = (height + 2 * MARGIN) * stride + MARGIN;
    this.offsets = offHeap(
      Int32Array.of(-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1),
    );
  }

  squareAt(row: number, col: number): number {
    return ((row + MARGIN) << this.rowShift) + col + MARGIN;
  }

  rowOf(square: number): number {
    return ((square - MARGIN) >> this.rowShift) - MARGIN;
  }

  colOf(square: number): number {
    return (square - MARGIN) & (this.stride - 1);
  }

  /** Where a square is in an array by rows with no border, such as a layout. */
  indexOf(square: number): number {
    return this.rowOf(square) * this.width + this.colOf(square);
  }

  /** Gives every square of the board a value in an array by square, and returns the array. */
  fillBoard(array: Uint8Array, value: number): Uint8Array {
    for (let row = 0; row < this.height; row++)
      array.fill(value, this.squareAt(row, 0), this.squareAt(row, this.width));
    return array;
  }
}
