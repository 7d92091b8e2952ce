import { generateNoGuessLayout, hintFor } from "@sweeplab/analysis";
import { type Board, boardName, PRESETS, withCommas } from "@sweeplab/core";
import { duration } from "@sweeplab/report";
import { SOLVER_NAMES } from "@sweeplab/solver";
import { cpuMillis, measure, printTable, withError } from "./measure.js";
import { openGames } from "./open-games.js";
import { LARGE, SEED } from "./runs.js";

const NO_GUESS_BOARDS: readonly Board[] = [
  PRESETS.expert,
  { width: 30, height: 16, mines: 130 },
  { width: 30, height: 30, mines: 240 },
];

const GAMES_PER_SAMPLE = 20;
const POSITIONS = 1000;

async function speedRow(solver: string, seconds: number): Promise<string[]> {
  const onBoards = await Promise.all([PRESETS.expert, LARGE].map((board) => openGames(board, solver)));
  const [expert, large] = onBoards.map((games) => {
    const timing = measure(() => games.play(GAMES_PER_SAMPLE), seconds, {}, cpuMillis);
    const millis = timing.millis / GAMES_PER_SAMPLE;
    return { timing, millis, nanosPerSquare: (1e6 * millis * games.played) / games.squaresOpened };
  });
  const perSquare = [expert, large].map(({ nanosPerSquare, timing }) => withError(nanosPerSquare, timing));
  return [
    solver,
    withError(1000 / expert.millis, expert.timing),
    ...perSquare,
    (large.nanosPerSquare / expert.nanosPerSquare).toFixed(2),
  ];
}

/** The slowest games are played twice more and given their best time, since a first time may hold a pause of the machine's. */
async function spreadRow(solver: string, count: number): Promise<string[]> {
  const games = await openGames(PRESETS.expert, solver);
  const timeOf = (game: number): number => {
    games.played = game;
    const began = performance.now();
    games.play(1);
    return performance.now() - began;
  };
  const times = Array.from({ length: count }, (_, game) => ({ game, millis: timeOf(game) })).sort(
    (a, b) => b.millis - a.millis,
  );
  const slowest = Math.max(
    ...times.slice(0, 50).map(({ game, millis }) => Math.min(millis, timeOf(game), timeOf(game))),
  );
  const median = times[count >> 1].millis;
  return [solver, duration(median / 1000), duration(slowest / 1000), (slowest / median).toFixed(0)];
}

function taskRow(name: string, seconds: number, work: (turn: number) => void): string[] {
  let turn = 0;
  const timing = measure(() => work(turn++), seconds);
  return [name, withError(timing.millis, timing), timing.slowest.toFixed(1)];
}

export async function benchSolver(seconds: number, games: number): Promise<void> {
  printTable(
    `Speed on one thread, on Expert and on ${boardName(LARGE)}`,
    ["Solver", "Expert games a CPU second", "ns an opened square", "on the large board", "Growth"],
    await Promise.all(SOLVER_NAMES.map((solver) => speedRow(solver, seconds))),
  );
  printTable(
    `The slowest of ${withCommas(games)} Expert games`,
    ["Solver", "Median", "Slowest", "Ratio"],
    await Promise.all(["exact", "lookahead", "deep"].map((solver) => spreadRow(solver, games))),
  );
  const positions = (await openGames(PRESETS.expert, "exact")).positions(POSITIONS);
  printTable(
    "Positions and no-guess boards",
    ["Task", "Mean ms", "Slowest ms"],
    [
      taskRow("All probabilities of an Expert position", seconds, (turn) =>
        hintFor(positions[turn % positions.length]),
      ),
      ...NO_GUESS_BOARDS.map((board) =>
        taskRow(`A no-guess ${boardName(board)} board`, seconds, (game) =>
          generateNoGuessLayout(board, { firstClick: "opening", seed: SEED, game }),
        ),
      ),
    ],
  );
}
