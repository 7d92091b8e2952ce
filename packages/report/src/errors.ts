// A solver's errors by cause, in words.
import { countOf, withCommas } from "@sweeplab/core";
import { type ListedCause, mergeCauses, type RunResult, type SolverResult } from "@sweeplab/experiment";
import { boardOf, hasSeveralBoards } from "./report.js";

/** One cause with its count, and the command that replays its first game, if one can. */
export interface CauseLine {
  readonly text: string;
  readonly replay: string | null;
}

function causeText({ game, cause, count, sharedWords }: ListedCause, place: string): string {
  const example = `game ${game}${place}: ${cause}`;
  if (count === null) return example;
  if (count === 1) return `once, in ${example}`;
  const likeness = sharedWords === undefined ? "" : ` with the same first ${countOf(sharedWords, "word")}`;
  return `${withCommas(count)} times${likeness}, first in ${example}`;
}

/** The causes in one solver's results on all the boards of a run, the commonest first. */
export function causeLines(run: RunResult, results: readonly SolverResult[]): CauseLine[] {
  const listed = results.flatMap((result) => result.errorCauses.map((cause) => ({ ...cause, result })));
  const areCounted = listed.every(({ count }) => count !== null);
  return mergeCauses(listed.map((cause) => ({ ...cause, count: cause.count ?? 0 })))
    .sort((a, b) => b.count - a.count)
    .map((cause) => ({
      text: causeText(
        areCounted ? cause : { ...cause, count: null },
        hasSeveralBoards(run) ? ` of ${boardOf(run, cause.result)}` : "",
      ),
      replay: cause.replay,
    }));
}
