// Monte Carlo rollouts: `lookahead` plays a position to its end, on layouts that are drawn uniformly from those that fit.
//
// A plain win or loss is noisy, so a rollout takes the mean over luck wherever it knows that mean. This is called
// Rao-Blackwellisation. Where a guess would hit a mine, the game goes on with another layout, and its result is multiplied
// by the guess's safety. Where the endgame search finishes, its chance stands for the rest of the game. So guesses that are
// safe 0.9 and 0.8 of the time, and then an endgame that wins 3 of 4, give 0.9 x 0.8 x 0.75 = 0.54. The mean of such
// results is the win rate all the same, and takes far fewer games to find.
//
// A rollout's number decides its layout. So two first moves meet the same luck, and their difference is mostly their own.
import { COVERED, Minefield, type Position, type Square, squareOf } from "@sweeplab/core";
import { type Counter, Reasoner, Resampler, UNDECIDED } from "@sweeplab/inference";
import { LOOKAHEAD } from "@sweeplab/solver";
import { SelfPlayer, type Stop } from "./self-player.js";

/** Fewer games than this give no figure. */
export const FEWEST_GAMES = 10;

/** A game that is worth less than this takes its real luck, and so soon ends. That is known as Russian roulette. */
const LEAST_WEIGHT = 0.05;

// Work is counted and never timed. A unit is the work of opening one square, and with these weights it takes about the same
// time on boards from 5x40/30 to 100x100/2000.
/** Laying the mines, for each square of the board. */
const WORK_TO_LAY = 0.15;
/** A count, for each edge of its diagram. */
const WORK_TO_COUNT = 0.5;
/** The what-ifs of a guess, and for each layout its endgame search. */
const WORK_TO_GUESS = 250;
const WORK_TO_GUESS_BY_EDGE = 1;
const WORK_TO_SEARCH = 5;

/** Making a player costs as much as many games, so the last one is kept, unless its board is larger than this. */
const MOST_SQUARES_KEPT = 10_000;
let keptPlayer: SelfPlayer | null = null;

/** Whether a board is small enough for so much work to clear it the fewest times. */
export function fitsWork({ squares }: Position, work: number): boolean {
  return FEWEST_GAMES * squares.length <= work;
}

/** A position always gets the same figure. Each has a seed of its own, an FNV-1a hash, so that like ones do not err alike. */
function seedOf({ width, mines, squares }: Position): number {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  return squares.reduce(mix, mix(mix(0x811c9dc5, width), mines)) >>> 0;
}

/** The rollouts of one position. Those of the next position take over its player. */
export class Rollouts {
  /** The work of all the rollouts so far. */
  work = 0;
  private readonly resampler = new Resampler(seedOf(this.position));
  private readonly player: SelfPlayer;
  private readonly start: Stop;
  /** The product of the safeties so far, in the rollout at hand. */
  private weight = 1;

  /** `settled` has proved all that it can of the position, and holds its exact count. */
  constructor(
    private readonly position: Position,
    private readonly settled: Reasoner,
    public budget: number,
  ) {
    const layout = this.resampler.draw(settled.counter, 0);
    this.player = keptPlayer?.reasoner.fits(position) ? keptPlayer : new SelfPlayer(layout, LOOKAHEAD);
    if (position.squares.length <= MOST_SQUARES_KEPT) keptPlayer = this.player;
    this.start = { field: new Minefield(layout), reasoner: new Reasoner(position) };
    // A position may show a zero beside covered squares, so nothing may spread.
    position.squares.forEach((number, index) => {
      if (number !== COVERED) this.start.field.openWithin(...squareOf(position, index), () => false);
    });
    this.start.reasoner.copy(settled);
  }

  get hasWorkLeft(): boolean {
    return this.work < this.budget;
  }

  /** The guess that `lookahead` makes here, or no square where some are proved safe. */
  ownMove(): Square[] {
    const { player, settled } = this;
    if (settled.deducer.safeCount > 0 || settled.knowledge.undecidedCount === 0) return [];
    player.resume(this.start, this.resampler.draw(settled.counter, 0));
    player.playTurn();
    const { square } = player.guess();
    return [[settled.knowledge.rowOf(square), settled.knowledge.colOf(square)]];
  }

  /**
   * What one game wins that begins by opening all of `move`. To cut off the last game would favour short ones, so it may go
   * on past the budget. Only at twice the budget does it give up, with null.
   */
  play(game: number, move: readonly Square[]): number | null {
    const { player } = this;
    const { counter } = this.settled;
    this.weight = 1;
    player.resume(this.start, this.resampler.draw(counter, game));
    this.work += WORK_TO_LAY * this.position.squares.length;
    for (let nth = 0; nth < move.length && player.field.status === "playing"; nth++) {
      if (nth > 0) player.settle();
      this.open(counter.knowledge.squareAt(...move[nth]), nth === 0 ? counter : player.counter);
    }
    while (player.field.status === "playing") {
      if (this.work > 2 * this.budget) return null;
      if (this.playTurn()) continue;
      const guess = player.guess();
      this.work += WORK_TO_GUESS + WORK_TO_GUESS_BY_EDGE * player.counter.diagram.edgesMade;
      if (guess.stage === "endgame") {
        const { moves, layouts } = guess.solution;
        this.work += WORK_TO_SEARCH * layouts;
        return (this.weight * moves[0].wins) / layouts;
      }
      this.open(guess.square, player.counter);
    }
    return player.field.status === "won" ? this.weight : 0;
  }

  private playTurn(): boolean {
    const { field, counter } = this.player;
    const { openedCount } = field;
    const { serial } = counter;
    const hasPlayed = this.player.playTurn();
    const edges = (counter.serial - serial) * counter.diagram.edgesMade;
    this.work += field.openedCount - openedCount + WORK_TO_COUNT * edges;
    return hasPlayed;
  }

  /** `counter` holds the count of the position on the board. */
  private open(square: number, counter: Counter): void {
    const { player } = this;
    const isCounted = counter.verdict === "exact" && counter.knowledge.state[square] === UNDECIDED;
    const safety = isCounted ? 1 - counter.riskAt(square) : 0;
    if (this.weight * safety >= LEAST_WEIGHT) {
      this.weight *= safety;
      player.moveMines(this.resampler.withSafe(player.layout, counter, square));
    }
    player.open(square);
    this.work += WORK_TO_LAY * this.position.squares.length * (1 - safety);
  }
}
