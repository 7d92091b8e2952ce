import type { GameAudit } from "@sweeplab/analysis";
import type { GameRecord, MatchStart, Outcome } from "@sweeplab/arena";
import type { Deal, Layout, Position } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import type { Batch } from "../spec.js";

export interface PlayedGame {
  readonly outcome: Outcome;
  /** 0 in an error, since a solver that died leaves no count. */
  readonly guesses: number;
  /** Whether the start square ended it, before the solver had a turn. */
  readonly wasSettled: boolean;
  /** The cause, where the outcome is an error. */
  readonly error?: string;
  readonly audit?: GameAudit;
  /** Two numbers for each click, the start first: its turn, and its square by rows. */
  readonly clicks?: readonly number[];
}

/** A solver of any kind, and all that is ever asked of one. A user's solver that fails costs only its game. */
export interface Player {
  /** Tells of each game in order, and resolves to the microseconds that they took. */
  playGames(deal: Deal, batch: Batch, onGame: (game: PlayedGame) => void): Promise<number>;
  recordGame(layout: Layout, start: MatchStart): Promise<GameRecord>;
  chooseMoves(position: Position): Promise<readonly Move[]>;
}

/** Hears where a user's solver failed: an exception's stack, or a program's last words. */
export type OnTrace = (trace: string) => void;
