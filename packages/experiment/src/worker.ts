// The entry point of each thread.

import { hintFor } from "@sweeplab/analysis";
import { Dealer, type Layout } from "@sweeplab/core";
import { beginRecorded, Match } from "@sweeplab/play";
import { unpackLayout } from "./layout-set.js";
import { openPlayer, type Player } from "./players/player.js";
import { threadClock, wallClock } from "./threads/clock.js";
import { Scoreboard } from "./threads/scoreboard.js";
import type { HintTask, Task, Tasks } from "./threads/tasks.js";

/** A queue's worker meets ever more settings, and each holds memory. */
const MOST_PLAYERS = 32;

const players: Map<string, Player> = new Map();
let lastMatch: Match | null = null;

async function playerFor({ solver, scoreboard }: Task, explains = false): Promise<Player> {
  new Scoreboard(scoreboard).turns++;
  const key = [solver.kind, solver.name, solver.revision, solver.timeoutSeconds, explains].join();
  if (!players.has(key) && players.size >= MOST_PLAYERS) {
    for (const known of players.keys()) if (!known.startsWith("program")) players.delete(known);
  }
  const player = players.get(key) ?? (await openPlayer(solver, explains));
  players.set(key, player);
  return player;
}

function matchFor(layout: Layout): Match {
  if (lastMatch?.field.width !== layout.width || lastMatch.field.height !== layout.height)
    lastMatch = new Match(layout);
  return lastMatch;
}

export const load: Tasks["load"] = async (task) => {
  await playerFor(task);
};

export const playGames: Tasks["playGames"] = async (task) => {
  const { deal, batch } = task;
  const player = await playerFor(task);
  const scoreboard = new Scoreboard(task.scoreboard);
  const onTurn = (): void => void scoreboard.turns++;
  const dealer = new Dealer(deal);
  // A program's work is done in another process, so the time that it is waited for stands in.
  const clock = task.solver.kind === "program" ? wallClock : threadClock;
  const began = clock();
  let error: string | null = null;
  for (let i = scoreboard.played; i < batch.count && error === null; i++) {
    const game = batch.first + i;
    const layout = batch.layouts ? unpackLayout(batch.layouts[i]) : dealer.layout(game);
    const match = matchFor(layout);
    match.begin(layout, { start: deal.start, startIsSafe: deal.firstClick !== "any", game });
    const wasSettled = match.outcome !== null;
    const playing = player.play(match, onTurn);
    if (playing) await playing;
    // A game whose thread died has no guess count, so no error has one.
    scoreboard.add(match.outcome ?? "error", match.outcome === "error" ? 0 : match.guesses, wasSettled);
    if (match.outcome === "error") error = match.error;
  }
  return { cpuMicros: Math.round(clock() - began), error };
};

export const recordGame: Tasks["recordGame"] = async (task) => {
  const player = await playerFor(task, true);
  const scoreboard = new Scoreboard(task.scoreboard);
  const { match, finish } = beginRecorded(task.layout, task.start);
  await player.play(match, () => void scoreboard.turns++);
  return finish();
};

export const chooseMoves: Tasks["chooseMoves"] = async (task) =>
  (await playerFor(task, true)).choose(task.position);

export const hint: HintTask = ({ position, near }) => hintFor(position, near);
