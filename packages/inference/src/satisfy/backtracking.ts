// Backtracking with unit propagation, which SAT solvers know as DPLL.
//
// Unit propagation follows each clue that has no choice left: if it has all its mines, its other squares are safe, and
// if it needs every square that it has left, they are mines. When that runs dry, the search chooses a value for one
// square and propagates again. When a clue breaks, it takes back its latest choice and tries the other value.
//
//     a b c      No clue decides anything alone, so choose that `a` is safe. The left 1 then makes `b` a mine, the
//     1 2 1      right 1 makes `c` safe, and the 2 breaks. So go back and make `a` a mine. Then `b` is safe, `c` is
//                a mine, and every clue is met.
//
// A conflict among squares that come late in the order is met again under every combination of the earlier choices,
// which takes exponential time. So a search that backtracks too often restarts, beginning at the clue that broke last.
import { type AnyPosition, COVERED, cluesAround, coveredAround } from "@sweeplab/core";

/** That a covered square is a mine, or that it is safe. A proof supposes the opposite of the truth, and finds a conflict. */
export interface Supposition {
  readonly square: number;
  readonly isMine: boolean;
}

export type Satisfiability =
  /** `mines` is one way to meet the clues. */
  | { readonly answer: "met"; readonly mines: readonly number[] }
  /** `brokenClue` is the clue that broke last, so it lies at or near the fault. */
  | { readonly answer: "conflict"; readonly brokenClue: number }
  | { readonly answer: "unknown" };

export interface BacktrackerOptions {
  /** By default a square is first tried as safe. */
  readonly triesMineFirst?: (square: number) => boolean;
  /** Never answers "unknown". This is only for a few clues at a time. */
  readonly isExhaustive?: boolean;
}

// These two trade time on entangled clues against giving up. On random boards with scattered clues, five restarts of
// 2,000 backtracks each decided no more than these do.
const BACKTRACKS_BEFORE_RESTART = 500;
const MOST_RESTARTS = 10;

const UNASSIGNED = 0;
const SAFE = 1;
const MINE = 2;

/** Solves one set of a position's clues after another. Each takes time by the size of the set, and not of the board. */
export class Backtracker {
  /** How many times a clue has been looked at, over all calls. Callers budget by it. */
  work = 0;
  private readonly position: AnyPosition;
  private readonly triesMineFirst: (square: number) => boolean;
  private readonly backtracksBeforeRestart: number;
  // Between calls, these two are all zeros and the trail is empty.
  private readonly isInSet: Uint8Array;
  private readonly values: Uint8Array;
  /** The squares that have a value, oldest first. */
  private readonly trail: number[] = [];
  private brokenClue = -1;
  private restartsLeft = 0;

  constructor(
    position: AnyPosition,
    { triesMineFirst = () => false, isExhaustive }: BacktrackerOptions = {},
  ) {
    this.position = position;
    this.triesMineFirst = triesMineFirst;
    this.backtracksBeforeRestart = isExhaustive ? Number.POSITIVE_INFINITY : BACKTRACKS_BEFORE_RESTART;
    this.isInSet = new Uint8Array(position.squares.length);
    this.values = new Uint8Array(position.squares.length);
  }

  solve(clues: readonly number[], supposition?: Supposition): Satisfiability {
    this.restartsLeft = MOST_RESTARTS;
    for (const clue of clues) this.isInSet[clue] = 1;
    if (supposition) this.assign(supposition.square, supposition.isMine);
    const isMet = this.propagate([...clues]) && clues.every((clue) => this.solveComponent(clue));
    const mines = this.trail.filter((square) => this.values[square] === MINE);
    this.undo(0);
    for (const clue of clues) this.isInSet[clue] = 0;
    if (isMet) return { answer: "met", mines };
    return this.restartsLeft < 0
      ? { answer: "unknown" }
      : { answer: "conflict", brokenClue: this.brokenClue };
  }

