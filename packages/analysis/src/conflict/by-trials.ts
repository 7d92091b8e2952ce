import { COVERED, type Position, squareOf, type View } from "@sweeplab/core";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";
import { distance, type Supposition } from "./suspects.js";

/** No layout has this total, so a count stops as soon as it has tried the clues. */
const NO_TOTAL = -1;

/** Tries sets of suspects on a reasoner that is only as large as the part of the board that holds them. */
export class ClueTrials {
  private readonly position: Position;
  private readonly suspects: readonly number[];
  private readonly supposition: Supposition | undefined;
  private readonly top: number;
  private readonly left: number;
  private readonly reasoner: Reasoner;

  constructor(position: Position, suspects: readonly number[], supposition?: Supposition) {
    const { width, height } = position;
    let [top, left, bottom, right] = [height, width, 0, 0];
    for (const clue of suspects) {
      const [row, col] = squareOf(position, clue);
      top = Math.min(top, Math.max(row - 1, 0));
      left = Math.min(left, Math.max(col - 1, 0));
      bottom = Math.max(bottom, Math.min(row + 2, height));
      right = Math.max(right, Math.min(col + 2, width));
    }
    this.position = position;
    this.suspects = suspects;
    this.supposition = supposition;
    this.top = top;
    this.left = left;
    this.reasoner = new Reasoner({ width: right - left, height: bottom - top });
  }

  /** Whether these suspects cannot all be met. False too where they are too entangled to count. */
  conflict(clues: readonly number[]): boolean {
    const { reasoner, supposition, top, left } = this;
    const { knowledge } = reasoner;
    const { width, squares } = this.position;
    const at = (row: number, col: number): number => squares[(top + row) * width + left + col];
    const view: View = {
      width: knowledge.width,
      height: knowledge.height,
      mines: NO_TOTAL,
      at,
      openedCount: clues.length,
      openedRow: (nth) => Math.floor(clues[nth] / width) - top,
      openedCol: (nth) => (clues[nth] % width) - left,
      random: () => 0,
    };
    reasoner.forget();
    reasoner.update(view);
    // The other open squares are known to be safe, though their numbers go unread.
    for (const clue of clues) {
      const centre = this.inWindow(clue);
      for (const offset of knowledge.offsets) {
        const near = centre + offset;
        if (
          knowledge.state[near] === UNDECIDED &&
          at(knowledge.rowOf(near), knowledge.colOf(near)) !== COVERED
        )
          knowledge.markSafe(near);
      }
    }
    if (supposition?.isMine) knowledge.markMine(this.inWindow(supposition.square));
    else if (supposition) knowledge.markSafe(this.inWindow(supposition.square));
    reasoner.deduce();
    if (knowledge.contradicted) return true;
    reasoner.count();
    return reasoner.counter.cluesConflict;
  }

  /**
   * The shortest run of suspects that conflicts must end in a clue that is needed. So that one is kept, the
   * suspects are cut to those before it, and the search repeats until the kept clues conflict by themselves.
   */
  prune(): number[] | null {
    const { position } = this;
    const centre = squareOf(position, this.supposition?.square ?? this.suspects[0]);
    const far = (clue: number): number => distance(squareOf(position, clue), centre);
    let suspects = [...this.suspects].sort((a, b) => far(a) - far(b) || a - b);
    const kept: number[] = [];
    while (!this.conflict(kept)) {
      const length = this.shortestConflict(kept, suspects);
      if (length === null) return null;
      kept.push(suspects[length - 1]);
      suspects = suspects.slice(0, length - 1);
    }
    return kept;
  }

  private shortestConflict(kept: readonly number[], suspects: readonly number[]): number | null {
    const conflictsAt = (length: number): boolean => this.conflict(kept.concat(suspects.slice(0, length)));
    let low = 0;
    let high = 1;
    for (; !conflictsAt(high); high *= 2) {
      if (high >= suspects.length) return null;
      low = high;
    }
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (conflictsAt(middle)) high = middle;
      else low = middle;
    }
    return high;
  }

  private inWindow(square: number): number {
    const [row, col] = squareOf(this.position, square);
    return this.reasoner.knowledge.squareAt(row - this.top, col - this.left);
  }
}
