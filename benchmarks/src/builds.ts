import { type Board, boardName, PRESETS, withCommas } from "@sweeplab/core";
import { presetOf } from "@sweeplab/solver";
import { type Library, libraryIn, type Result, ROOT } from "./library.js";
import { medianAndRange, printTable } from "./measure.js";
import { LARGE, SEED } from "./runs.js";

export interface BuildsOptions {
  /** The folder of another sweeplab, with its dist/ built. */
  readonly build?: string;
  readonly against: readonly string[];
  /** For `exact` on Expert. Slower solvers and the larger board play fewer, to take about as long. */
  readonly games: number;
  readonly rounds: number;
}

async function raceRow(
  libraries: readonly Library[],
  solver: string,
  board: Board,
  options: BuildsOptions,
): Promise<string[]> {
  const area = (board.width * board.height) / (PRESETS.expert.width * PRESETS.expert.height);
  // A solver's dear part is its guesses, of which a large board has hardly more.
  const games = Math.ceil(options.games / ((presetOf(solver)?.cost ?? 1) + (area - 1) / 3));
  const rounds: Result[][] = [];
  for (let round = 0; round < options.rounds; round++) {
    // Both play at once. Held to one core they take short turns, so its drifting speed is the same for both.
    rounds.push(
      await Promise.all(
        libraries.map((library) => library.simulate({ board, solver, games, seed: SEED, workers: 1 })),
      ),
    );
  }
  const [other, ours] = rounds[0];
  return [
    solver,
    boardName(board),
    other.signature === ours.signature ? "the same" : "different",
    withCommas(games),
    ...libraries.map((_, side) =>
      medianAndRange(rounds.map((round) => (1000 * round[side].cpuSeconds) / games)),
    ),
    medianAndRange(rounds.map(([theirs, own]) => theirs.cpuSeconds / own.cpuSeconds)),
  ];
}

/** Times another build beside this one. Each plays the same seeded games through its own `simulate`, on one thread. */
export async function benchBuilds(options: BuildsOptions): Promise<void> {
  if (options.build === undefined)
    throw new Error("builds needs --build, with the folder of another sweeplab.");
  const libraries = [await libraryIn(options.build), await libraryIn(ROOT)];
  const rows: string[][] = [];
  for (const board of [PRESETS.expert, LARGE]) {
    for (const solver of options.against) rows.push(await raceRow(libraries, solver, board, options));
  }
  printTable(
    `Beside ${options.build}: the median of ${options.rounds} rounds, and their range`,
    ["Solver", "Board", "Signatures", "Games", "Its CPU ms a game", "Ours", "Times as fast"],
    rows,
    3,
  );
}
