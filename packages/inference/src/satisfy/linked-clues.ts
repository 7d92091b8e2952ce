import { type AnyPosition, COVERED, cluesAround, coveredAround, needsAllCovered } from "@sweeplab/core";

/** No clue is passed over until this many are listed, since any clue so near the centre might make a proof shorter. */
const NEAREST_ALL_LISTED = 64;

/** The clues that covered squares link to a centre, found breadth first and only as far as they are asked for. */
export class LinkedClues {
  readonly centre: number;
  private readonly position: AnyPosition;
  private readonly stopsAtEvidentMines: boolean;
  private readonly clues: number[] = [];
  private readonly isVisited: Uint8Array;
  /** How many of `clues` have had their own neighbours listed. */
  private followed = 0;

  /**
   * An evident mine is one that a single clue proves. No other clue can say more about it, so a search that stops at
   * evident mines keeps to the frontier, and out of the cleared area behind it.
   */
  constructor(position: AnyPosition, centre: number, stopsAtEvidentMines: boolean) {
    this.centre = centre;
    this.position = position;
    this.stopsAtEvidentMines = stopsAtEvidentMines;
    this.isVisited = new Uint8Array(position.squares.length);
    if (position.squares[centre] === COVERED) this.addCluesAround(centre);
    else this.add(centre);
  }

  /** Fewer than were asked for only if there are no more. */
  nearest(count: number): number[] {
    const { clues } = this;
    while (clues.length < count && this.followed < clues.length) {
      for (const square of coveredAround(this.position, clues[this.followed++])) this.addCluesAround(square);
    }
    return clues.slice(0, count);
  }

  private addCluesAround(covered: number): void {
    const { position, isVisited } = this;
    if (isVisited[covered]) return;
    isVisited[covered] = 1;
    const clues = cluesAround(position, covered);
    const mayStop = this.stopsAtEvidentMines && this.clues.length >= NEAREST_ALL_LISTED;
    const proving = mayStop ? clues.find((clue) => needsAllCovered(position, clue)) : undefined;
    for (const clue of proving === undefined ? clues : [proving]) this.add(clue);
    if (proving !== undefined) for (const mine of coveredAround(position, proving)) isVisited[mine] = 1;
  }

  private add(clue: number): void {
    if (!this.isVisited[clue]) this.clues.push(clue);
    this.isVisited[clue] = 1;
  }
}
