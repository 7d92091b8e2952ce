import type { SolverView } from "@sweeplab/analysis";
import { type Deal, type Layout, messageOf, type Position, viewOfPosition } from "@sweeplab/core";
import { type Move, provedMoves, StagedSolver } from "@sweeplab/solver";
import { beginRecorded, type GameRecord, type Match, type MatchStart } from "../match.js";
import { solverViewOf } from "../solver-view.js";
import { threadClock } from "./clock.js";
import { MatchRunner } from "./match-runner.js";
import type { OnGame, Player, Series } from "./player.js";

/** A user's module, once it is loaded. Whatever it does wrong throws or rejects, with the cause as the message. */
export interface LoadedModule {
  /** Whether it is a guess rule, for which the proved moves are played. */
  readonly guessesOnly: boolean;
  newGame(view: SolverView): void | Promise<void>;
  nextMoves(view: SolverView): readonly Move[] | Promise<readonly Move[]>;
}

async function playTurns(match: Match, solver: LoadedModule): Promise<void> {
  try {
    if (match.outcome === null) await solver.newGame(match.view);
    for (;;) {
      if (solver.guessesOnly) match.openProved();
      if (match.outcome !== null) return;
      const moves = solver.nextMoves(match.view);
      match.apply(moves instanceof Promise ? await moves : moves);
    }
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
    const { solver } = this;
    if (solver instanceof StagedSolver) return solver.nextMoves(viewOfPosition(position));
    const { view, referee } = solverViewOf(position);
    await solver.newGame(view);
    const proved = solver.guessesOnly ? referee.findSafe() : null;
    return proved === null ? solver.nextMoves(view) : provedMoves(proved);
  }

  /** A built-in solver plays at once, and is spared a promise for each game. */
  private play(match: Match): Promise<void> | undefined {
    if (!(this.solver instanceof StagedSolver)) return playTurns(match, this.solver);
    match.play(this.solver);
    return undefined;
  }
}
