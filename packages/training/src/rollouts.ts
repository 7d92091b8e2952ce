// Monte Carlo rollouts with common random numbers: each rival guess is played to the end on the same fresh layouts.
// A win or a loss would be far too noisy, so no rollout ends on a mine (see inference's resampler.ts). Its result is the product of
// the safeties of its guesses. Guesses that are safe 0.9 and 0.8 of the time, and then an
// endgame that wins 3 of 4, give 0.54.

import { SelfPlayer } from "@sweeplab/analysis";
import type { Layout, Random } from "@sweeplab/core";
import { Resampler, UNDECIDED } from "@sweeplab/inference";
import { EXACT, Guesser, type SolverOptions } from "@sweeplab/solver";
import { BLANK_MODEL } from "./blank-model.js";

/** Rivals are played out by the two-move score alone, so a trial's results depend on no model. */
const PLAIN: SolverOptions = { ...EXACT, fifty: true, lookahead: true, model: BLANK_MODEL };

/** How a model plays in training. It is no preset, so that tuning a preset leaves the model as it is. */
export const LEARNED: SolverOptions = { ...PLAIN, endgame: 150, learned: true };

/** The guesses that follow soonest tell rivals apart. Later ones are much the same for all, and need only be quick. */
const CAREFUL_GUESSES = 2;
const CAREFUL: SolverOptions = { ...PLAIN, candidates: 3, margin: 0.06, endgame: 80 };
const QUICK: SolverOptions = { ...PLAIN, candidates: 1, margin: 0, endgame: 40 };

/** The worth of the very rare position that is too large to count, and so to resample. */
const UNCOUNTED = 0.3;

export class Rollouts {
  private readonly resampler: Resampler;
  private readonly rival: SelfPlayer;
  /** Sample guesses often lead to the same undecided squares with the same mines, which are then played out once. */
  private readonly worths = new Map<number, number>();
  private readonly keys: Float64Array;
  private readonly quick: Guesser;
  private games = 0;

  constructor(layout: Layout, random: Random) {
    this.rival = new SelfPlayer(layout, CAREFUL);
    this.quick = new Guesser(this.rival.reasoner, QUICK);
    this.resampler = new Resampler(random.word() >>> 0);
    this.keys = Float64Array.from(this.rival.counter.knowledge.state, () => random.word());
  }

  /** Each guess's chance of winning from where `main` has stopped, as a mean over fresh layouts. */
  compare(main: SelfPlayer, squares: readonly number[], rollouts: number): number[] {
    const { counter } = main;
    const { rival, resampler } = this;
    const worths = squares.map(() => 0);
    for (let round = 0; round < rollouts; round++) {
      const fresh = resampler.draw(counter, this.games++);
      this.worths.clear();
      squares.forEach((square, at) => {
        rival.resume(main, resampler.withSafe(fresh, counter, square));
        rival.open(square);
        worths[at] += ((1 - counter.riskAt(square)) * this.worthOfPosition(0)) / rollouts;
      });
    }
    return worths;
  }

  /** The chance of winning, as the product of the safeties of the guesses on one way to the end. */
  private worthOfPosition(guesses: number): number {
    const { rival } = this;
    const { counter } = rival;
    if (!rival.playProved()) return 1;
    if (counter.verdict !== "exact") return UNCOUNTED;
    const key = this.keyOfPosition();
    const worth = this.worths.get(key) ?? this.worthOfGuess(guesses);
    this.worths.set(key, worth);
    return worth;
  }

  private worthOfGuess(guesses: number): number {
    const { rival } = this;
    const guess = guesses < CAREFUL_GUESSES ? rival.guess() : this.quick.guess(false);
    if (guess.stage === "endgame") return guess.solution.moves[0].wins / guess.solution.layouts;
    const safety = 1 - rival.counter.riskAt(guess.square);
    rival.moveMines(this.resampler.withSafe(rival.layout, rival.counter, guess.square));
    rival.open(guess.square);
    return safety * this.worthOfPosition(guesses + 1);
  }

  /** A hash of the undecided squares, with their mines and the clues that touch them. */
  private keyOfPosition(): number {
    const { layout, counter } = this.rival;
    const { knowledge } = counter;
    let key = 0;
    for (let square = 0; square < knowledge.state.length; square++) {
      if (knowledge.state[square] !== UNDECIDED) continue;
      const mine = layout.mined[knowledge.indexOf(square)];
      key += this.keys[square] * (1 + mine + 2 * knowledge.cluesAround(square));
    }
    return key;
  }
}
