// What the thread pool asks of a thread. A task that may run a user's solver has a scoreboard.

import type { Hint } from "@sweeplab/analysis";
import type { Deal, Layout, Position, Square } from "@sweeplab/core";
import type { GameRecord, MatchStart } from "@sweeplab/play";
import type { Move } from "@sweeplab/solver";
import type { Batch, SolverSpec } from "../spec.js";

export interface Task {
  readonly solver: SolverSpec;
  readonly scoreboard: Int32Array;
}

export interface Tasks {
  /** Only loads the solver, and rejects if it cannot. */
  load(task: Task): Promise<void>;
  /** Plays the batch's games that are not yet on the scoreboard, and stops early after one that is an error. */
  playGames(task: Task & { deal: Deal; batch: Batch }): Promise<{ cpuMicros: number; error: string | null }>;
  recordGame(task: Task & { layout: Layout; start: MatchStart }): Promise<GameRecord>;
  chooseMoves(task: Task & { position: Position }): Promise<readonly Move[]>;
}

export type HintTask = (task: { position: Position; near?: Square }) => Hint;
