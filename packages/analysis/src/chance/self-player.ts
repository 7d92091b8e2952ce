import { FieldView, type Layout, Minefield } from "@sweeplab/core";
import { type Counter, Reasoner } from "@sweeplab/inference";
import { type Guess, Guesser, type SolverOptions } from "@sweeplab/solver";

/** Where a game has stopped: what is open, and what has been proved from that. */
export interface Stop {
  readonly field: Minefield;
  readonly reasoner: Reasoner;
}

/** A solver on a board of its own, which stops before each guess so that its caller can look at the guess. */
export class SelfPlayer implements Stop {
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

  /** Goes on from where another game has stopped, on any layout that fits. All that was proved still holds. */
  resume(from: Stop, layout: Layout): void {
    this.field.copy(from.field);
    this.reasoner.copy(from.reasoner);
    this.layout = layout;
    this.field.moveMines(layout);
  }

  /** Goes on with this game on another layout that fits. */
  moveMines(layout: Layout): void {
    if (layout !== this.layout) this.field.moveMines(layout);
    this.layout = layout;
  }

  open(square: number): void {
    const { knowledge } = this.counter;
    this.field.open(knowledge.rowOf(square), knowledge.colOf(square));
  }

  /** Proves all that can be proved of the position, and opens nothing. */
  settle(): void {
    this.reasoner.update(this.view);
    this.reasoner.settle();
  }

  /** Opens the next few proved squares, and says whether there were any. */
  playTurn(): boolean {
    const { reasoner } = this;
    reasoner.update(this.view);
    if (!reasoner.findSafe("recount")) return false;
    this.field.openAll(reasoner.deducer.safeSquares, reasoner.deducer.safeCount);
    return true;
  }

  /** Plays the proved moves, and says whether a guess must follow. */
  playProved(): boolean {
    while (this.field.status === "playing") if (!this.playTurn()) return true;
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
