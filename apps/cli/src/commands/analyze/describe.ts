import type { Analysis, Explanation, ScoredBy, ScoredMove } from "@sweeplab/analysis";
import { boardName, chanceText, type Position, printable, type Square, withCommas } from "@sweeplab/core";
import { type Canvas, heatMap } from "./heat-map.js";

/** Past this many digits, a count is given by its first digits and its length. The JSON has it all. */
const MOST_DIGITS = 30;

const SCORES: Readonly<Record<ScoredBy, string>> = {
  wins: "the chance of winning with perfect play",
  outlook: "the outlook, near the chance of surviving this guess and the next",
  safety: "the chance of being safe",
};

const VERDICTS: Readonly<Record<Explanation["verdict"], string>> = {
  safe: "is safe",
  mine: "is a mine",
  uncertain: "is not certain",
};

function layoutsText(digits: string | null): string {
  if (digits === null)
    return "Too large to count exactly: the percentages are estimates, and there may be more certain squares than are listed.";
  if (digits.length <= MOST_DIGITS) return `Layouts that fit: ${withCommas(BigInt(digits))}`;
  return `Layouts that fit: about ${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}, a number of ${withCommas(digits.length)} digits`;
}

function squaresLine(title: string, squares: readonly Square[]): string {
  return `${title} (${squares.length}): ${squares.join(" ") || "none"}`;
}

function moveLines({ best, runnersUp, scoredBy }: Analysis): string[] {
  if (best === null) return ["Every safe square is open: the game is won."];
  const line = (title: string, { row, col, risk, score }: ScoredMove): string =>
    `  ${title.padEnd(9)} ${`${row},${col}`.padEnd(7)} risk ${chanceText(risk).padEnd(6)} score ${score.toFixed(4)}`;
  const heading = `Best move: ${best.row},${best.col} (${best.risk === 0 ? "safe" : `risk ${chanceText(best.risk)}`}): ${printable(best.reason)}`;
  if (runnersUp.length === 0) return [heading];
  return [
    heading,
    `Scored by ${SCORES[scoredBy]}:`,
    line("best", best),
    ...runnersUp.map((move) => line("runner-up", move)),
  ];
}

/** An analysis for a person to read. */
export function describe(position: Position, analysis: Analysis, canvas: Canvas): string {
  const { layouts, safe, certainMines, wrongFlags, winChance, explanation } = analysis;
  const lines = [
    `Position ${boardName(position)}`,
    "",
    heatMap(position, analysis, canvas),
    "Key: ok is proved safe, ** is a proved mine, 23% is the chance of a mine, and [ ] is the best move",
    "",
    layoutsText(layouts),
    squaresLine("Proved safe", safe),
    squaresLine("Proved mines", certainMines),
    ...(wrongFlags.length > 0 ? [squaresLine("Wrong flags, on squares proved safe", wrongFlags)] : []),
    ...moveLines(analysis),
    ...(winChance === null ? [] : [`Chance of winning with perfect play: ${chanceText(winChance)}`]),
    ...(explanation
      ? ["", `Square ${explanation.square} ${VERDICTS[explanation.verdict]}: ${explanation.reason}.`]
      : []),
  ];
  return `${lines.join("\n")}\n`;
}
