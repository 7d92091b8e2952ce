// When an agent crashes or hangs, every game of that turn is an error, and nobody can tell which one caused it.

/** A cause is stored as text alone, so it carries this mark in its words. */
const MARK = " (shared by a turn's games; with a batch of one, only the game that causes it fails)";

/** The causes of the errors in so many games that failed together, one for each. */
export function sharedFaults(cause: string, games: number): string[] {
  return new Array<string>(games).fill(games > 1 ? cause + MARK : cause);
}

/** Whether a game with this cause may have been a bystander, which would not fail if it were played alone. */
export function isSharedFault(cause: string): boolean {
  return cause.endsWith(MARK);
}
