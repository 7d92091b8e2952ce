import type { PairResult, RunResult, SolverResult } from "@sweeplab/experiment";

/** Different runs, side by side. They have no pairs with each other. */
export interface Together {
  readonly kind: "together";
  readonly runs: readonly RunResult[];
}

/** What a table or chart is made from. */
export type Report = RunResult | Together;

/** A result with its place in a report. */
export interface Entry {
  readonly run: RunResult;
  readonly result: SolverResult;
  /** The solver's index among those of all the runs, which picks its colour. */
  readonly series: number;
  /** The baseline against this solver, on this board. */
  readonly pair?: PairResult;
}

export function runsOf(report: Report): readonly RunResult[] {
  return report.kind === "together" ? report.runs : [report];
}

/** How many solvers played each board. */
export function solverCount({ results, pairs }: RunResult): number {
  return results.length / (results.length - pairs.length);
}

/** The results on the first board, which has one for each solver. */
export function solversOf(run: RunResult): SolverResult[] {
  return run.results.slice(0, solverCount(run));
}

export function entriesOf(report: Report): Entry[] {
  let before = 0;
  return runsOf(report).flatMap((run) => {
    const first = before;
    const solvers = solverCount(run);
    before += solvers;
    return run.results.map((result, at): Entry => {
      const board = Math.floor(at / solvers);
      const solver = at % solvers;
      const pair = solver === 0 ? undefined : run.pairs[board * (solvers - 1) + solver - 1];
      return { run, result, series: first + solver, pair };
    });
  });
}

/** Whether a result has games of its own, and is not the copy for a start square that is alike. */
export function wasPlayed({ start, playedAs = start }: SolverResult): boolean {
  return start[0] === playedAs[0] && start[1] === playedAs[1];
}

export function playedEntries(report: Report): Entry[] {
  return entriesOf(report).filter(({ result }) => wasPlayed(result));
}

/** Items with equal keys, in the order of their first. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}
