import { firstOf, withoutFirst } from "@sweeplab/core";
import type { Knowledge } from "../deduce/knowledge.js";

/** Marks start again from zero before they can outgrow V8's small integers. */
export const LAST_MARK: number = 2 ** 29;

/**
 * The undecided squares that touch clues, sorted into groups. The squares of a group touch the same clues.
 * frontier-search.ts finds them.
 */
export class Frontier {
  groupCount = 0;
  /** The squares, group by group. */
  readonly squares: Int32Array;
  /** Group `g` has the squares from `groupStart[g]` up to, but not including, `groupStart[g + 1]`. */
  readonly groupStart: Int32Array;
  /** Each group's clues, with one bit for each direction from its first square: see deduce/directions.ts. */
  readonly groupClues: Uint8Array;
  /**
   * By square, `firstMark` plus its group.
   * Anything lower is left from an earlier position, so `clear` only has to raise `firstMark`.
   */
  readonly marks: Int32Array;
  firstMark = 1;

  constructor(readonly knowledge: Knowledge) {
    const squares = knowledge.width * knowledge.height;
    this.squares = new Int32Array(squares);
    this.groupStart = new Int32Array(squares + 1);
    this.groupClues = new Uint8Array(squares);
    this.marks = new Int32Array(knowledge.length);
  }

  get squareCount(): number {
    return this.groupStart[this.groupCount];
  }

  sizeOf(group: number): number {
    return this.groupStart[group + 1] - this.groupStart[group];
  }

  firstSquareOf(group: number): number {
    return this.squares[this.groupStart[group]];
  }

  /** The squares of a group, or of a range of groups. It allocates, so hot loops go by `groupStart` instead. */
  squaresOf(firstGroup: number, endGroup: number = firstGroup + 1): Int32Array {
    return this.squares.subarray(this.groupStart[firstGroup], this.groupStart[endGroup]);
  }

  /** Negative for an undecided square that is in no group. */
  groupOf(square: number): number {
    return this.marks[square] - this.firstMark;
  }

  /** How many of a square's undecided neighbours are in no group. It stops counting at `most`. */
  interiorNeighbours(square: number, most = 8): number {
    const { undecided, offsets } = this.knowledge;
    let found = 0;
    for (let rest = undecided[square]; rest !== 0 && found < most; rest = withoutFirst(rest))
      if (this.groupOf(square + offsets[firstOf(rest)]) < 0) found++;
    return found;
  }

  clear(): void {
    this.firstMark += this.groupCount;
    this.groupCount = 0;
    if (this.firstMark < LAST_MARK) return;
    this.marks.fill(0);
    this.firstMark = 1;
  }
}
