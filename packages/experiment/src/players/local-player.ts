import { type Deal, Dealer, type Layout, messageOf, type Position, viewOfPosition } from "@sweeplab/core";
import { beginRecorded, type GameRecord, Match, type MatchStart } from "@sweeplab/play";
import { type Move, StagedSolver } from "@sweeplab/solver";
import { unpackLayout } from "../packed-layout.js";
import type { Batch } from "../spec.js";
import type { Clock } from "../threads/clock.js";
import type { PlayedGame, Player } from "./player.js";
import type { UserSolver } from "./user-solver.js";

async function playTurns(match: Match, solver: UserSolver): Promise<void> {
  try {
    for (let turn = 0; match.outcome === null; turn++)
      match.apply(await solver.nextMoves(match.view, turn === 0));
  } catch (thrown) {
    match.fail(messageOf(thrown));
  }
  if (match.outcome === "error") solver.restart?.();
}

/** Holds the games on this thread, and asks a solver for their moves. */
export class LocalPlayer implements Player {
  private readonly solver: StagedSolver | UserSolver;
  private readonly clock: Clock;
  private match: Match | null = null;

  constructor(solver: StagedSolver | UserSolver, clock: Clock) {
    this.solver = solver;
    this.clock = clock;
  }

  async playGames(deal: Deal, batch: Batch, onGame: (game: PlayedGame) => void): Promise<number> {
    const dealer = new Dealer(deal);
    const began = this.clock();
    for (let i = 0; i < batch.count; i++) {
      const game = batch.first + i;
      const layout = batch.layouts ? unpackLayout(batch.layouts[i]) : dealer.layout(game);
      if (this.match?.field.width !== layout.width || this.match.field.height !== layout.height)
        this.match = new Match(layout);
      const { match } = this;
      match.begin(layout, { start: deal.start, startIsSafe: deal.firstClick !== "any", game });
      const wasSettled = match.outcome !== null;
      const playing = this.play(match);
      if (playing) await playing;
      const { outcome, guesses, error } = match;
      if (outcome === "won" || outcome === "lost") onGame({ outcome, guesses, wasSettled });
      else onGame({ outcome: "error", guesses: 0, wasSettled, error });
    }
    return Math.round(this.clock() - began);
  }

  async recordGame(layout: Layout, start: MatchStart): Promise<GameRecord> {
    const { match, finish } = beginRecorded(layout, start);
    await this.play(match);
    return finish();
  }

  async chooseMoves(position: Position): Promise<readonly Move[]> {
    return this.solver.nextMoves(viewOfPosition(position), true);
  }

  /** A built-in solver plays at once, and is spared a promise for each game. */
  private play(match: Match): Promise<void> | undefined {
    return this.solver instanceof StagedSolver ? void match.play(this.solver) : playTurns(match, this.solver);
  }
}
