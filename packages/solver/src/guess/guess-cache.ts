import type { View } from "@sweeplab/core";

/** The commonest positions come first, so a cache that is full need evict none. */
const MOST_POSITIONS = 2 ** 14;

/** A position in a trie. Each step from the root opens one more square. */
interface Node<Guess> {
  guess: Guess | null;
  next: Map<number, Node<Guess>> | null;
}

/**
 * The guesses in the first few positions of a game, which recur all the time. A guess depends on the position alone, so
 * this changes no game.
 */
export class GuessCache<Guess> {
  /** Its first step is the mine total. */
  private readonly root: Node<Guess> = { guess: null, next: null };
  private positions = 0;

  /** `mostOpen` is the most open squares that a position may have. */
  constructor(private readonly mostOpen: number) {}

  get(view: View): Guess | null {
    return this.nodeOf(view, false)?.guess ?? null;
  }

  set(view: View, guess: Guess): void {
    const node = this.positions < MOST_POSITIONS ? this.nodeOf(view, true) : undefined;
    if (node === undefined) return;
    node.guess = guess;
    this.positions++;
  }

  private nodeOf(view: View, mayAdd: boolean): Node<Guess> | undefined {
    if (view.openedCount > this.mostOpen) return undefined;
    let node = this.step(this.root, view.mines, mayAdd);
    for (let nth = 0; nth < view.openedCount && node !== undefined; nth++) {
      const row = view.openedRow(nth);
      const col = view.openedCol(nth);
      node = this.step(node, 9 * (row * view.width + col) + view.at(row, col), mayAdd);
    }
    return node;
  }

  private step(from: Node<Guess>, key: number, mayAdd: boolean): Node<Guess> | undefined {
    if (mayAdd && !from.next?.has(key)) {
      from.next ??= new Map();
      from.next.set(key, { guess: null, next: null });
    }
    return from.next?.get(key);
  }
}
