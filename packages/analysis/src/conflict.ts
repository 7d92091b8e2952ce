import { COVERED, neighbours, type Position, type Square, type View, viewOfPosition } from "@sweeplab/core";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";

/** That a square is a mine, or that it is safe. A proof shows that the opposite of the truth conflicts. */
export interface Supposition {
  readonly square: Square;
  readonly isMine: boolean;
}

/** Finds a few clues that cannot all be met, whatever the mine total. */
class ConflictFinder {
  private readonly position: Position;
  private readonly supposition: Supposition | undefined;
  private readonly reasoner: Reasoner;
  private readonly view: View;

  constructor(position: Position, supposition?: Supposition) {
    this.position = position;
    this.supposition = supposition;
    this.reasoner = new Reasoner(position);
    this.view = viewOfPosition(position);
  }

  /**
   * The shortest run of suspects that conflicts must end in a clue that is needed. So that one is kept, the
   * suspects are cut to those before it, and the search repeats until the kept clues conflict by themselves.
   */
  find(): Square[] | null {
    let suspects = this.informativeClues();
    const kept: Square[] = [];
    while (!this.conflicts(kept)) {
      const centre = this.supposition?.square ?? kept[0];
      if (centre) suspects.sort((a, b) => distance(a, centre) - distance(b, centre));
      const length = this.shortestConflict(kept, suspects);
      if (length === null) return null;
      kept.push(suspects[length - 1]);
      suspects = suspects.slice(0, length - 1);
    }
    return kept.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  private informativeClues(): Square[] {
    const { view, position } = this;
    const clues: Square[] = [];
    for (let nth = 0; nth < view.openedCount; nth++) {
      const clue: Square = [view.openedRow(nth), view.openedCol(nth)];
      if (view.at(...clue) > 0 || neighbours(position, ...clue).some((near) => view.at(...near) === COVERED))
        clues.push(clue);
    }
    return clues;
  }

  private shortestConflict(kept: readonly Square[], suspects: readonly Square[]): number | null {
    const conflictsAt = (length: number): boolean => this.conflicts(kept.concat(suspects.slice(0, length)));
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

  private conflicts(clues: readonly Square[]): boolean {
    const { reasoner, view, supposition } = this;
    const { knowledge } = reasoner;
    reasoner.forget();
    reasoner.update({
      ...view,
      openedCount: clues.length,
      openedRow: (nth) => clues[nth][0],
      openedCol: (nth) => clues[nth][1],
    });
    // The other open squares are known to be safe, though their numbers go unread.
    for (const near of clues.flatMap((clue) => neighbours(this.position, ...clue))) {
      const square = knowledge.squareAt(...near);
      if (view.at(...near) !== COVERED && knowledge.state[square] === UNDECIDED) knowledge.markSafe(square);
    }
    if (supposition?.isMine) knowledge.markMine(knowledge.squareAt(...supposition.square));
    else if (supposition) knowledge.markSafe(knowledge.squareAt(...supposition.square));
    reasoner.deduce();
    reasoner.count();
    return reasoner.counter.cluesConflict;
  }
}

/** Squared, which orders squares alike. */
export function distance(a: Square, b: Square): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

/** Clues that conflict, none of which could be left out. Null if there are none, or they are too many to count. */
export function findConflict(position: Position, supposition?: Supposition): Square[] | null {
  return new ConflictFinder(position, supposition).find();
}
