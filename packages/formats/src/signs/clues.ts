// Whether numbers can be met, which is how one reading of a file or a picture is told from another. The mine total plays no part.
import { COVERED, cluesAround, coveredAround, type Seen } from "@sweeplab/core";

/** A wrong reading fails within a few squares, so a search may stop this soon. */
const MOST_TRIED_TOGETHER = 200;
const MOST_TRIES = 50_000;

const [UNKNOWN, SAFE, MINE] = [0, 1, 2];

/** Lays mines by trial, and follows each clue that is left with no choice. */
class Trial {
  /** The last clue that could not be met. */
  broken = -1;
  private readonly seen: Seen;
  private readonly laid: Uint8Array;
  private readonly trail: number[] = [];
  private tries = 0;

  constructor(seen: Seen) {
    this.seen = seen;
    this.laid = new Uint8Array(seen.squares.length);
  }

  /** Says whether the clues, and all that they lead to, can still be met. */
  follow(clues: number[]): boolean {
    const { seen, laid } = this;
    for (let clue = clues.pop(); clue !== undefined; clue = clues.pop()) {
      const covered = coveredAround(seen, clue);
      const unknown = covered.filter((at) => laid[at] === UNKNOWN);
      const need = seen.squares[clue] - covered.filter((at) => laid[at] === MINE).length;
      if (need < 0 || need > unknown.length) {
        this.broken = clue;
        return false;
      }
      if (need === 0 || need === unknown.length)
        for (const at of unknown) clues.push(...this.lay(at, need === 0 ? SAFE : MINE));
    }
    return true;
  }

  /** Says whether the squares that clues link to this one can be laid, or it gave up. */
  search(clue: number): boolean {
    const { seen, laid } = this;
    if (this.tries > MOST_TRIES) return true;
    const squares = new Set(coveredAround(seen, clue).filter((at) => laid[at] === UNKNOWN));
    for (const square of squares) {
      if (squares.size > MOST_TRIED_TOGETHER) break;
      for (const near of cluesAround(seen, square))
        for (const at of coveredAround(seen, near)) if (laid[at] === UNKNOWN) squares.add(at);
    }
    const depth = this.trail.length;
    const fits = this.layFrom([...squares], 0);
    // What suits a part may not suit the whole.
    if (squares.size > MOST_TRIED_TOGETHER) this.undo(depth);
    return fits;
  }

  private layFrom(squares: readonly number[], next: number): boolean {
    if (next === squares.length || ++this.tries > MOST_TRIES) return true;
    if (this.laid[squares[next]] !== UNKNOWN) return this.layFrom(squares, next + 1);
    const depth = this.trail.length;
    for (const what of [SAFE, MINE]) {
      if (this.follow(this.lay(squares[next], what)) && this.layFrom(squares, next + 1)) return true;
      this.undo(depth);
    }
    return false;
  }

  private lay(square: number, what: number): number[] {
    this.laid[square] = what;
    this.trail.push(square);
    return cluesAround(this.seen, square);
  }

  private undo(depth: number): void {
    for (const square of this.trail.splice(depth)) this.laid[square] = UNKNOWN;
  }
}

/** The index of a clue at which the numbers are found to conflict, or -1. */
export function brokenClue(seen: Seen): number {
  const trial = new Trial(seen);
  const clues: number[] = [];
  seen.squares.forEach((number, at) => {
    if (number !== COVERED) clues.push(at);
  });
  return trial.follow([...clues]) && clues.every((clue) => trial.search(clue)) ? -1 : trial.broken;
}
