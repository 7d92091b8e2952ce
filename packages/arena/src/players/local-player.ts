import { type Deal, type Layout, messageOf, type Position, type View, viewOfPosition } from "@sweeplab/core";
import { type Move, StagedSolver } from "@sweeplab/solver";
import { beginRecorded, type GameRecord, type Match, type MatchStart } from "../match.js";
import { threadClock } from "./clock.js";
import { MatchRunner } from "./match-runner.js";
import type { OnGame, Player, Series } from "./player.js";

/** A user's module, once it is loaded. Whatever it does wrong rejects the turn, with the cause as the message. */
export interface LoadedModule {
  nextMoves(view: View, isNewGame: boolean): Promise<readonly Move[]>;
}

async function playTurns(match: Match, solver: LoadedModule): Promise<void> {
  try {
    while (match.outcome === null) match.apply(await solver.nextMoves(match.view, match.turns === 0));
  } catch (thrown) {
    match.fail(messageOf(thrown));
  }
}

/** A solver that runs on the same thread as its games: a built-in one, or a module inside its host process. */
export class LocalPlayer implements Player {
  readonly runner: MatchRunner;

  constructor(private readonly solver: StagedSolver | LoadedModule) {
    this.runner = new MatchRunner(solver instanceof StagedSolver ? solver : null);
  }

  async playGames(deal: Deal, series: Series, onGame: OnGame): Promise<number> {
    const began = threadClock();
    for (let nth = 0; nth < series.count; nth++) {
      const playing = this.play(this.runner.begin(deal, series, nth));
      if (playing) await playing;
      onGame(this.runner.result());
    }
    return Math.round(threadClock() - began);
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
    if (!(this.solver instanceof StagedSolver)) return playTurns(match, this.solver);
    match.play(this.solver);
    return undefined;
  }
}
