import { beginRecorded, type GameRecord, type Match, type MatchStart } from "@sweeplab/arena";
import { type Deal, type Layout, messageOf, type Position, viewOfPosition } from "@sweeplab/core";
import { type Move, StagedSolver } from "@sweeplab/solver";
import type { Batch } from "../spec.js";
import type { Clock } from "../threads/clock.js";
import type { PlayedGame, Player } from "./player.js";
import { Table } from "./table.js";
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
  readonly table: Table;

  constructor(solver: StagedSolver | UserSolver, clock: Clock) {
    this.solver = solver;
    this.clock = clock;
    this.table = new Table(solver instanceof StagedSolver ? solver : null);
  }

  async playGames(deal: Deal, batch: Batch, onGame: (game: PlayedGame) => void): Promise<number> {
    const began = this.clock();
    for (let nth = 0; nth < batch.count; nth++) {
      const playing = this.play(this.table.begin(deal, batch, nth));
      if (playing) await playing;
      onGame(this.table.result());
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
