import { clueSquare, FieldView, generateLayout, type Layout, Minefield, Random } from "@sweeplab/core";
import { type Counter, Reasoner } from "@sweeplab/inference";
import { type Guess, Guesser, type SolverOptions } from "@sweeplab/solver";
import { type BoardMix, FOR_PLAY, randomDeal } from "./boards.js";

/** A solver on a board of its own, which stops before each guess so that training can look at the guess. */
export class SelfPlayer {
  readonly field: Minefield = new Minefield(this.layout);
  readonly reasoner: Reasoner = new Reasoner(this.layout);
  readonly counter: Counter = this.reasoner.counter;
  private readonly guesser = new Guesser(this.reasoner, this.options);
  private readonly view = new FieldView(this.field);

  constructor(
    public layout: Layout,
    private readonly options: SolverOptions,
  ) {}

  begin(layout: Layout): void {
    this.layout = layout;
    this.field.reset(layout);
    this.reasoner.forget();
  }

  /**
   * Goes on from where a player has stopped, which may be this one, on any layout that fits.
   * All that was proved still holds.
   */
  resume(from: SelfPlayer, layout: Layout): void {
    if (from === this && layout === this.layout) return;
    const { field } = this;
    const opened = from.field.history.subarray(0, from.field.openedCount).map(clueSquare);
    this.layout = layout;
    field.reset(layout);
    field.openAll(opened, opened.length);
    if (from !== this) this.reasoner.copy(from.reasoner);
  }

  open(square: number): void {
    const { knowledge } = this.counter;
    this.field.open(knowledge.rowOf(square), knowledge.colOf(square));
  }

  /** Plays the proved moves, and says whether a guess must follow. `onTurn` hears of each turn before it begins. */
  playProved(onTurn?: () => void): boolean {
    while (this.field.status === "playing") {
      this.reasoner.update(this.view);
      onTurn?.();
      if (!this.reasoner.findSafe("recount")) return true;
      const { deducer } = this.reasoner;
      this.field.openAll(deducer.safeSquares, deducer.safeCount);
    }
    return false;
  }

  guess(): Guess {
    return this.guesser.guess(false);
  }

  /** Null if the game is over. */
  playToGuess(): Guess | null {
    return this.playProved() ? this.guess() : null;
  }
}

/** Setting a player up for a board costs more than a game, so each board is played this many times. */
const GAMES_A_BOARD = 25;

/** A seed's games on many boards, each with its start open if that is safe. A board keeps its player. */
export function* gamesOf(
  seed: number,
  games: number,
  options: SolverOptions,
  mix: BoardMix = FOR_PLAY,
): Generator<SelfPlayer> {
  const random = new Random(seed, 2 ** 40);
  for (let game = 0; game < games; ) {
    const deal = randomDeal(random, seed, mix);
    const player = new SelfPlayer(generateLayout(deal.board, deal), options);
    do {
      player.begin(generateLayout(deal.board, { ...deal, game }));
      if (deal.firstClick !== "any") player.field.open(...deal.start);
      yield player;
    } while (++game % GAMES_A_BOARD > 0 && game < games);
  }
}
