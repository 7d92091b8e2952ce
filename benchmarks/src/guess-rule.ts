import { resolve } from "node:path";
import { PRESETS, withCommas } from "@sweeplab/core";
import { type Library, libraryIn, ROOT } from "./library.js";
import { cpuMillis, medianAndRange, printTable } from "./measure.js";
import { SEED } from "./runs.js";

/** Each solver, with how many times fewer games it plays than `exact`, to take about as long. */
const SOLVERS: readonly (readonly [name: string, fewer: number])[] = [
  ["exact", 1],
  ["examples/least-risk.ts", 1],
  ["examples/look-ahead.ts", 25],
];

/** In milliseconds a game. */
interface Cost {
  readonly cpu: number;
  readonly wall: number;
}

/** A module plays in a process of its own, so the CPU time that it reports is added to this one's. */
async function costOf(library: Library, name: string, games: number): Promise<Cost> {
  const isModule = name !== "exact";
  const solver = isModule ? resolve(ROOT, name) : name;
  const began = { cpu: cpuMillis(), wall: performance.now() };
  const { cpuSeconds } = await library.simulate({
    board: PRESETS.expert,
    solver,
    games,
    seed: SEED,
    workers: 1,
  });
  const cpu = cpuMillis() - began.cpu + (isModule ? 1000 * cpuSeconds : 0);
  return { cpu: cpu / games, wall: (performance.now() - began.wall) / games };
}

/** What it costs to bring one's own guess: the examples beside `exact`, in turns, on one thread. */
export async function benchGuessRule(games: number, rounds: number): Promise<void> {
  const library = await libraryIn(ROOT);
  const costs: Cost[][] = [];
  for (let round = 0; round < rounds; round++) {
    costs.push([]);
    for (const [name, fewer] of SOLVERS)
      costs[round].push(await costOf(library, name, Math.ceil(games / fewer)));
  }
  printTable(
    `Guess rules on Expert: the median of ${rounds} rounds, and their range`,
    ["Solver", "Games", "CPU ms a game", "Times exact's", "By the wall clock, with start-up"],
    SOLVERS.map(([name, fewer], at) => [
      name,
      withCommas(Math.ceil(games / fewer)),
      medianAndRange(costs.map((round) => round[at].cpu)),
      medianAndRange(costs.map((round) => round[at].cpu / round[0].cpu)),
      medianAndRange(costs.map((round) => round[at].wall / round[0].wall)),
    ]),
  );
}
