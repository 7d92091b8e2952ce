// Throughout this folder a square is its index by rows.
import { COVERED, cluesAround, coveredAround, type Position, type Square } from "@sweeplab/core";

/** That a square is a mine, or that it is safe. A proof shows that the opposite of the truth conflicts. */
export interface Supposition {
  readonly square: number;
  readonly isMine: boolean;
}

/** Among this many nearest clues none is passed over, since it might make a proof shorter. */
const CLOSE_BY = 64;

/** Squared, which orders squares alike. */
export function distance(a: Square, b: Square): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

/** Whether a clue needs every covered neighbour, and so proves them mines by itself. */
export function isFull(position: Position, clue: number): boolean {
  return position.squares[clue] === coveredAround(position, clue).length;
}

/** The clues that covered squares link to a centre, found breadth first and only as far as they are asked for. */
export class Suspects {
  private readonly position: Position;
  private readonly stopsAtPlainMines: boolean;
  private readonly clues: number[] = [];
  private readonly seen: Uint8Array;
  private followed = 0;

  /**
   * A plain mine is one that a clue proves alone. No other clue can tell more of it, so stopping there keeps the
   * search to the frontier, and out of the cleared land behind it.
   */
  constructor(position: Position, centre: number, stopsAtPlainMines: boolean) {
    this.position = position;
    this.stopsAtPlainMines = stopsAtPlainMines;
    this.seen = new Uint8Array(position.squares.length);
    if (position.squares[centre] === COVERED) this.cross(centre);
    else this.add(centre);
  }

  /** Fewer than were asked for only if there are no more. */
  nearest(count: number): number[] {
    const { clues } = this;
    while (clues.length < count && this.followed < clues.length) {
      for (const square of coveredAround(this.position, clues[this.followed++])) this.cross(square);
    }
    return clues.slice(0, count);
  }

  private cross(square: number): void {
    const { position, seen } = this;
    if (seen[square]) return;
    seen[square] = 1;
    const clues = cluesAround(position, square);
    const proof =
      this.stopsAtPlainMines && this.clues.length >= CLOSE_BY
        ? clues.find((clue) => isFull(position, clue))
        : undefined;
    if (proof === undefined) {
      for (const clue of clues) this.add(clue);
      return;
    }
    this.add(proof);
    for (const mine of coveredAround(position, proof)) seen[mine] = 1;
  }

  private add(clue: number): void {
    if (!this.seen[clue]) this.clues.push(clue);
    this.seen[clue] = 1;
  }
}
