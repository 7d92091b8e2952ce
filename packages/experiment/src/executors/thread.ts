// The entry point of each thread: the tasks that the pool gives it.
import { dealerFor } from "@sweeplab/analysis";
import { type Greeting, openPlayer, type Player, packLayout, type SolverSpec } from "@sweeplab/arena/players";
import { type Deal, isInputError, type Notice, noticeOf } from "@sweeplab/core";
import { type Batch, gameId } from "../plan/spec.js";
import { GameCounter, type PlayedGames } from "../tally/tally.js";

export interface Task {
  readonly solver: SolverSpec;
  /** Shared by all threads: 1 once one of them has shown where this solver fails. */
  readonly wasTraced: Int32Array;
}

export interface GamesTask extends Task {
  readonly deal: Deal;
  readonly batch: Batch;
}

/** An error loses its code on its way between threads, so a refusal is returned as a notice. */
export interface Started {
  readonly greeting?: Greeting;
  readonly refusal?: Notice;
}

export interface Dealt {
  readonly layouts?: readonly string[];
  readonly refusal?: Notice;
}

/** A queue's worker meets ever more built-in solvers with options, and each holds memory. Past this many they are dropped. */
const MOST_BUILT_INS = 32;

const builtIns: Map<string, Player> = new Map();
const ownSolvers: Map<string, Player> = new Map();

async function playerFor({ solver, wasTraced }: Task): Promise<Player> {
  if (builtIns.size > MOST_BUILT_INS) builtIns.clear();
  // The revision tells two models apart. That of an agent changes once it is known, so it cannot be in the key.
  const isBuiltIn = solver.kind === "built-in";
  const key = isBuiltIn ? `${solver.name} ${solver.revision}` : solver.name;
  const players = isBuiltIn ? builtIns : ownSolvers;
  const player = players.get(key) ?? (await openPlayer(solver, wasTraced));
  players.set(key, player);
  return player;
}

export function start(task: Task): Promise<Started> {
  return playerFor(task).then(
    ({ greeting }) => ({ greeting }),
    (thrown) => ({ refusal: noticeOf(thrown) }),
  );
}

export async function playGames(task: GamesTask): Promise<PlayedGames> {
  const { solver, deal, batch } = task;
  const counter = new GameCounter(batch);
  const player = await playerFor(task);
  const firstId = gameId(batch.dealInRun ?? batch.deal, batch.first);
  const series = { ...batch, firstId, timeoutSeconds: solver.timeoutSeconds };
  return counter.finish(await player.playGames(deal, series, (game) => counter.add(game)));
}

/** Packs the layouts of a batch. The dealer may find none for some game of a no-guess deal. */
export function dealLayouts({ deal, batch }: Omit<GamesTask, keyof Task>): Dealt {
  const dealer = dealerFor(deal);
  const layouts: string[] = [];
  try {
    while (layouts.length < batch.count)
      layouts.push(packLayout(dealer.layout(batch.first + layouts.length)));
    return { layouts };
  } catch (thrown) {
    if (!isInputError(thrown)) throw thrown;
    const told = noticeOf(thrown);
    return {
      refusal: { ...told, text: `Game ${batch.first + layouts.length} cannot be dealt. ${told.text}` },
    };
  }
}

export async function abandon(): Promise<void> {
  for (const player of ownSolvers.values()) await player.abandon?.();
}

export async function dismiss(): Promise<void> {
  for (const player of ownSolvers.values()) await player.close?.();
}
