// Repairs a layout by local search: wherever the rules get stuck, it moves a mine from beside a clue to some other
// undecided square, and lets them carry on.
//
//     1 *      The rules are stuck, since either square could hold the mine. With that mine moved elsewhere both clues
//     1 .      show 0, both squares are safe, and the rules go on.
import type { Layout, Random } from "@sweeplab/core";
import type { FixedRules } from "./fixed-rules.js";

// Layouts depend on these numbers, so they must never change. Work is counted in squares looked at.

/** A few seconds of work: six passes over the largest board. */
const WORK_LIMIT = 24_000_000;
/** Starting a pass, and moving a mine, cost about as much as this many squares. */
const WORK_PER_PASS = 100;
const WORK_PER_MOVE = 8;
/** At least one move in ten frees a square where any can, so this many that free none show a dead end. */
const MOST_FRUITLESS_MOVES = 200;
/** A small board can go round in circles, so it is given up for a new one after this many passes. */
const PASSES_PER_LAYOUT = 100;

const NONE = -1;

/** Takes cells out at random until one passes a test, and returns that or `NONE`. The last cell fills each gap. */
function takeRandom(cells: number[], random: Random, passes: (cell: number) => boolean = () => true): number {
  while (cells.length > 0) {
    const index = random.below(cells.length);
    const cell = cells[index];
    cells[index] = cells[cells.length - 1];
    cells.pop();
    if (passes(cell)) return cell;
  }
  return NONE;
}

/** Turns layouts that need a guess into one that does not, by moving mines from where the rules stop. */
export class Repair {
  private work = 0;

  constructor(
    private readonly rules: FixedRules,
    private readonly startSquare: number,
    private readonly random: Random,
  ) {}

  get exhausted(): boolean {
    return this.work >= WORK_LIMIT;
  }

  /** Changes a layout in place, and says whether the rules now clear it. */
  mend(layout: Layout): boolean {
    const rules = this.rules;
    for (let pass = 0; pass < PASSES_PER_LAYOUT && !this.exhausted; pass++) {
      this.work += WORK_PER_PASS + layout.mined.length;
      rules.begin(layout, this.startSquare);
      this.unstick(layout);
      if (rules.cleared) return true;
      if (!this.openWall(layout)) return false;
    }
    return false;
  }

  /** While the rules are stuck, moves a mine from beside a clue to any undecided safe square. */
  private unstick(layout: Layout): void {
    const { rules, random } = this;
    // A cell stays in these lists after the rules have decided it, and is dropped when it is drawn.
    const clues: number[] = [];
    const safeCells = this.cellsWhere((cell) => rules.isUndecidedSafe(cell));
    let seen = 0;
    let fruitless = 0;
    while (!rules.cleared && fruitless < MOST_FRUITLESS_MOVES && !this.exhausted) {
      if (seen < rules.openedCount) for (const clue of rules.cluesSince(seen)) clues.push(clue);
      seen = rules.openedCount;
      const clue = takeRandom(clues, random, (cell) => rules.isUnfinishedClue(cell));
      if (clue === NONE) return;
      const from = this.mineBeside(clue);
      const before = rules.undecidedCount;
      const to = takeRandom(safeCells, random, (cell) => rules.isUndecidedSafe(cell));
      this.moveMine(layout, from, to);
      rules.moveMine(from, to);
      clues.push(clue);
      safeCells.push(from);
      fruitless = rules.undecidedCount < before ? 0 : fruitless + 1;
    }
  }

  /** An unfinished clue has such a mine, or the rules would have finished it. */
  private mineBeside(clue: number): number {
    for (;;) {
      const cell = clue + this.rules.around[this.random.below(8)];
      if (this.rules.isUndecidedMine(cell)) return cell;
    }
  }

  /**
   * When moves stop helping, the undecided squares are shut in by a wall of proved mines, or are a last 50/50. This
   * moves the wall's mines onto those squares while there is room. Proofs may have rested on those mines, so the next
   * pass starts again from the first square.
   */
  private openWall(layout: Layout): boolean {
    const { rules, random } = this;
    const walls = this.cellsWhere((cell) => rules.isWall(cell));
    const safeCells = this.cellsWhere((cell) => rules.isUndecidedSafe(cell));
    const moves = Math.min(walls.length, safeCells.length);
    for (let move = 0; move < moves; move++)
      this.moveMine(layout, takeRandom(walls, random), takeRandom(safeCells, random));
    return moves > 0;
  }

  private moveMine({ mined }: Layout, from: number, to: number): void {
    mined[this.rules.squareOf(from)] = 0;
    mined[this.rules.squareOf(to)] = 1;
    this.work += WORK_PER_MOVE;
  }

  /** By rows. */
  private cellsWhere(test: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (const cell of this.rules.cells) if (test(cell)) cells.push(cell);
    return cells;
  }
}
