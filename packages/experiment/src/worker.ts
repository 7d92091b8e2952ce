// The entry point of each thread: the tasks that the pool gives it.
import { type Hint, hintFor } from "@sweeplab/analysis";
import type { GameRecord, MatchStart } from "@sweeplab/arena";
import type { Deal, Layout, Position, Square } from "@sweeplab/core";
import { type Move, StagedSolver } from "@sweeplab/solver";
import type { Agent } from "./agents/agent.js";
import type { Greeting } from "./agents/protocol.js";
import { LocalPlayer } from "./players/local-player.js";
import type { OnTrace, Player } from "./players/player.js";
import { relayRemarks } from "./players/user-solver.js";
import type { AgentSpec, Batch, SolverSpec } from "./spec.js";
import { GameCounter, type PlayedGames } from "./tally.js";
import { threadClock, wallClock } from "./threads/clock.js";

export interface Task {
  readonly solver: SolverSpec;
  /** Shared by all threads: 1 once one of them has shown where this solver fails. */
  readonly wasTraced: Int32Array;
}

/** A queue's worker meets ever more settings, and each holds memory. */
const MOST_PLAYERS = 32;

const players: Map<string, Player> = new Map();

/** A thread that has greeted an agent plays for no other solver. */
let agent: Agent | null = null;

function tracerOf({ solver, wasTraced }: Task): OnTrace {
  return (trace) => {
    if (Atomics.exchange(wasTraced, 0, 1) === 0)
      relayRemarks(`The first failure of ${solver.name}:\n${trace.trimEnd()}\n`, true);
  };
}

/** The code for users' solvers loads zod, so it is imported only for them. */
async function openPlayer(task: Task): Promise<Player> {
  const { solver } = task;
  const onTrace = tracerOf(task);
  switch (solver.kind) {
    case "built-in":
      return new LocalPlayer(new StagedSolver(solver.builtIn, false), threadClock);
    case "module": {
      const { ModuleProcess } = await import("./players/module-process.js");
      const player = new ModuleProcess(solver.path, solver.timeoutSeconds, onTrace);
      await player.load();
      return player;
    }
    case "program": {
      const { ProgramSolver } = await import("./players/program-solver.js");
      // A program's work is done in another process, so the time that it is waited for stands in.
      return new LocalPlayer(new ProgramSolver(solver.command, solver.timeoutSeconds, onTrace), wallClock);
    }
    case "agent": {
      const { AgentPlayer } = await import("./agents/agent-player.js");
      if (agent === null) throw new Error(`${solver.name} was not greeted.`);
      return new AgentPlayer(agent, solver.timeoutSeconds);
    }
  }
}

async function playerFor(task: Task): Promise<Player> {
  const { kind, name, revision, timeoutSeconds } = task.solver;
  const key = [kind, name, revision, timeoutSeconds].join();
  if (!players.has(key) && players.size >= MOST_PLAYERS) {
    for (const known of players.keys()) if (known.startsWith("built-in")) players.delete(known);
  }
  const player = players.get(key) ?? (await openPlayer(task));
  players.set(key, player);
  return player;
}

/** Only loads the solver, and rejects if it cannot. */
export async function load(task: Task): Promise<void> {
  await playerFor(task);
}

export async function greet(task: Task & { solver: AgentSpec }): Promise<Greeting> {
  agent = new (await import("./agents/agent.js")).Agent(task.solver, tracerOf(task));
  return agent.greet();
}

export async function dismiss(): Promise<void> {
  await agent?.close();
}

export async function playGames(task: Task & { deal: Deal; batch: Batch }): Promise<PlayedGames> {
  const counter = new GameCounter(task.batch);
  const player = await playerFor(task);
  return counter.finish(await player.playGames(task.deal, task.batch, (game) => counter.add(game)));
}

export async function recordGame(task: Task & { layout: Layout; start: MatchStart }): Promise<GameRecord> {
  return (await playerFor(task)).recordGame(task.layout, task.start);
}

export async function chooseMoves(task: Task & { position: Position }): Promise<readonly Move[]> {
  return (await playerFor(task)).chooseMoves(task.position);
}

export function hint({ position, near }: { position: Position; near?: Square }): Hint {
  return hintFor(position, near);
}
