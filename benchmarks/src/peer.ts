import { PRESETS } from "@sweeplab/core";
import type { Games } from "./games.js";
import { cpuMillis, cpuMillisOfCommand, medianAndRange, printTable } from "./measure.js";
import { openGames } from "./open-games.js";

export interface PeerOptions {
  /** A shell command that plays `{games}` Expert games with a safe corner start. */
  readonly peer: string;
  readonly peerGames: number;
  /** Games that the peer needs to reach its speed. The time of a run of just so many is taken off. */
  readonly peerWarmup: number;
  readonly against: readonly string[];
  readonly rounds: number;
  readonly seconds: number;
}

function cpuMillisOf(peer: string, games: number): number {
  return cpuMillisOfCommand(peer.replaceAll("{games}", String(games)), "The peer");
}

function ourMillis(games: Games, seconds: number): number {
  const [began, before] = [cpuMillis(), games.played];
  while (cpuMillis() - began < 1000 * seconds) games.play(100);
  return (cpuMillis() - began) / (games.played - before);
}

/** Times a peer and our solvers in turn. Both are timed warm. */
export async function benchPeer({
  peer,
  peerGames,
  peerWarmup,
  against,
  rounds,
  seconds,
}: PeerOptions): Promise<void> {
  if (!peer.includes("{games}"))
    throw new Error("--peer needs {games} in its command, where the number of games goes.");
  const players = await Promise.all(against.map((solver) => openGames(PRESETS.expert, solver)));
  for (const games of players) ourMillis(games, seconds);
  const times = Array.from({ length: rounds }, () => ({
    theirs:
      (cpuMillisOf(peer, peerWarmup + peerGames) - (peerWarmup && cpuMillisOf(peer, peerWarmup))) / peerGames,
    ours: players.map((games) => ourMillis(games, seconds)),
  }));
  printTable(
    `Beside the peer on Expert: the median of ${rounds} rounds, and their range`,
    ["Solver", "CPU ms a game", "Times as fast"],
    [
      ["the peer", medianAndRange(times.map(({ theirs }) => theirs)), "1"],
      ...against.map((solver, at) => [
        solver,
        medianAndRange(times.map(({ ours }) => ours[at])),
        medianAndRange(times.map(({ theirs, ours }) => theirs / ours[at])),
      ]),
    ],
  );
}
