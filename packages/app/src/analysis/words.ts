// What the analysis has to say of a chosen square, and of all that is not known.
import type { Analysis, Explanation, PresetTotal } from "@sweeplab/analysis";
import {
  chanceText,
  countOf,
  densityText,
  presetOfSize,
  type Size,
  type Square,
  usualDensity,
} from "@sweeplab/core";
import { SAME_RISK } from "../odds.js";

/** A longer list of squares ends in "and more". */
const MOST_NAMED = 12;

export const MAY_BE_IMPOSSIBLE =
  "It is not known that any layout fits, since the clues are too entangled: one of them or the mine total may be wrong.";

/** For odds that are estimates. */
export function uncountedText({ complete }: Pick<Analysis, "complete">): string {
  const proved = complete
    ? "All that is certain is still proved."
    : "What is called safe or a mine is still proved, but more may be.";
  return `Too large to count exactly: the percentages are estimates. ${proved}`;
}

/** What the odds rest on, where the mine total is unknown. */
export function densityBasisText(size: Size, density: number): string {
  const source =
    density === usualDensity(size) ? `, as on the ${presetOfSize(size)?.name ?? "expert"} board` : "";
  return `The mine total is unknown, so only what holds for every total is proved. The odds rest on a density of ${densityText(density)}${source}.`;
}

function named(squares: readonly Square[], noun: string): string {
  const more = squares.length > MOST_NAMED ? " and more" : "";
  return `${countOf(squares.length, noun)} (${squares.slice(0, MOST_NAMED).join(" ")}${more})`;
}

/** This is printed beside a board that may be read back, so it never says "12 mines." as a title would. */
export function presetTotalText({ preset, mines, fits, moreSafe, moreMines }: PresetTotal): string {
  const total = `The ${preset} board's total of ${mines}`;
  if (!fits) return `${total} does not fit these clues.`;
  const gains: string[] = [];
  if (moreSafe.length > 0) gains.push(named(moreSafe, "more safe square"));
  if (moreMines.length > 0) gains.push(named(moreMines, "more mine"));
  return `${total} would prove ${gains.join(" and ") || "no more squares"}.`;
}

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
