// The entry point of the code that plays a built-in solver in a run. It is bundled by itself, so that a thread can load one
// copy of it for each solver: see open-player.ts.
import { type BuiltIn, StagedSolver } from "@sweeplab/solver";
import { LocalPlayer } from "./local-player.js";
import type { Player } from "./player.js";

export function builtInPlayer(builtIn: BuiltIn): Player {
  return new LocalPlayer(new StagedSolver(builtIn, false));
}
