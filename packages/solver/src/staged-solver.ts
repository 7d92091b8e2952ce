import { InputError, type View } from "@sweeplab/core";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";
import { GuessMemory } from "./guess/guess-memory.js";
import { Guesser } from "./guess/guesser.js";
import { hasStages } from "./options.js";
import type { BuiltIn } from "./presets.js";
import { whyGuess, whySafe } from "./reasons.js";
import type { PlayedMove, Solver } from "./solver.js";

/** Fair dice miss every undecided square this many times for each square of the board less than once in 10^27. */
const MOST_ROLLS = 64;

/** Every built-in solver: it opens what the reasoner proves safe, and guesses only when nothing is. */
export class StagedSolver implements Solver {
  private readonly builtIn: BuiltIn;
  /** Putting reasons into words costs more than finding the moves, so a long run goes without. */
  private readonly explains: boolean;
  /** These are made for a size of board, and serve game after game. */
  private reasoner: Reasoner | null = null;
  private guesser: Guesser | null = null;
  private memory: GuessMemory<PlayedMove> | null = null;

  constructor(builtIn: BuiltIn, explains = true) {
    this.builtIn = builtIn;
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
    return reasoner.deducer.safeCount > 0 ? this.safeMoves(reasoner) : this.guess(reasoner, view);
  }

  /** The first half of a turn. The squares to open are the reasoner's proofs, and with none, `guess` must follow. */
  think(view: View): Reasoner {
    if (!this.reasoner?.fits(view)) {
      const { options } = this.builtIn;
      this.reasoner = new Reasoner(view);
      this.guesser = options && new Guesser(this.reasoner, options);
      // The safest square is found sooner than it is remembered.
      this.memory = options && hasStages(options) ? new GuessMemory(this.reasoner.counter) : null;
    }
    const { reasoner, guesser } = this;
    reasoner.update(view);
    const hasSafe = reasoner.findSafe(this.builtIn.deduction);
    const { contradicted, minesLeft, undecidedCount } = reasoner.knowledge;
    const isRefuted = !hasSafe && guesser !== null && reasoner.counter.verdict === "impossible";
    if (contradicted || isRefuted || minesLeft < 0 || minesLeft > undecidedCount) {
      throw new InputError(
        "impossible-view",
        {},
        "The view is impossible: no layout fits its clues and its mine total.",
      );
    }
    return reasoner;
  }

  /** One guess, or none in a game that is won. */
  guess(reasoner: Reasoner, view: View): PlayedMove[] {
    const { guesser } = this;
    if (reasoner.knowledge.minesLeft === reasoner.knowledge.undecidedCount) return [];
    if (guesser === null) return [this.anySquare(reasoner, view)];
    if (this.memory === null) return [this.bestGuess(reasoner, guesser)];
    return [{ ...this.memory.recall(() => this.bestGuess(reasoner, guesser)) }];
  }

  private safeMoves({ knowledge, deducer: { proofs, safeCount } }: Reasoner): PlayedMove[] {
    const moves = new Array<PlayedMove>(safeCount);
    for (let i = 0; i < safeCount; i++) {
      const square = proofs[3 * i];
      const reason = this.explains ? whySafe(knowledge, proofs[3 * i + 1], proofs[3 * i + 2]) : "proved safe";
      moves[i] = { row: knowledge.rowOf(square), col: knowledge.colOf(square), risk: 0, reason };
    }
    return moves;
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
