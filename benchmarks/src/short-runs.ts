import { resolve } from "node:path";
import { PRESETS, withCommas } from "@sweeplab/core";
import { presetOf } from "@sweeplab/solver";
import { libraryIn, ROOT } from "./library.js";
import { cpuMillisOfCommand, medianAndRange, printTable } from "./measure.js";
import { SEED } from "./runs.js";

/** A run this many times as long tells what a game costs once the code is warm. */
const LONGER = 6;

function warmUpRow(folder: string, workers: number, games: number, rounds: number): string[] {
  const command = `"${process.execPath}" "${resolve(folder, "dist/cli.js")}" simulate --workers ${workers} --seed ${SEED}`;
  const seconds = (count: number): number =>
    cpuMillisOfCommand(`${command} --games ${count}`, "simulate") / 1000;
  const runs = Array.from({ length: rounds }, () => {
    const [start, whole, long] = [workers, games, LONGER * games].map(seconds);
    const play = (long - whole) / (LONGER - 1);
    return [whole, start, whole - start - play, play, (100 * (whole - start - play)) / whole];
  });
  return [
    folder === ROOT ? "this" : folder,
    String(workers),
    ...runs[0].map((_, at) => medianAndRange(runs.map((run) => run[at]))),
  ];
}

/** Where the CPU time of a short `simulate` goes, in this build and perhaps in another. */
export function benchWarmUp(games: number, rounds: number, build?: string): void {
  const folders = build === undefined ? [ROOT] : [build, ROOT];
  printTable(
    `CPU seconds of simulate, for ${withCommas(games)} games: the median of ${rounds} rounds, and their range`,
    ["Build", "Threads", "In all", "Starting", "Warming up", "Play", "Warming up, in %"],
    [1, 2].flatMap((workers) => folders.map((folder) => warmUpRow(folder, workers, games, rounds))),
  );
}

/** What each solver costs in `compare`, beside the others, and in a `simulate` of its own. All run at once. */
export async function benchCompare(solvers: readonly string[], games: number, rounds: number): Promise<void> {
  const library = await libraryIn(ROOT);
  const cost = solvers.reduce((sum, solver) => sum + (presetOf(solver)?.cost ?? 1), 0);
  const options = {
    board: PRESETS.expert,
    games: Math.ceil((5 * games) / cost),
    seed: SEED,
    workers: 1,
  } as const;
  const ratios: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    const [{ results }, ...alone] = await Promise.all([
      library.compare({ ...options, solvers }),
      ...solvers.map((solver) => library.simulate({ ...options, solver })),
    ]);
    ratios.push(alone.map(({ cpuSeconds }, at) => results[at].cpuSeconds / cpuSeconds));
  }
  printTable(
    `${withCommas(options.games)} Expert games: the median of ${rounds} rounds, and their range`,
    ["Solver", "CPU time in compare, over that alone"],
    solvers.map((solver, at) => [solver, medianAndRange(ratios.map((round) => round[at]))]),
  );
}
