// The code for users' solvers loads zod, which would slow the start of every thread, so it is imported only for them.
import { StagedSolver } from "@sweeplab/solver";
import { LocalPlayer } from "./local-player.js";
import type { OnTrace, Player } from "./player.js";
import type { TurnLoop } from "./program/turn-loop.js";
import type { ProgramSpec, SolverSpec } from "./solver-spec.js";

export type { TurnLoop };

export async function openTurnLoop(solver: ProgramSpec, onTrace: OnTrace): Promise<TurnLoop> {
  const { TurnLoop } = await import("./program/turn-loop.js");
  return new TurnLoop(solver, onTrace);
}

/** It rejects if a module cannot be loaded. A program plays through `loop`, if one is running for it already. */
export async function openPlayer(solver: SolverSpec, onTrace: OnTrace, loop?: TurnLoop): Promise<Player> {
  if (solver.kind === "built-in") return new LocalPlayer(new StagedSolver(solver.builtIn, false));
  if (solver.kind === "module") {
    const { ModulePlayer } = await import("./module/module-player.js");
    const player = new ModulePlayer(solver.name, solver.timeoutSeconds, onTrace);
    await player.load();
    return player;
  }
  const { ProgramPlayer } = await import("./program/program-player.js");
  return new ProgramPlayer(loop ?? (await openTurnLoop(solver, onTrace)), solver.timeoutSeconds);
}
