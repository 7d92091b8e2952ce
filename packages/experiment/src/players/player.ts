import { messageOf, type Position, viewOfPosition } from "@sweeplab/core";
import type { Match } from "@sweeplab/play";
import { type Move, type Solver, StagedSolver } from "@sweeplab/solver";
import type { SolverSpec } from "../spec.js";
import type { UserSolver } from "./user-solver.js";

/** A solver of any kind. `onTurn` is called before each turn that could block this thread for good. */
export interface Player {
  /** Plays a begun game to its end. A built-in solver does so at once, and returns no promise. */
  play(match: Match, onTurn: () => void): Promise<void> | undefined;
  choose(position: Position): Promise<readonly Move[]>;
}

function builtInPlayer(solver: Solver): Player {
  return {
    play: (match) => void match.play(solver),
    choose: async (position) => solver.nextMoves(viewOfPosition(position)),
  };
}

function userPlayer(solver: UserSolver): Player {
  return {
    async play(match, onTurn) {
      try {
        for (let turn = 0; match.outcome === null; turn++) {
          onTurn();
          match.apply(await solver.nextMoves(match.view, turn === 0));
        }
      } catch (thrown) {
        match.fail(messageOf(thrown));
      }
      if (match.outcome === "error") solver.restart?.();
    },
    choose: (position) => solver.nextMoves(viewOfPosition(position), true),
  };
}

/** The code for users' solvers loads zod, so it is imported only for them. */
export async function openPlayer(solver: SolverSpec, explains: boolean): Promise<Player> {
  switch (solver.kind) {
    case "built-in":
      return builtInPlayer(new StagedSolver(solver.builtIn, explains));
    case "module":
      return userPlayer(await (await import("./module-solver.js")).loadModuleSolver(solver.path));
    case "program":
      return userPlayer(
        new (await import("./program-solver.js")).ProgramSolver(solver.command, solver.timeoutSeconds),
      );
  }
}
