import { Match } from "@sweeplab/arena";
import { solverSpecs } from "@sweeplab/arena/players";
import { type Board, Dealer, dealOf, type Position } from "@sweeplab/core";
import { StagedSolver } from "@sweeplab/solver";
import { SEED } from "./runs.js";

/** One solver playing game after game on this thread, through the same engine and interface as a run. */
export class Games {
  played = 0;
  squaresOpened = 0;
  readonly match: Match;
  private readonly dealer: Dealer;
  private readonly solver: StagedSolver;

  constructor(board: Board, solver: string) {
    this.dealer = new Dealer(dealOf(board, { seed: SEED }));
    this.match = new Match(this.dealer.layout(0));
    const [spec] = solverSpecs([solver]);
    if (spec.kind !== "built-in") throw new Error(`${solver} is no built-in solver.`);
    this.solver = new StagedSolver(spec.builtIn, false);
  }

  play(games: number): void {
    const { match, dealer } = this;
    for (let i = 0; i < games; i++) {
      const game = this.played++;
      match.begin(dealer.layout(game), { start: [0, 0], startIsSafe: true, game });
      if (match.play(this.solver) === "error") throw new Error(`Game ${game} was an error: ${match.error}`);
      this.squaresOpened += match.field.openedCount;
    }
  }

  /** Plays on until so many guesses were made, and returns the position just after each safe one. */
  positions(count: number): Position[] {
    const { field } = this.match;
    const positions: Position[] = [];
    this.match.onMove = ({ risk }) => {
      if (risk !== 0 && field.status === "playing") positions.push(field.position());
    };
    while (positions.length < count) this.play(1);
    this.match.onMove = null;
    return positions;
  }
}
