import { InputError, type View } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";
import { GuessCache } from "./guess/guess-cache.js";
import { Guesser } from "./guess/guesser.js";
import type { PlayedMove } from "./move.js";
import { hasStages } from "./options.js";
import type { BuiltIn } from "./presets.js";
import { whyGuess, whySafe } from "./reasons.js";

/**
 * A view from outside may bring dice that never hit an undecided square, so after this many rolls for each square of
 * the board, the first one is taken. Fair dice get that far less than once in 10^27.
 */
const MOST_ROLLS = 64;

/** The covered squares that a reasoner has proved safe. */
export function provedMoves({ knowledge, deducer }: Reasoner, explains = true): PlayedMove[] {
  const moves = new Array<PlayedMove>(deducer.safeCount);
  for (let i = 0; i < moves.length; i++) {
    const square = deducer.safeSquare(i);
    const reason = explains ? whySafe(knowledge, ...deducer.cluesProving(i)) : "proved safe";
    moves[i] = { row: knowledge.rowOf(square), col: knowledge.colOf(square), risk: 0, reason };
  }
  return moves;
}

/** Every built-in solver: it opens what the reasoner proves safe, and guesses only when nothing is. */
export class StagedSolver {
  /** Putting reasons into words costs more than finding the moves, so a long run goes without. */
  private readonly explains: boolean;
  /** These are made for a size of board, and serve game after game. */
  private reasoner: Reasoner | null = null;
  private guesser: Guesser | null = null;
  private cache: GuessCache<PlayedMove> | null = null;

  constructor(
    private readonly builtIn: BuiltIn,
    explains = true,
  ) {
    this.explains = explains;
  }

  /** The reasoner whose count chose the last guess, or null for a solver that guesses without one. */
  get counted(): Reasoner | null {
    return this.guesser && this.reasoner;
  }

  newGame(): void {
    this.reasoner?.forget();
  }

  /** Every covered square that is known to be safe, or else one guess. A game that is won has no moves. */
  nextMoves(view: View): PlayedMove[] {
    const reasoner = this.think(view);
    return reasoner.deducer.safeCount > 0 ? provedMoves(reasoner, this.explains) : this.guess(reasoner, view);
  }

  /**
   * The first half of a turn. The squares to open are those that the reasoner's deducer lists.
   * With none, `guess` must follow.
   */
  think(view: View): Reasoner {
    if (!this.reasoner?.fits(view)) {
      const { options } = this.builtIn;
      this.reasoner = new Reasoner(view);
      this.guesser = options && new Guesser(this.reasoner, options);
      // The safest square is found sooner than it is looked up.
      this.cache = options && hasStages(options) ? new GuessCache(this.reasoner.counter) : null;
    }
    const { reasoner, guesser } = this;
    reasoner.update(view);
    const hasSafe = reasoner.findSafe(this.builtIn.deduction);
    const { contradicted, minesLeft, undecidedCount } = reasoner.knowledge;
    const hasNoLayout = !hasSafe && guesser !== null && reasoner.counter.verdict === "impossible";
    if (contradicted || hasNoLayout || minesLeft < 0 || minesLeft > undecidedCount) {
      const cause = "The view is impossible: no layout fits its clues and its mine total.";
      throw new InputError("impossible-view", {}, cause);
    }
    return reasoner;
  }

  /** One guess, or none in a game that is won. */
  guess(reasoner: Reasoner, view: View): PlayedMove[] {
    const { guesser } = this;
    assert(() => reasoner.deducer.safeCount === 0, "a solver guesses only where no safe square waits");
    if (reasoner.knowledge.minesLeft === reasoner.knowledge.undecidedCount) return [];
    if (guesser === null) return [this.anySquare(reasoner, view)];
    if (this.cache === null) return [this.bestGuess(reasoner, guesser)];
    // The caller gets a copy, so that it cannot change what is cached.
    return [{ ...this.cache.get(() => this.bestGuess(reasoner, guesser)) }];
  }

  protected bestGuess({ knowledge, counter }: Reasoner, guesser: Guesser): PlayedMove {
    const guess = guesser.guess(this.explains);
    const { square } = guess;
    const reason = this.explains ? whyGuess(guess, counter) : guess.stage;
    return {
      row: knowledge.rowOf(square),
      col: knowledge.colOf(square),
      risk: counter.riskAt(square),
      reason,
    };
  }

  /** With no count to go by, the risk is the share of the undecided squares that hold a mine. */
  private anySquare({ knowledge }: Reasoner, view: View): PlayedMove {
    const { width, height, state } = knowledge;
    const risk = knowledge.minesLeft / knowledge.undecidedCount;
    let square = 0;
    for (let rolls = 0; state[square] !== UNDECIDED; rolls++) {
      square =
        rolls < MOST_ROLLS * width * height
          ? knowledge.squareAt(Math.floor(view.random() * height), Math.floor(view.random() * width))
          : state.indexOf(UNDECIDED);
    }
    const reason = risk === 0 ? "every mine has been found" : "a square at random";
    return { row: knowledge.rowOf(square), col: knowledge.colOf(square), risk, reason };
  }
}
