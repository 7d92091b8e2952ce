import { besideAll, firstOf, sizeOf, withoutFirst } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";

/** Marks start again from zero before they can outgrow a small integer. */
const LAST_MARK = 2 ** 29;

/** With fewer groups than this, a second search costs more than the narrower sweep saves. */
const WORTH_REORDERING = 18;

/**
 * The undecided squares beside clues, sorted into groups. The squares of a group touch the same clues, so only
 * the number of mines in it matters. Groups are numbered breadth first, which keeps those of a clue together.
 */
export class Frontier {
  groupCount = 0;
  /** The squares, group by group. */
  readonly squares: Int32Array;
  /** Where each group begins in `squares`, and after the last one, how many there are. */
  readonly groupStart: Int32Array;
  /** A group's clues, as a set of directions from its first square. */
  readonly groupClues: Uint8Array;
  /** The clues in the order that they were reached. */
  readonly clues: Int32Array;
  clueCount = 0;
  private readonly knowledge: Knowledge;
  /** `firstMark` on a clue that was reached, plus the group on a square. Older marks are lower, so none is erased. */
  private readonly marks: Int32Array;
  private firstMark = 1;

  constructor(knowledge: Knowledge) {
    const squares = knowledge.width * knowledge.height;
    this.knowledge = knowledge;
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

  /** Negative for an undecided square that is in no group. */
  groupOf(square: number): number {
    return this.marks[square] - this.firstMark;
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

  /** Adds every group that a chain of clues links to this clue. Says whether any was new. */
  gather(clue: number): boolean {
    if (this.marks[clue] >= this.firstMark) return false;
    const before = this.groupCount;
    let next = this.clueCount;
    this.reach(clue);
    while (next < this.clueCount) this.groupAround(this.clues[next++]);
    return this.groupCount > before;
  }

  /**
   * The same, but numbered from one end of the component, which is where a first search from anywhere stops.
   * A sweep then has one front to keep track of, not two.
   */
  gatherFromEnd(clue: number): boolean {
    const { groupCount, clueCount, marks } = this;
    if (!this.gather(clue)) return false;
    if (this.groupCount - groupCount < WORTH_REORDERING) return true;
    const end = this.clues[this.clueCount - 1];
    for (let i = this.groupStart[groupCount]; i < this.squareCount; i++) marks[this.squares[i]] = 0;
    for (let i = clueCount; i < this.clueCount; i++) marks[this.clues[i]] = 0;
    this.groupCount = groupCount;
    this.clueCount = clueCount;
    return this.gather(end);
  }

  private reach(clue: number): void {
    if (this.marks[clue] >= this.firstMark) return;
    this.marks[clue] = this.firstMark;
    this.clues[this.clueCount++] = clue;
  }

  /** Squares with the same clues are all found around the first of those clues, so only these need comparing. */
  private groupAround(clue: number): void {
    const { knowledge, marks, firstMark, squares } = this;
    const offsets = knowledge.offsets;
    let ungrouped = knowledge.undecided[clue];
    while (ungrouped !== 0) {
      const direction = firstOf(ungrouped);
      const leader = clue + offsets[direction];
      ungrouped = withoutFirst(ungrouped);
      if (marks[leader] >= firstMark) continue;
      const clues = knowledge.cluesAround(leader);
      const group = this.groupCount++;
      let end = this.groupStart[group];
      squares[end++] = leader;
      marks[leader] = firstMark + group;
      for (let rest = ungrouped & besideAll(direction, clues); rest !== 0; rest = withoutFirst(rest)) {
        const square = clue + offsets[firstOf(rest)];
        // It has all of the leader's clues, and must have no others.
        if (sizeOf(knowledge.cluesAround(square)) !== sizeOf(clues)) continue;
        ungrouped ^= rest & -rest;
        squares[end++] = square;
        marks[square] = firstMark + group;
      }
      this.groupStart[group + 1] = end;
      this.groupClues[group] = clues;
      for (let rest = clues; rest !== 0; rest = withoutFirst(rest))
        this.reach(leader + offsets[firstOf(rest)]);
    }
  }
}
