// A sweep over start squares. Mirrors and turns of a board change no odds, so built-in solvers play alike squares once.
import { firstAlike, type Square, squareOf } from "@sweeplab/core";
import type { PairResult, RunResult, SolverResult } from "./result.js";

/** The same run with results and pairs for every square of each board, copied from the square that was played. */
export function forEveryStart(run: RunResult, solvers: number): RunResult {
  const played = new Map<string, number>();
  const keyOf = ({ board }: SolverResult, start: Square): string => JSON.stringify([board, start]);
  const deals = run.results.filter((_, at) => at % solvers === 0);
  for (const [at, deal] of deals.entries()) played.set(keyOf(deal, deal.start), at);
  const results: SolverResult[] = [];
  const pairs: PairResult[] = [];
  for (const corner of deals.filter(({ start }) => start[0] === 0 && start[1] === 0)) {
    const { board } = corner;
    for (let index = 0; index < board.width * board.height; index++) {
      const start = squareOf(board, index);
      const playedAs = played.has(keyOf(corner, start)) ? start : firstAlike(board, start);
      const at = played.get(keyOf(corner, playedAs));
      if (at === undefined) continue;
      const own = run.results.slice(at * solvers, (at + 1) * solvers);
      results.push(...own.map((result) => ({ ...result, start, playedAs })));
      pairs.push(...run.pairs.slice(at * (solvers - 1), (at + 1) * (solvers - 1)));
    }
  }
  return { ...run, results, pairs };
}
