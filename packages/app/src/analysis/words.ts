// What the analysis has to say of a chosen square.
import type { Analysis, Explanation } from "@sweeplab/analysis";
import { chanceText } from "@sweeplab/core";
import { SAME_RISK } from "../odds.js";

/** Why an unproved square is the best guess, or is not. */
function besideBest(
  { square: [row, col] }: Explanation,
  { best, runnersUp, scoredBy, probabilities }: Analysis,
): string {
  if (best === null) return "";
  const other = `${best.row},${best.col}`;
  if (best.risk === 0) return `There is no need to guess: ${other} is safe.`;
  if (best.row === row && best.col === col) return `It is the best guess: ${best.reason}.`;
  const risk = probabilities[row][col] ?? 0;
  const rival = runnersUp.find((move) => move.row === row && move.col === col);
  if (rival && Math.abs(rival.score - best.score) < 1e-9) return `It is just as good a guess as ${other}.`;
  if (rival && scoredBy === "wins")
    return `With perfect play it wins ${chanceText(rival.score)} of the time, where ${other} wins ${chanceText(best.score)}.`;
  if (risk > best.risk + SAME_RISK)
    return `It is riskier than the best guess, ${other}, at ${chanceText(best.risk)}, and would not tell enough more to make up for that.`;
  const compared = risk < best.risk - SAME_RISK ? "safer than" : "as safe as";
  if (scoredBy === "safety") return `It is ${compared} ${other}, which is chosen as ${best.reason}.`;
  const scores = rival
    ? ` Its outlook, near the chance of surviving this guess and the next, is ${chanceText(rival.score)} against ${chanceText(best.score)}.`
    : "";
  return `It is ${compared} ${other}, but its number would help less with the squares that are left.${scores}`;
}

export function squareText(explanation: Explanation, analysis: Analysis | null): string {
  const { square, verdict, reason } = explanation;
  if (verdict !== "uncertain") return `${square} is ${verdict === "safe" ? "safe" : "a mine"}: ${reason}.`;
  return `${square} is not certain: ${reason}. ${analysis ? besideBest(explanation, analysis) : ""}`;
}
