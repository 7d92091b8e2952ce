// Whether the model's chance to win comes true, on games that it never saw.
import { type Board, boardName, PRESETS, withCommas } from "@sweeplab/core";
import { wilsonInterval } from "@sweeplab/experiment";
import { settlePosition } from "@sweeplab/inference";
import { BUILT_IN_MODEL, estimateWinChance } from "@sweeplab/solver";
import { Games } from "./games.js";
import { printTable } from "./measure.js";

/** Each with its share of the games. */
const BOARDS: readonly (readonly [Board, number])[] = [
  [PRESETS.expert, 0.4],
  [PRESETS.intermediate, 0.15],
  [PRESETS.beginner, 0.15],
  [{ width: 10, height: 10, mines: 25 }, 0.27],
  [{ width: 50, height: 50, mines: 500 }, 0.03],
];
const BANDS = 10;

interface Forecast {
  readonly chance: number;
  readonly isWon: boolean;
}

/** At most one from a game, at a click that was chosen before it began: so they are independent, and none knows the end. */
function forecastsOn(board: Board, count: number): Forecast[] {
  const games = new Games(board, "lookahead");
  const { match } = games;
  return Array.from({ length: count }).flatMap((_, game) => {
    let clicksLeft = Math.floor(
      (((game * 0.618034) % 1) ** 3 * (board.width * board.height - board.mines)) / 2,
    );
    let chance = null as number | null;
    match.onMove = () => {
      if (clicksLeft-- !== 0 || match.field.status !== "playing") return;
      const reasoner = settlePosition(match.field.position(), false);
      if (reasoner.knowledge.undecidedCount > 0) chance = estimateWinChance(reasoner, BUILT_IN_MODEL);
    };
    games.play(1);
    return chance === null ? [] : { chance, isWon: match.outcome === "won" };
  });
}

function rowOf(name: string, forecasts: readonly Forecast[]): string[] {
  const { length } = forecasts;
  const wins = forecasts.filter(({ isWon }) => isWon).length;
  const [low, high] = wilsonInterval(wins, length);
  const percent = (sum: number): string => `${((100 * sum) / length).toFixed(1)}%`;
  const estimated = forecasts.reduce((sum, { chance }) => sum + chance, 0);
  return [
    name,
    withCommas(length),
    percent(estimated),
    `${percent(wins)} ± ${(50 * (high - low)).toFixed(1)}`,
  ];
}

export function benchCalibration(games: number): void {
  const byBoard = BOARDS.map(([board, share]) => forecastsOn(board, Math.ceil(share * games)));
  const bands = Array.from({ length: BANDS }, (_, band) =>
    byBoard.flat().filter(({ chance }) => Math.min(Math.floor(chance * BANDS), BANDS - 1) === band),
  );
  printTable(
    "The estimated chance to win, and how often lookahead then won",
    ["Positions", "Count", "Estimated", "Won"],
    [
      ...bands.map((band, at) => rowOf(`${(100 * at) / BANDS}% to ${(100 * (at + 1)) / BANDS}%`, band)),
      ...BOARDS.map(([board], at) => rowOf(boardName(board), byBoard[at])),
    ].filter((row) => row[1] !== "0"),
  );
}
