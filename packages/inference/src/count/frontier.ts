// Finds the components and the groups of a position, by breadth-first search from clue to square to clue.
//
//     A A B C C x
//     A 1 B 1 C x
//
// From the left 1, the search finds two groups: A touches that clue alone, and B touches both. B leads on to the right
// 1, where it finds C. Groups are numbered as they are found, so those of one clue get numbers close together, and
// that keeps the decision diagram narrow. No clue leads to an x, which is in the interior.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { besideAll, sizeOf } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";

/** Marks start again from zero before they can outgrow V8's small integers. */
const LAST_MARK = 2 ** 29;

/** With fewer groups than this, a second search costs more than the narrower diagram saves. */
const WORTH_REORDERING = 18;

/** The undecided squares that touch clues, sorted into groups. The squares of a group touch the same clues. */
export class Frontier {
  groupCount = 0;
  /** The squares, group by group. */
  readonly squares: Int32Array;
  /** Group `g` has the squares from `groupStart[g]` up to, but not including, `groupStart[g + 1]`. */
  readonly groupStart: Int32Array;
  /** Each group's clues, with one bit for each direction from its first square: see deduce/directions.ts. */
  readonly groupClues: Uint8Array;
  /** The clues in the order that they were reached. This is also the search's queue. */
  readonly clues: Int32Array;
  clueCount = 0;
  /**
   * A clue that has been reached holds `firstMark`, and a square holds `firstMark` plus its group.
   * Anything lower is left from an earlier position, so `clear` only has to raise `firstMark`.
   */
  private readonly marks: Int32Array;
  private firstMark = 1;

  constructor(readonly knowledge: Knowledge) {
    const squares = knowledge.width * knowledge.height;
    this.squares = new Int32Array(squares);
    this.groupStart = new Int32Array(squares + 1);
    this.groupClues = new Uint8Array(squares);
    this.clues = new Int32Array(squares);
    this.marks = new Int32Array(knowledge.state.length);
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
    this.firstMark += this.groupCount + 1;
    if (this.firstMark > LAST_MARK) {
      this.marks.fill(0);
      this.firstMark = 1;
    }
    this.groupCount = 0;
    this.clueCount = 0;
  }

  /** Adds the groups of a clue's component, unless they are there already. Says whether it added any. */
  addComponent(clue: number): boolean {
    if (this.marks[clue] >= this.firstMark) return false;
    const before = this.groupCount;
    let next = this.clueCount;
    this.reach(clue);
    while (next < this.clueCount) this.addGroupsAround(this.clues[next++]);
    return this.groupCount > before;
  }

  /**
   * The same, but with the groups numbered from one end of the component. A search from the middle of a long component
   * spreads both ways, and the diagram would have to remember the clues of both fronts at once. The last clue that
   * such a search reaches lies at an end, so the search is taken back and done again from there.
   */
  addComponentFromEnd(clue: number): boolean {
    const { groupCount, clueCount, marks } = this;
    if (!this.addComponent(clue)) return false;
    if (this.groupCount - groupCount < WORTH_REORDERING) return true;
    const end = this.clues[this.clueCount - 1];
    for (let i = this.groupStart[groupCount]; i < this.squareCount; i++) marks[this.squares[i]] = 0;
    for (let i = clueCount; i < this.clueCount; i++) marks[this.clues[i]] = 0;
    this.groupCount = groupCount;
    this.clueCount = clueCount;
    return this.addComponent(end);
  }

  private reach(clue: number): void {
    if (this.marks[clue] >= this.firstMark) return;
    this.marks[clue] = this.firstMark;
    this.clues[this.clueCount++] = clue;
  }

  /**
   * Every square of a group touches each of its clues, so the whole group is found around whichever is reached first.
   */
  private addGroupsAround(clue: number): void {
    const { knowledge, marks, firstMark, squares } = this;
    const offsets = knowledge.offsets;
    let ungrouped = knowledge.undecided[clue];
    while (ungrouped !== 0) {
      const direction = firstOf(ungrouped);
      const first = clue + offsets[direction];
      ungrouped = withoutFirst(ungrouped);
      if (marks[first] >= firstMark) continue;
      const clues = knowledge.cluesAround(first);
      const group = this.groupCount++;
      let end = this.groupStart[group];
      squares[end++] = first;
      marks[first] = firstMark + group;
      // These squares touch all of the first one's clues. They join its group if they touch no others.
      for (let rest = ungrouped & besideAll(direction, clues); rest !== 0; rest = withoutFirst(rest)) {
        const square = clue + offsets[firstOf(rest)];
        if (sizeOf(knowledge.cluesAround(square)) !== sizeOf(clues)) continue;
        ungrouped ^= 1 << firstOf(rest);
        squares[end++] = square;
        marks[square] = firstMark + group;
      }
      this.groupStart[group + 1] = end;
      this.groupClues[group] = clues;
      for (let rest = clues; rest !== 0; rest = withoutFirst(rest))
        this.reach(first + offsets[firstOf(rest)]);
    }
  }
}
