// The state of a search for a layout: the squares that it has fixed, and a complete layout that agrees with them.
//
// A square that is not fixed keeps the value that it had last, which SAT solvers call phase saving. So there is always a
// complete layout, and the search has only to mend the clues that this layout does not meet.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { sizeOf } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";

/** The values of a square are 0 for safe and 1 for a mine. A *literal* is a square with a value. */
export function literalOf(square: number, value: number): number {
  return 2 * square + value;
}

export function squareOfLiteral(literal: number): number {
  return literal >> 1;
}

export function opposite(literal: number): number {
  return literal ^ 1;
}

const NOT_FIXED = -1;

export class Assignment {
  /** By square, its value in the layout. */
  readonly values: Uint8Array;
  /** The literals that are fixed, oldest first. */
  readonly trail: number[] = [];
  /** By square, how many decisions stood when it was fixed. Whatever is fixed at level 0 follows from the clues alone. */
  readonly levels: Int32Array;
  /** Where on the trail each decision lies. */
  private readonly decisions: number[] = [];
  /** By clue, its need less its mines in the layout. */
  readonly lacking: Int8Array;
  /** By the literal of a clue and a value: how many more of the clue's squares may be fixed to that value. */
  readonly room: Int8Array;
  /** By square, the set of its clues. */
  readonly cluesAround: Uint8Array;
  /** A stack of every clue that the layout does not meet, and of some that it has met since. */
  private readonly unmet: number[] = [];
  /** The squares whose values differ from those of the layout that was last kept. */
  private readonly changed = new Set<number>();

  /** `guess` gives each square of the clues its first value. */
  constructor(
    readonly knowledge: Knowledge,
    clues: readonly number[],
    guess: (square: number) => number,
  ) {
    const { state, need, undecided, offsets } = knowledge;
    this.values = new Uint8Array(state.length);
    this.levels = new Int32Array(state.length).fill(NOT_FIXED);
    this.lacking = need.slice();
    this.room = new Int8Array(2 * state.length);
    this.cluesAround = new Uint8Array(state.length);
    for (const clue of clues) {
      this.room[literalOf(clue, 1)] = need[clue];
      this.room[literalOf(clue, 0)] = sizeOf(undecided[clue]) - need[clue];
      for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
        const square = clue + offsets[firstOf(rest)];
        this.cluesAround[square] = knowledge.cluesAround(square);
        this.values[square] = guess(square);
        this.lacking[clue] -= this.values[square];
      }
      this.unmet.push(clue);
    }
  }

  get level(): number {
    return this.decisions.length;
  }

  isFixed(square: number): boolean {
    return this.levels[square] !== NOT_FIXED;
  }

  /** Whether a literal's square is fixed, and to its value. */
  holds(literal: number): boolean {
    const square = squareOfLiteral(literal);
    return this.isFixed(square) && literalOf(square, this.values[square]) === literal;
  }

  /** Fixes a literal by choice, which begins a level. */
  decide(literal: number): void {
    this.decisions.push(this.trail.length);
    this.fix(literal);
  }

  fix(literal: number): void {
    const square = squareOfLiteral(literal);
    if (literalOf(square, this.values[square]) !== literal) this.flip(square);
    this.levels[square] = this.level;
    this.trail.push(literal);
    this.addRoom(square, -1);
  }

  /** Frees all that was fixed past a level. The layout stays as it is. */
  backtrack(level: number): void {
    if (level >= this.level) return;
    for (const literal of this.trail.splice(this.decisions[level])) {
      this.levels[squareOfLiteral(literal)] = NOT_FIXED;
      this.addRoom(squareOfLiteral(literal), 1);
    }
    this.decisions.length = level;
  }

  /** The clue that broke most recently of those that the layout does not meet. Null if it meets them all. */
  unmetClue(): number | null {
    const { unmet, lacking } = this;
    while (unmet.length > 0 && lacking[unmet[unmet.length - 1]] === 0) unmet.pop();
    return unmet.at(-1) ?? null;
  }

  /** Keeps the layout, and returns the squares in which it differs from the one that was kept before. */
  keepLayout(): number[] {
    const changed = [...this.changed];
    this.changed.clear();
    return changed;
  }

  /** Goes back to the layout that was last kept. Nothing may be fixed but at level 0, where every layout agrees. */
  restoreLayout(): void {
    for (const square of [...this.changed]) this.flip(square);
  }

  private flip(square: number): void {
    const { values, lacking } = this;
    values[square] ^= 1;
    if (!this.changed.delete(square)) this.changed.add(square);
    for (let rest = this.cluesAround[square]; rest !== 0; rest = withoutFirst(rest)) {
      const clue = square + this.knowledge.offsets[firstOf(rest)];
      if (lacking[clue] === 0) this.unmet.push(clue);
      lacking[clue] += values[square] === 1 ? -1 : 1;
    }
  }

  private addRoom(square: number, change: number): void {
    for (let rest = this.cluesAround[square]; rest !== 0; rest = withoutFirst(rest))
      this.room[literalOf(square + this.knowledge.offsets[firstOf(rest)], this.values[square])] += change;
  }
}
