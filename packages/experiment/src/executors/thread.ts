// The entry point of each thread: the tasks that the pool gives it.
import type { GameRecord, MatchStart } from "@sweeplab/arena";
import {
  type Greeting,
  type OnTrace,
  openPlayer,
  openTurnLoop,
  type Player,
  type ProgramSpec,
  relayOutput,
  type SolverSpec,
  type TurnLoop,
} from "@sweeplab/arena/players";
import type { Deal, Layout, Position } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { MAX_GAMES } from "../limits.js";
import type { Batch } from "../plan/spec.js";
import { GameCounter, type PlayedGames } from "../tally/tally.js";

export interface Task<Solver extends SolverSpec = SolverSpec> {
  readonly solver: Solver;
  /** Shared by all threads: 1 once one of them has shown where this solver fails. */
  readonly wasTraced: Int32Array;
}

/** A queue's worker meets ever more built-in solvers with options, and each holds memory. Past this many they are dropped. */
const MOST_PLAYERS = 32;

const players: Map<string, Player> = new Map();

/** A thread that has greeted an agent plays for no other solver. */
let agent: TurnLoop | undefined;

function tracerOf({ solver, wasTraced }: Task): OnTrace {
  return (trace) => {
    if (Atomics.exchange(wasTraced, 0, 1) === 0)
      relayOutput(`The first failure of ${solver.name}:\n${trace.trimEnd()}\n`, true);
  };
}

async function playerFor(task: Task): Promise<Player> {
  const { kind, name, revision, timeoutSeconds } = task.solver;
  const key = [kind, name, revision, timeoutSeconds].join();
  if (!players.has(key) && players.size >= MOST_PLAYERS) {
    for (const known of players.keys()) if (known.startsWith("built-in")) players.delete(known);
  }
  const player = players.get(key) ?? (await openPlayer(task.solver, tracerOf(task), agent));
  players.set(key, player);
  return player;
}

/** Only loads the solver, and rejects if it cannot. */
export async function load(task: Task): Promise<void> {
  await playerFor(task);
}

export async function greet(task: Task<ProgramSpec>): Promise<Greeting> {
  agent = await openTurnLoop(task.solver, tracerOf(task));
  return agent.start();
}

export async function dismiss(): Promise<void> {
  await agent?.close();
}

export async function playGames(task: Task & { deal: Deal; batch: Batch }): Promise<PlayedGames> {
  const { deal, batch } = task;
  const counter = new GameCounter(batch);
  const player = await playerFor(task);
  // An id is the same under any split of the run, and no two games of a sweep share one.
  const firstId = (batch.dealInRun ?? batch.deal) * MAX_GAMES + batch.first;
  return counter.finish(await player.playGames(deal, batch, (game) => counter.add(game), firstId));
}

export async function recordGame(task: Task & { layout: Layout; start: MatchStart }): Promise<GameRecord> {
  return (await playerFor(task)).recordGame(task.layout, task.start);
}

export async function chooseMoves(task: Task & { position: Position }): Promise<readonly Move[]> {
  return (await playerFor(task)).chooseMoves(task.position);
}
