import type { GameAudit } from "@sweeplab/analysis";
import type { Deal, Layout, Position } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import type { GameRecord, MatchStart, Outcome, RisksTaken } from "../match.js";

/** Consecutive games of one deal, and what to record of them. */
export interface Series {
  readonly first: number;
  readonly count: number;
  /** One packed layout for each game, to play in place of the deal's own. */
  readonly layouts?: readonly string[];
  readonly audit?: boolean;
  readonly logClicks?: boolean;
  /** An agent knows the games by consecutive ids from this one. By default it is `first`. */
  readonly firstId?: number;
  /** In place of the solver's own, since the runs that share a queue's worker may differ in it. */
  readonly timeoutSeconds?: number;
}

export interface PlayedGame {
  readonly outcome: Outcome;
  /** 0 in an error, since a solver that died leaves no count. */
  readonly guesses: number;
  /** Whether it ended before the solver had a turn: at the start square, or by the proved moves that are played for it. */
  readonly wasSettled: boolean;
  /** The cause, where the outcome is an error. */
  readonly error?: string;
  readonly audit?: GameAudit;
  /** Only for a user's solver on uniform layouts. On no-guess ones and those from files, no count gives the true risks. */
  readonly risks?: RisksTaken;
  /** Two numbers for each click, the start first: its turn, and its square by rows. */
  readonly clicks?: readonly number[];
}

/** What an agent says of itself, in answer to the hello. */
export interface Greeting {
  readonly name: string;
  readonly revision: string;
  /** The most games that it takes in a turn. */
  readonly batch: number;
  /** Whether it is asked only where no square can be proved safe. */
  readonly guessesOnly: boolean;
}

export type OnGame = (game: PlayedGame) => void;

/** A solver of any kind, and all that is ever asked of one. A user's solver that fails costs only its game. */
export interface Player {
  /** Only an agent has one. */
  readonly greeting?: Greeting;
  /** Tells of each game in order, and resolves to the microseconds that they took. */
  playGames(deal: Deal, series: Series, onGame: OnGame): Promise<number>;
  recordGame(layout: Layout, start: MatchStart): Promise<GameRecord>;
  chooseMoves(position: Position): Promise<readonly Move[]>;
  /** Gives up the games that it has been asked for, where it holds many at once. Those calls reject. */
  abandon?(): Promise<void>;
  /** Ends its process, if it has one. An agent first hears of its last games. */
  close?(): Promise<void>;
}

/** Hears where a user's solver failed: an exception's stack, or a program's last words. */
export type OnTrace = (trace: string) => void;
