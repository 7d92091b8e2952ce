import { agentStarted, openPlayer, type Player, type SolverSpec } from "@sweeplab/arena/players";
import { tell } from "../../output.js";

/** A user's solver plays in a process of its own, as in a run, so that a hang or a crash is reported in the same way. */
export async function openOwnPlayer(solver: SolverSpec): Promise<Player> {
  const player = await openPlayer(solver);
  if (player.greeting) tell(agentStarted(solver.name, player.greeting));
  return player;
}