  /** Looks at some clues, and at all that they lead to. Says whether none broke. */
  private propagate(waiting: number[]): boolean {
    const { position, values } = this;
    for (let clue = waiting.pop(); clue !== undefined; clue = waiting.pop()) {
      this.work++;
      const unassigned: number[] = [];
      let need = position.squares[clue];
      for (const square of coveredAround(position, clue)) {
        if (values[square] === UNASSIGNED) unassigned.push(square);
        else if (values[square] === MINE) need--;
      }
      if (need < 0 || need > unassigned.length) {
        this.brokenClue = clue;
        return false;
      }
      if (need === 0 || need === unassigned.length)
        for (const square of unassigned) waiting.push(...this.assign(square, need > 0));
    }
    return true;
  }

  /**
   * A clue's component: the unassigned squares that the set's clues link to it, nearest first. Components share no
   * clue, so each is searched alone. Squares that touch only one clue come last, where no choice for them can be wrong.
   */
  private componentOf(first: number): number[] {
    const shared = new Set<number>();
    const unshared: number[] = [];
    // A loop over a Set also visits what is added on the way, so this is a breadth-first search.
    const clues = new Set([first]);
    for (const clue of clues) {
      for (const square of coveredAround(this.position, clue)) {
        if (this.values[square] !== UNASSIGNED || shared.has(square)) continue;
        const touching = this.cluesOf(square);
        if (touching.length > 1) shared.add(square);
        else unshared.push(square);
        for (const other of touching) clues.add(other);
      }
    }
    return [...shared, ...unshared];
  }

  /** Says whether the clues that are linked to this one were met. */
  private solveComponent(clue: number): boolean {
    if (coveredAround(this.position, clue).every((square) => this.values[square] !== UNASSIGNED)) return true;
    const trailLength = this.trail.length;
    let answer = this.search(this.componentOf(clue));
    while (answer === "unknown" && --this.restartsLeft >= 0) {
      this.undo(trailLength);
      answer = this.search(this.componentOf(this.brokenClue));
    }
    return answer === "met";
  }

  /** Gives every one of these squares a value, if it can find values that break no clue. */
  private search(squares: readonly number[]): Satisfiability["answer"] {
    let backtracks = 0;
    /** The choices whose other value is yet to be tried. A list, since a component may be too long for recursion. */
    const choices: { at: number; trailLength: number }[] = [];
    for (let at = 0; at < squares.length; at++) {
      if (this.values[squares[at]] !== UNASSIGNED) continue;
      choices.push({ at, trailLength: this.trail.length });
      let isMine = this.triesMineFirst(squares[at]);
      while (!this.propagate(this.assign(squares[at], isMine))) {
        const latest = choices.pop();
        if (latest === undefined) return "conflict";
        if (++backtracks > this.backtracksBeforeRestart) return "unknown";
        this.undo(latest.trailLength);
        at = latest.at;
        isMine = !this.triesMineFirst(squares[at]);
      }
    }
    return "met";
  }

  /** Returns the clues that must be looked at again. */
  private assign(square: number, isMine: boolean): number[] {
    this.values[square] = isMine ? MINE : SAFE;
    this.trail.push(square);
    return this.cluesOf(square);
  }

  private undo(trailLength: number): void {
    while (this.trail.length > trailLength) this.values[this.trail.pop() as number] = UNASSIGNED;
  }

  private cluesOf(square: number): number[] {
    return cluesAround(this.position, square).filter((clue) => this.isInSet[clue] === 1);
  }
}

/** A clue at which a position's numbers conflict. Null if they can all be met, or the search gave up. */
export function findBrokenClue(position: AnyPosition): number | null {
  const clues: number[] = [];
  position.squares.forEach((number, square) => {
    if (number !== COVERED) clues.push(square);
  });
  const result = new Backtracker(position).solve(clues);
  return result.answer === "conflict" ? result.brokenClue : null;
}
