// What a guess leads to. Three words recur here:
//
// - A square is *cleared* when the guess's number proves it safe. A dead square tells nothing, so unless a field says
//   otherwise, it counts neither as cleared nor as a guess to come.
// - A square is *even* when it is about as likely mined as not, which often means a 50/50.
// - The *variance* of some squares is the sum of their risks times their safeties. It is 0 once all are decided.

/** What one number on the guessed square leads to. */
export interface Branch {
  readonly cleared: number;
  readonly deadCleared: number;
  readonly minesProved: number;
  /** The risks of the best two guesses to come, and of the best among the squares that the what-if recounted. */
  readonly nextRisk: number;
  readonly secondRisk: number;
  readonly localRisk: number;
  /** The chance that some cleared square has only safe squares left around it, so that clearing goes on. */
  readonly clearsOn: number;
  /** These two are of the recounted squares. */
  readonly evenSquares: number;
  readonly variance: number;
}

/** What a guess leads to if it is safe. */
export class Outlook {
  /** How many different numbers the square could show. */
  numbers = 0;
  /** The chance that it would show the same number in two layouts drawn at random. The higher, the less it tells. */
  sameness = 0;
  /** The lowest risk outside the what-if, less the guess's own. */
  farRisk = 0;
  /** How many squares the what-if recounted, how many of those it leaves dead, and what share touch no interior. */
  recounted = 0;
  deadSquares = 0;
  enclosed = 0;
  /** How many squares every number clears, and by how much the safest of them is safer than the guess. */
  alwaysCleared = 0;
  saferWayIn = 0;

  // Each of the rest is a sum over the branches, weighted by their chances.
  /** The chances of clearing so many squares, and of deciding every recounted square. */
  clearsNone = 0;
  clearsOne = 0;
  clearsTwo = 0;
  clearsFiveOrMore = 0;
  settles = 0;
  /** As in a branch, but counted only where nothing is cleared. */
  nextRisk = 0;
  secondRisk = 0;
  localRisk = 0;
  /** A branch's `nextRisk`, counted where one square is cleared, and where more are. */
  riskAfterOne = 0;
  riskAfterMore = 0;
  clearsOn = 0;
  deadCleared = 0;
  minesProved = 0;
  /** These start at minus what the recounted squares have before the guess, so they end as the change. */
  evenChange = 0;
  varianceChange = 0;

  add(branch: Branch, chance: number): void {
    const { cleared, nextRisk } = branch;
    this.deadCleared += chance * branch.deadCleared;
    this.minesProved += chance * branch.minesProved;
    this.evenChange += chance * branch.evenSquares;
    this.varianceChange += chance * branch.variance;
    this.clearsOn += chance * branch.clearsOn;
    if (branch.variance === 0) this.settles += chance;
    if (cleared === 0) {
      this.localRisk += chance * branch.localRisk;
      this.clearsNone += chance;
      this.nextRisk += chance * nextRisk;
      this.secondRisk += chance * branch.secondRisk;
    } else if (cleared === 1) {
      this.clearsOne += chance;
      this.riskAfterOne += chance * nextRisk;
    } else {
      if (cleared === 2) this.clearsTwo += chance;
      if (cleared >= 5) this.clearsFiveOrMore += chance;
      this.riskAfterMore += chance * nextRisk;
    }
  }
}
