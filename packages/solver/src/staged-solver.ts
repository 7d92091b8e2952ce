import { InputError, type Size, type View } from "@sweeplab/core";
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

/**
 * A position with more open squares than this comes again too seldom to pay for looking it up in the cache. The stages
 * cost more than the safest square does, so for them a rarer position pays too.
 */
const MOST_OPEN = 5;
const MOST_OPEN_IF_STAGED = 12;

function impossibleView(): InputError {
  return new InputError(
    "impossible-view",
    {},
    "The view is impossible: no layout fits its clues and its mine total.",
  );
}

/** The covered squares that a reasoner has proved safe. */
export function provedMoves({ knowledge, deducer }: Reasoner, explains = true): PlayedMove[] {
  const moves = new Array<PlayedMove>(deducer.safeCount);
  for (let i = 0; i < moves.length; i++) {
    const square = deducer.safeSquares[i];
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
  private cache = new GuessCache<PlayedMove>(0);
  /** The guess that the cache has for the position at hand, which then need not be counted. */
  private cached: PlayedMove | null = null;

  constructor(
    private readonly builtIn: BuiltIn,
    explains = true,
  ) {
    this.explains = explains;
  }

  /** A reasoner that has counted the position of the last guess, or null for a solver that guesses without a count. */
  get counted(): Reasoner | null {
    if (this.cached !== null) this.reasoner?.findSafe(this.builtIn.deduction);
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
    const reasoner = this.reasoner?.fits(view) ? this.reasoner : this.prepareFor(view);
    const { deduction, options } = this.builtIn;
    reasoner.update(view);
    this.cached = null;
    // A solver that counts looks in its cache first, once the two rules are stuck.
    if (!reasoner.findSafe(options === null ? deduction : "two-clue") && options !== null) {
      this.cached = this.cache.get(view);
      if (this.cached === null && !reasoner.findSafe(deduction) && reasoner.counter.verdict === "impossible")
        throw impossibleView();
    }
    const { contradicted, minesLeft, undecidedCount } = reasoner.knowledge;
    if (contradicted || minesLeft < 0 || minesLeft > undecidedCount) throw impossibleView();
    return reasoner;
  }

  /** One guess, or none in a game that is won. */
  guess(reasoner: Reasoner, view: View): PlayedMove[] {
    const { guesser } = this;
    assert(() => reasoner.deducer.safeCount === 0, "a solver guesses only where no safe square waits");
    if (reasoner.knowledge.minesLeft === reasoner.knowledge.undecidedCount) return [];
    if (guesser === null) return [this.anySquare(reasoner, view)];
    const guess = this.cached ?? this.bestGuess(reasoner, guesser);
    if (this.cached === null) this.cache.set(view, guess);
    // The caller gets a copy, so that it cannot change what is cached.
    return [{ row: guess.row, col: guess.col, risk: guess.risk, reason: guess.reason }];
  }

  private bestGuess({ knowledge, counter }: Reasoner, guesser: Guesser): PlayedMove {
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

  private prepareFor(size: Size): Reasoner {
    const { options } = this.builtIn;
    this.reasoner = new Reasoner(size);
    this.guesser = options && new Guesser(this.reasoner, options);
    this.cache = new GuessCache(options && hasStages(options) ? MOST_OPEN_IF_STAGED : MOST_OPEN);
    return this.reasoner;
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
