import { withCommas } from "@sweeplab/core";
import { type Executor, type RunRequest, type SolverResult, ThreadPool } from "@sweeplab/experiment";
import { medianAndRange, printTable } from "./measure.js";
import { play } from "./runs.js";

export const EXACT_ON_EXPERT: RunRequest = { kind: "simulate", solvers: ["exact"] };

type Named = readonly [name: string, executor: Executor];

/**
 * Plays the same games on two warm executors in turn, and returns the first one's last result. A shared machine's
 * speed drifts, which the last column leaves out: it compares how many cores' worth of games each kept in play.
 */
export async function raceExecutors(
  first: Named,
  second: Named,
  games: number,
  rounds: number,
): Promise<SolverResult> {
  const playOn = async ([, executor]: Named, count: number): Promise<SolverResult> =>
    (await play({ ...EXACT_ON_EXPERT, games: count }, executor)).results[0];
  for (const named of [first, second]) await playOn(named, Math.min(games, 20_000));
  const pairs: (readonly [SolverResult, SolverResult])[] = [];
  while (pairs.length < rounds) pairs.push([await playOn(first, games), await playOn(second, games)]);
  if (pairs.some(([a, b]) => a.signature !== b.signature))
    throw new Error(`${second[0]} gave another signature.`);
  const busyCores = ({ cpuSeconds, wallSeconds }: SolverResult): number => cpuSeconds / wallSeconds;
  printTable(
    `${withCommas(games)} Expert games of exact: the median of ${rounds} rounds, and their range`,
    ["On", "Seconds", "Times as fast", "At equal core speed"],
    [first, second].map(([name], at) => [
      name,
      medianAndRange(pairs.map((pair) => pair[at].wallSeconds)),
      medianAndRange(pairs.map((pair) => pair[0].wallSeconds / pair[at].wallSeconds)),
      medianAndRange(pairs.map((pair) => busyCores(pair[at]) / busyCores(pair[0]))),
    ]),
  );
  return pairs[rounds - 1][0];
}

export async function benchThreads(games: number, rounds: number): Promise<void> {
  const [one, all] = [new ThreadPool(1), new ThreadPool()];
  await raceExecutors(["One thread", one], ["Every core", all], games, rounds);
  await Promise.all([one.close(), all.close()]);
}
