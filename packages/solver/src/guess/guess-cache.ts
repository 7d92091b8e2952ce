import { BORDER, type Counter, UNDECIDED } from "@sweeplab/inference";

/** With more squares decided than this, a position on a large board all but never comes again. */
const MOST_DECIDED = 14;
/** The commonest positions come first, so a cache that is full need evict none. */
const MOST_POSITIONS = 2 ** 14;

/** A cache of what was chosen in the first few positions of a game, which recur all the time. It changes no game. */
export class GuessCache<Choice> {
  private readonly choices = new Map<string, Choice>();

  constructor(private readonly counter: Counter) {}

  /** What `choose` gives in the counted position, which is asked only if the position is new. */
  get(choose: () => Choice): Choice {
    const { width, height, undecidedCount } = this.counter.knowledge;
    const decided = width * height - undecidedCount;
    if (decided > MOST_DECIDED) return choose();
    const key = this.key(decided);
    const choice = this.choices.get(key) ?? choose();
    if (this.choices.size < MOST_POSITIONS) this.choices.set(key, choice);
    return choice;
  }

  /** All that a guess depends on. That includes the order in which the frontier was found, which breaks ties. */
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
