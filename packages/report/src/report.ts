import { boardName } from "@sweeplab/core";
import type { PairResult, RunResult, SolverResult } from "@sweeplab/experiment";
import { type Verdict, verdictOn } from "./verdict.js";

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
  /** The run's place among those of the report, from 1. */
  readonly runNumber: number;
  readonly result: SolverResult;
  /** The solver's index in its run. */
  readonly solver: number;
  /** The solver's index among those of all the runs, which picks its colour. */
  readonly series: number;
  /** The baseline against this solver, on this board. */
  readonly pair?: PairResult;
  readonly verdict?: Verdict;
}

export function runsOf(report: Report): readonly RunResult[] {
  return report.kind === "together" ? report.runs : [report];
}

/** How many solvers played each board. */
export function solverCount({ results, pairs }: RunResult): number {
  return results.length / (results.length - pairs.length);
}

/** A start square of its own counts as a board. */
export function hasSeveralBoards(run: RunResult): boolean {
  return run.results.length > solverCount(run);
}

/** Which of a run's boards a result is of. A comparison may have taken several starts from a sweep. */
export function boardOf({ kind, everyStart }: RunResult, { board, start }: SolverResult): string {
  return everyStart || kind === "compare" ? `${boardName(board)} from ${start}` : boardName(board);
}

/** The results on the first board, which has one for each solver. */
export function solversOf(run: RunResult): SolverResult[] {
  return run.results.slice(0, solverCount(run));
}

function entriesOfRun(run: RunResult, runNumber: number, firstSeries: number): Entry[] {
  const solvers = solverCount(run);
  const comparisons = (run.results.filter(wasPlayed).length / solvers) * (solvers - 1);
  return run.results.map((result, at): Entry => {
    const solver = at % solvers;
    const entry = { run, runNumber, result, solver, series: firstSeries + solver };
    if (solver === 0) return entry;
    const pair = run.pairs[Math.floor(at / solvers) * (solvers - 1) + solver - 1];
    const verdict = verdictOn({ run, pair, a: run.results[at - solver], b: result, comparisons });
    const place = run.kind === "compare" && hasSeveralBoards(run) ? `${boardOf(run, result)}: ` : "";
    return { ...entry, pair, verdict: { ...verdict, text: place + verdict.text } };
  });
}

/** A report never changes, and all its tables and charts ask for its entries, so they are kept. */
const knownEntries = new WeakMap<Report, readonly Entry[]>();

export function entriesOf(report: Report): readonly Entry[] {
  const known = knownEntries.get(report);
  if (known) return known;
  let series = 0;
  const entries = runsOf(report).flatMap((run, at) => {
    const own = entriesOfRun(run, at + 1, series);
    series += solverCount(run);
    return own;
  });
  knownEntries.set(report, entries);
  return entries;
}

/** An entry that is set against the baseline. */
export type Rival = Required<Entry>;

/** A sweep has too many pairs to name the stronger of each, and says only where there can be no verdict. */
export function statedVerdict({ run, verdict }: Entry): Verdict | undefined {
  return run.kind === "compare" || verdict?.finding === null ? verdict : undefined;
}

/** Those of a comparison. Other reports list no pairs. */
export function rivalsOf(report: Report): Rival[] {
  return report.kind === "compare"
    ? entriesOf(report).filter((entry): entry is Rival => "verdict" in entry)
    : [];
}

export function verdictsOf(report: Report): Verdict[] {
  return rivalsOf(report).map(({ verdict }) => verdict);
}

/** Whether a result has games of its own, and is not the copy for a start square that is alike. */
export function wasPlayed({ start, playedAs = start }: SolverResult): boolean {
  return start[0] === playedAs[0] && start[1] === playedAs[1];
}

export function playedEntries(report: Report): Entry[] {
  return entriesOf(report).filter(({ result }) => wasPlayed(result));
}

/** Which kinds of figure the verdicts of some entries rest on. */
export function figuresIn(entries: readonly Pick<Entry, "verdict">[]): "plain" | "adjusted" | "mixed" {
  const kinds = new Set(entries.flatMap(({ verdict }) => (verdict?.figures ? verdict.isAdjusted : [])));
  if (!kinds.has(true)) return "plain";
  return kinds.has(false) ? "mixed" : "adjusted";
}
