// A layout as a speed player sees it. In this folder a square is named by its index: row * width + col.
import { type Layout, neighbours, squareOf } from "@sweeplab/core";

/** The squares of each region that holds only wanted ones, where those that touch at a corner are joined too. */
function regionsOf(
  around: readonly (readonly number[])[],
  isWanted: (square: number) => boolean,
): number[][] {
  const seen = new Uint8Array(around.length);
  const regions: number[][] = [];
  for (let first = 0; first < around.length; first++) {
    if (seen[first] || !isWanted(first)) continue;
    const region = [first];
    seen[first] = 1;
    for (const square of region) {
      for (const near of around[square]) {
        if (!seen[near] && isWanted(near)) region.push(near);
        seen[near] ||= Number(isWanted(near));
      }
    }
    regions.push(region);
  }
  return regions;
}

export class Terrain {
  /** By square: its neighbours, those of them that are mines, and the openings that uncover it. */
  readonly around: readonly (readonly number[])[];
  readonly minesAround: readonly (readonly number[])[];
  readonly openingsAt: readonly number[][];
  /** The squares of each opening: its zeros, and the numbers on its edge. */
  readonly openings: readonly (readonly number[])[];

  constructor(readonly layout: Layout) {
    const { width, mined } = layout;
    this.around = Array.from(mined, (_, square) =>
      neighbours(layout, ...squareOf(layout, square)).map(([row, col]) => row * width + col),
    );
    this.minesAround = this.around.map((squares) => squares.filter((near) => mined[near] === 1));
    this.openings = regionsOf(this.around, (square) => this.isZero(square)).map((zeros) => [
      ...new Set(zeros.flatMap((zero) => [zero, ...this.around[zero]])),
    ]);
    this.openingsAt = this.around.map(() => []);
    this.openings.forEach((squares, opening) => {
      for (const square of squares) this.openingsAt[square].push(opening);
    });
  }

  isZero(square: number): boolean {
    return this.layout.mined[square] === 0 && this.minesAround[square].length === 0;
  }

  /** Whether a square can be chorded on. */
  isNumber(square: number): boolean {
    return this.layout.mined[square] === 0 && this.minesAround[square].length > 0;
  }

  /** Whether a square is a number that no opening uncovers. Each of those adds one to the 3BV, as each opening does. */
  isInland(square: number): boolean {
    return this.layout.mined[square] === 0 && this.openingsAt[square].length === 0;
  }

  /** An *island* is a region of such numbers. */
  countIslands(): number {
    return regionsOf(this.around, (square) => this.isInland(square)).length;
  }
}
