import { BORDER, type Counter, UNDECIDED } from "@sweeplab/inference";

/** With more squares decided than this, a position on a large board all but never comes again. */
const MOST_DECIDED = 14;
/** The commonest positions come first, so a memory that is full need forget none. */
const MOST_POSITIONS = 2 ** 14;

/** Remembers what was chosen in the first few positions of a game, which recur all the time. It changes no game. */
export class GuessMemory<Choice> {
  private readonly counter: Counter;
  private readonly known = new Map<string, Choice>();

  constructor(counter: Counter) {
    this.counter = counter;
  }

  /** What `choose` gives in the counted position. */
  recall(choose: () => Choice): Choice {
    const { width, height, undecidedCount } = this.counter.knowledge;
    if (width * height - undecidedCount > MOST_DECIDED) return choose();
    const key = this.key(width * height - undecidedCount);
    const choice = this.known.get(key) ?? choose();
    if (this.known.size < MOST_POSITIONS) this.known.set(key, choice);
    return choice;
  }

  /** All that a guess depends on. That includes the order in which the frontier was gathered, which breaks ties. */
  private key(decided: number): string {
    const { knowledge, frontier } = this.counter;
    const { state, need } = knowledge;
    const parts = [knowledge.mines, decided];
    for (let square = 0, found = 0; found < decided; square++) {
      if (state[square] === UNDECIDED || state[square] === BORDER) continue;
      parts.push(square, state[square], need[square]);
      found++;
    }
    for (let at = 0; at < frontier.clueCount; at++) parts.push(frontier.clues[at]);
    for (let at = 0; at < frontier.squareCount; at++) parts.push(frontier.squares[at]);
    return parts.join();
  }
}
