/**
 * What one number on a guessed square leads to. A square is "cleared" when the number proves it safe, and only squares
 * that are not dead count as cleared or as the next guess.
 */
export class Branch {
  cleared = 0;
  deadCleared = 0;
  minesProved = 0;
  /** The risks of the best two guesses to come, and of the best among the recounted squares alone. */
  nextRisk = 0;
  secondRisk = 0;
  localRisk = 0;
  /** The chance that a cleared square clears all its other neighbours in turn. */
  clearsOn = 0;
  /** How many of the recounted squares are about as likely mined as not, and their sum of p(1 - p). */
  evenSquares = 0;
  doubt = 0;
}

/**
 * What a guess leads to if it is safe. Unless it says otherwise, a field is an average over the branches of the numbers
 * that the square could show, weighted by their chances.
 */
export class Outlook {
  /** How many different numbers the square could show. */
  numbers = 0;
  /** The chance that two tries would show the same number. */
  sameness = 0;
  clearsNone = 0;
  clearsOne = 0;
  clearsTwo = 0;
  clearsFiveOrMore = 0;
  /** The risks of the best two guesses to come, counted only where nothing is cleared. */
  nextRisk = 0;
  secondRisk = 0;
  /** The risk of the best guess to come, counted where one square is cleared, and where more are. */
  riskAfterOne = 0;
  riskAfterMore = 0;
  clearsOn = 0;
  deadCleared = 0;
  minesProved = 0;
  /** The change in how many squares are about as likely mined as not. */
  evenSquares = 0;
  /** The change in the sum of p(1 - p) over the squares. */
  doubt = 0;
  /** The risk of the best guess among the recounted squares alone, counted where nothing is cleared. */
  localRisk = 0;
  /** The chance that the number decides every recounted square. */
  settles = 0;
  /** The lowest risk outside the what-if, less the guess's own. It is no average, and nor are the rest. */
  farRisk = 0;
  /** The share of the recounted squares that have no interior neighbour. */
  enclosed = 0;
  /** How many squares the what-if recounted, and how many of those it leaves dead. */
  squares = 0;
  deadSquares = 0;
  /** How many squares every number clears, and by how much the safest of them is safer than the guess. */
  alwaysCleared = 0;
  saferWayIn = 0;

  add(branch: Branch, chance: number): void {
    const { cleared, nextRisk } = branch;
    this.deadCleared += chance * branch.deadCleared;
    this.minesProved += chance * branch.minesProved;
    this.evenSquares += chance * branch.evenSquares;
    this.doubt += chance * branch.doubt;
    this.clearsOn += chance * branch.clearsOn;
    if (branch.doubt === 0) this.settles += chance;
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
