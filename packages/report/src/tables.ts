// The tables of a run as plain cells. Each kind of report escapes them and lays them out in its own way.
import { withCommas } from "@sweeplab/core";
import type { PairResult, RunResult, SolverResult } from "@sweeplab/experiment";
import {
  bySolver,
  duration,
  gamesOf,
  percent,
  percentRange,
  perGame,
  points,
  pValueText,
} from "./figures.js";

export interface Table {
  readonly headings: readonly string[];
  /** Whether each column holds words, which are set to the left. */
  readonly isText: readonly boolean[];
  readonly rows: readonly (readonly string[])[];
}

type Column<T> = readonly [heading: string, cell: (row: T) => string, isText?: boolean];

function tableOf<T>(columns: readonly Column<T>[], rows: readonly T[]): Table {
  return {
    headings: columns.map(([heading]) => heading),
    isText: columns.map(([, , isText]) => isText ?? false),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
  };
}

function minesColumn({ kind }: RunResult): Column<SolverResult | PairResult>[] {
  return kind === "sweep" ? [["Mines", ({ board }) => String(board.mines)]] : [];
}

export function resultsTable(run: RunResult): Table {
  const hasErrors = run.results.some(({ errors }) => errors > 0);
  const errors: Column<SolverResult>[] = hasErrors ? [["Errors", (result) => withCommas(result.errors)]] : [];
  return tableOf<SolverResult>(
    [
      ...minesColumn(run),
      ["Solver", ({ solver }) => solver, true],
      ["Games", ({ games }) => withCommas(games)],
      ["Win rate", ({ winRate, games }) => percent(winRate, games)],
      ["95% interval", ({ interval, games }) => percentRange(interval, games)],
      ["No guess", (result) => percent(perGame(result.noGuessWins, result))],
      ["Guesses", (result) => perGame(result.guesses, result).toFixed(2)],
      ["CPU a game", (result) => duration(perGame(result.steadyCpuSeconds, result))],
      ...errors,
    ],
    run.results,
  );
}

export function pairsTable(run: RunResult): Table {
  return tableOf<PairResult>(
    [
      ...minesColumn(run),
      ["A", ({ a }) => a, true],
      ["B", ({ b }) => b, true],
      ["Only A won", ({ onlyA }) => withCommas(onlyA)],
      ["Only B won", ({ onlyB }) => withCommas(onlyB)],
      ["B - A", (pair) => points(pair.difference, gamesOf(pair))],
      ["95% interval", (pair) => pair.interval.map((end) => points(end, gamesOf(pair))).join(" to ")],
      ["p", ({ pValue }) => pValueText(pValue)],
    ],
    run.pairs,
  );
}

/** A row for each mine count, and a column for each solver. */
export function sweepTable(run: RunResult): Table {
  const solvers = bySolver(run);
  const cell = ({ winRate, interval, games }: SolverResult): string =>
    `${percent(winRate, games)} ±${(50 * (interval[1] - interval[0])).toFixed(2)}`;
  return tableOf<number>(
    [
      ["Mines", (board) => String(solvers[0][board].board.mines)],
      ...solvers.map((results): Column<number> => [results[0].solver, (board) => cell(results[board])]),
    ],
    [...solvers[0].keys()],
  );
}
