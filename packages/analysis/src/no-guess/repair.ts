import type { Layout, Random } from "@sweeplab/core";
import type { Proof } from "./proof.js";

// Layouts depend on these numbers, so they must never change. Work is counted in squares looked at.

/** A few seconds of work: six passes over the largest board. */
const WORK_LIMIT = 24_000_000;
/** Starting a pass, and moving a mine, cost about as much as this many squares. */
const WORK_PER_PASS = 100;
const WORK_PER_MOVE = 8;
/** At least one move in ten frees a square where any can, so this many in vain show a dead end. */
const PATIENCE = 200;
/** A small board can go round in circles, so it is given up for a new one after this many passes. */
const PASSES_PER_LAYOUT = 100;

const NONE = -1;

/** Cells to draw from. Those that no longer belong are dropped as they are drawn. */
class Bag {
  length = 0;
  private readonly cells: Int32Array;

  constructor(
    capacity: number,
    private readonly belongs: (cell: number) => boolean,
  ) {
    this.cells = new Int32Array(capacity);
  }

  add(cell: number): void {
    this.cells[this.length++] = cell;
  }

  /** Takes a random cell out, or `NONE`. The last cell fills the gap. */
  take(random: Random): number {
    while (this.length > 0) {
      const index = random.below(this.length);
      const cell = this.cells[index];
      this.cells[index] = this.cells[--this.length];
      if (this.belongs(cell)) return cell;
    }
    return NONE;
  }
}

/** Turns layouts that need a guess into one that does not, by moving mines from where the rules stop. */
export class Repair {
  private work = 0;

  constructor(
    private readonly proof: Proof,
    private readonly startSquare: number,
    private readonly random: Random,
  ) {}

  get exhausted(): boolean {
    return this.work >= WORK_LIMIT;
  }

  /** Changes a layout in place, and says whether the rules now clear it. */
  mend(layout: Layout): boolean {
    const proof = this.proof;
    for (let pass = 0; pass < PASSES_PER_LAYOUT && !this.exhausted; pass++) {
      this.work += WORK_PER_PASS + layout.mined.length;
      proof.begin(layout, this.startSquare);
      this.pushOn(layout);
      if (proof.cleared) return true;
      if (!this.breach(layout)) return false;
    }
    return false;
  }

  /** While the rules are stuck, moves a mine from beside a clue to any undecided safe square. */
  private pushOn(layout: Layout): void {
    const { proof, random } = this;
    const clues = new Bag(proof.cells.length, (cell) => proof.isUnfinishedClue(cell));
    const gaps = this.bagOf((cell) => proof.isUndecidedSafe(cell));
    let seen = 0;
    let inVain = 0;
    while (!proof.cleared && inVain < PATIENCE && !this.exhausted) {
      if (seen < proof.openedCount) for (const clue of proof.cluesSince(seen)) clues.add(clue);
      seen = proof.openedCount;
      const clue = clues.take(random);
      if (clue === NONE) return;
      const from = this.mineBeside(clue);
      const before = proof.undecidedCount;
      const to = gaps.take(random);
      this.moveMine(layout, from, to);
      proof.moveMine(from, to);
      clues.add(clue);
      gaps.add(from);
      inVain = proof.undecidedCount < before ? 0 : inVain + 1;
    }
  }

  /** An unfinished clue has such a mine, or the rules would have finished it. */
  private mineBeside(clue: number): number {
    const proof = this.proof;
    for (;;) {
      const cell = clue + proof.around[this.random.below(8)];
      if (proof.isUndecidedMine(cell)) return cell;
    }
  }

  /**
   * What is left is walled in, or is a last 50/50. This moves the wall's mines inside while there is room.
   * Proofs may have rested on them, so the next pass starts again from the first square.
   */
  private breach(layout: Layout): boolean {
    const { proof, random } = this;
    const walls = this.bagOf((cell) => proof.isWall(cell));
    const gaps = this.bagOf((cell) => proof.isUndecidedSafe(cell));
    const moves = Math.min(walls.length, gaps.length);
    for (let move = 0; move < moves; move++) this.moveMine(layout, walls.take(random), gaps.take(random));
    return moves > 0;
  }

  private moveMine({ mined }: Layout, from: number, to: number): void {
    mined[this.proof.squareOf(from)] = 0;
    mined[this.proof.squareOf(to)] = 1;
    this.work += WORK_PER_MOVE;
  }

  /** The cells that belong, by rows. */
  private bagOf(belongs: (cell: number) => boolean): Bag {
    const cells = this.proof.cells;
    const bag = new Bag(cells.length, belongs);
    for (let square = 0; square < cells.length; square++) if (belongs(cells[square])) bag.add(cells[square]);
    return bag;
  }
}
