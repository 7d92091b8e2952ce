// What a win rate is worth. It is judged here once, and every table and chart follows.
import { countOf } from "@sweeplab/core";
import { type Interval, type RunResult, type SolverResult, wilsonInterval } from "@sweeplab/experiment";
import { percent, percentRange } from "./figures.js";

/** A fraction as a chart shows it. */
export interface Estimate {
  /** Null where errors leave only the interval known. */
  readonly value: number | null;
  readonly interval: Interval;
}

/** Whether a solver's figures say nothing of its play. The start square may have won it a few games. */
export function isBroken(run: RunResult, { errors, games, guesses, losses }: SolverResult): boolean {
  return errors > 0 && (errors === games || (run.ending === "solver-failed" && guesses + losses === 0));
}

/** The word that stands in place of a win rate which measures nothing, and why. Null for any other. */
function objectionTo(run: RunResult, result: SolverResult): readonly [word: string, why: string] | null {
  if (result.impossibleLuck) return ["not valid", "it had impossible luck"];
  if (result.games === 0) return ["unknown", "it has played no games"];
  return isBroken(run, result) ? ["unknown", "its games were errors"] : null;
}

/** A table's cell for a win rate, or for a figure that comes from one. */
export function rateCell(run: RunResult, result: SolverResult, figure: string): string {
  return objectionTo(run, result)?.[0] ?? figure;
}

/** A win rate with its interval, to follow the word "is". */
export function winRateText(run: RunResult, result: SolverResult): string {
  const { winRate, interval, games } = result;
  const figure = `${percent(winRate, games)} (95% interval ${percentRange(interval, games)})`;
  return objectionTo(run, result)?.join(", since ") ?? figure;
}

/**
 * What a chart may draw of a win rate. A point below another's would pass for weaker play where it is only errors. So
 * a result with errors has no point, and its interval reaches as high as if they had all been wins.
 */
export function drawnWinRate(run: RunResult, result: SolverResult): Estimate | null {
  if (objectionTo(run, result) !== null) return null;
  const { winRate, interval, wins, errors, games } = result;
  if (errors === 0) return { value: winRate, interval };
  return { value: null, interval: [interval[0], wilsonInterval(wins + errors, games)[1]] };
}

export const ERRORS_KEY =
  "A win rate with errors has no mark of its own. A bar or band for it reaches as high as if they had all been wins.";

/** What is wrong with a result, in a few words to stand beside its solver's name. Mostly it is empty. */
export function flawOf({ impossibleLuck, errors }: SolverResult): string {
  if (impossibleLuck) return "impossible luck";
  return errors > 0 ? countOf(errors, "error") : "";
}
