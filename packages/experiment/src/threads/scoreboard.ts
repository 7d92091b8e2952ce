import type { Outcome } from "@sweeplab/play";

const OUTCOMES: readonly Outcome[] = ["lost", "won", "error"];

// The counters at the head of the memory. The games follow, each as its guesses above its outcome.
const PLAYED = 0;
const TURNS = 1;
const SETTLED_AT_START = 2;
const HEAD = 3;
const OUTCOME_BITS = 2;

/**
 * Memory that a thread shares with its owner, and fills in game by game. If a user's solver hangs or brings the
 * thread down, the owner can see in which game, and the games before it are kept.
 */
export class Scoreboard {
  readonly memory: Int32Array;

  constructor(memory: Int32Array) {
    this.memory = memory;
  }

  static forGames(games: number): Scoreboard {
    return new Scoreboard(
      new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * (HEAD + games))),
    );
  }

  get played(): number {
    return Atomics.load(this.memory, PLAYED);
  }

  get isFull(): boolean {
    return HEAD + this.played === this.memory.length;
  }

  /** Rises with each turn of a user's module, and is 0 while none is at work. */
  get turns(): number {
    return Atomics.load(this.memory, TURNS);
  }

  set turns(turns: number) {
    Atomics.store(this.memory, TURNS, turns);
  }

  get settledAtStart(): number {
    return this.memory[SETTLED_AT_START];
  }

  add(outcome: Outcome, guesses: number, wasSettledAtStart: boolean): void {
    this.memory[HEAD + this.played] = (guesses << OUTCOME_BITS) | OUTCOMES.indexOf(outcome);
    if (wasSettledAtStart) this.memory[SETTLED_AT_START]++;
    Atomics.add(this.memory, PLAYED, 1);
  }

  games(): { outcomes: Outcome[]; guesses: number[] } {
    const outcomes: Outcome[] = [];
    const guesses: number[] = [];
    for (let at = HEAD; at < this.memory.length; at++) {
      outcomes.push(OUTCOMES[this.memory[at] & ((1 << OUTCOME_BITS) - 1)]);
      guesses.push(this.memory[at] >> OUTCOME_BITS);
    }
    return { outcomes, guesses };
  }
}
