// Whether a measured chance to win is right on average, how often its interval holds the truth, and what it costs.
import { coveredPosition, WinChances } from "@sweeplab/analysis";
import { type Board, boardName, type Position, PRESETS } from "@sweeplab/core";
import { type Interval, wilsonInterval } from "@sweeplab/core/intervals";
import { Games } from "./games.js";
import { cpuMillis, medianAndRange, printTable } from "./measure.js";

const BOARDS: readonly Board[] = [
  PRESETS.expert,
  { width: 5, height: 40, mines: 30 },
  { width: 60, height: 3, mines: 18 },
  { width: 12, height: 12, mines: 36 },
  { width: 100, height: 100, mines: 1800 },
];

/** As where the search cannot finish, so that games are played in every position. */
const UNSEARCHED = { exact: true, winChance: null } as const;
/** The truth is taken from an estimate with this effort. Its own error makes 93% the share of intervals that should hold it. */
const EFFORT_OF_TRUTH = 8;
/** The plain games on a board have this many squares in all, for each position that is measured. */
const PLAIN_SQUARES = 1_000_000;

function percent(share: number, [low, high]: Interval): string {
  return `${(100 * share).toFixed(1)}% ± ${(50 * (high - low)).toFixed(1)}`;
}

/** The chance from a safe corner, by plain games and by rollouts. */
function fromTheStart(board: Board, positions: number): string[] {
  const squares = board.width * board.height;
  const games = new Games(board, "lookahead");
  let wins = 0;
  while (games.played * squares < PLAIN_SQUARES * positions) {
    games.play(1);
    wins += Number(games.match.outcome === "won");
  }
  const { winChance, interval } = new WinChances(coveredPosition(board), UNSEARCHED, positions / 2).after([
    0, 0,
  ]);
  const ifSafe = (chance: number): number => chance / (1 - board.mines / squares);
  return [
    percent(wins / games.played, wilsonInterval(wins, games.played)),
    winChance === null || interval === null
      ? "none"
      : percent(ifSafe(winChance), [ifSafe(interval[0]), ifSafe(interval[1])]),
  ];
}

function measured(position: Position): { margin: number; seconds: number; holds: boolean }[] {
  const started = cpuMillis();
  const {
    estimatedWinChance: chance,
    estimateInterval: interval,
    estimateGames: games,
  } = new WinChances(position, UNSEARCHED).estimate();
  const seconds = (cpuMillis() - started) / 1000;
  const long = new WinChances(position, UNSEARCHED, EFFORT_OF_TRUTH).estimate();
  if (chance === null || interval === null || games === null || long.estimateGames === null) return [];
  // The longer estimate begins with the same games, which must not vouch for themselves.
  const truth =
    (Number(long.estimatedWinChance) * long.estimateGames - chance * games) / (long.estimateGames - games);
  return [
    {
      margin: 50 * (interval[1] - interval[0]),
      seconds,
      holds: interval[0] <= truth + 1e-9 && truth - 1e-9 <= interval[1],
    },
  ];
}

function rowOf(board: Board, count: number): string[] {
  const start = fromTheStart(board, count);
  const found = new Games(board, "lookahead").positions(3 * count).filter((_, at) => at % 3 === 0);
  const all = found.slice(0, count).flatMap(measured);
  return [
    boardName(board),
    ...start,
    `${all.filter(({ holds }) => holds).length} of ${all.length}`,
    medianAndRange(all.map(({ margin }) => margin)),
    medianAndRange(all.map(({ seconds }) => seconds)),
  ];
}

export function benchChance(positions: number, only: string): void {
  printTable(
    "The chance to win: from a safe corner, and in positions just after a guess",
    ["Board", "Played", "Measured", "Intervals that hold", "Margin in points", "CPU seconds"],
    BOARDS.filter((board) => boardName(board).includes(only)).map((board) => rowOf(board, positions)),
  );
}
