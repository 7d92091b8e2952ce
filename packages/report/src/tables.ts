// The tables of a run as plain cells. Each kind of report escapes them and lays them out in its own way.
import { withCommas } from "@sweeplab/core";
import { gamesOf, type PairResult, type RunResult, type SolverResult } from "@sweeplab/experiment";
import { differing, differs, FACTORS, SETTING } from "./factors.js";
import { duration, percent, percentRange, perGame, points, pValueText } from "./figures.js";
import { densityOf } from "./plot.js";
import { type Entry, groupsOf, playedEntries, type Report, runsOf } from "./report.js";

export interface Table {
  readonly headings: readonly string[];
  /** Whether each column holds words, which are set to the left. */
  readonly isText: readonly boolean[];
  readonly rows: readonly (readonly string[])[];
}

export type Column<T> = readonly [heading: string, cell: (row: T, at: number) => string, isText?: boolean];

export function tableOf<T>(columns: readonly Column<T>[], rows: readonly T[]): Table {
  return {
    headings: columns.map(([heading]) => heading),
    isText: columns.map(([, , isText]) => isText ?? false),
    rows: rows.map((row, at) => columns.map(([, cell]) => cell(row, at))),
  };
}

/** The columns that say where a result was played, as far as the results differ in it. */
function placeColumns(report: Report, entries: readonly Entry[]): Column<Entry>[] {
  const isSweep = report.kind === "sweep";
  const apart = differing([...SETTING, "Revision"], entries);
  if (isSweep && report.everyStart && !apart.includes("Start")) apart.push("Start");
  const isByMines = isSweep && !report.everyStart && !differs("Size", entries);
  const columns: Column<Entry>[] = isByMines
    ? [["Mines", ({ result }) => String(result.board.mines)]]
    : apart.map((factor) => [factor, FACTORS[factor], true]);
  if (runsOf(report).some(({ byDensity }) => byDensity))
    columns.push(["Density", ({ result }) => `${densityOf(result.board).toFixed(1)}%`]);
  return columns;
}

/** The columns that say whose result a row holds, and where it was played. */
export function leadingColumns(report: Report, entries: readonly Entry[]): Column<Entry>[] {
  return [...placeColumns(report, entries), ["Solver", ({ result }) => result.solver, true]];
}

/** A row for each result, but for those copied from a start square that is alike. */
export function resultsTable(report: Report): Table {
  const entries = playedEntries(report);
  const columns: Column<Entry>[] = [
    ...leadingColumns(report, entries),
    ["Games", ({ result }) => withCommas(result.games)],
    ["Win rate", ({ result }) => percent(result.winRate, result.games)],
    ["95% interval", ({ result }) => percentRange(result.interval, result.games)],
    ["No guess", ({ result }) => percent(perGame(result.noGuessWins, result))],
    ["Guesses", ({ result }) => perGame(result.guesses, result).toFixed(2)],
    ["CPU a game", ({ result }) => duration(perGame(result.steadyCpuSeconds, result))],
  ];
  if (entries.some(({ result }) => result.errors > 0))
    columns.push(["Errors", ({ result }) => withCommas(result.errors)]);
  return tableOf(columns, entries);
}

/** In an audit, its last three columns are luck-adjusted, as the verdicts are. */
export function pairsTable(run: RunResult): Table {
  const isAdjusted = run.pairs.some(({ adjusted }) => adjusted);
  return tableOf<PairResult>(
    [
      ["A", ({ a }) => a, true],
      ["B", ({ b }) => b, true],
      ["Only A won", ({ onlyA }) => withCommas(onlyA)],
      ["Only B won", ({ onlyB }) => withCommas(onlyB)],
      [isAdjusted ? "B - A, adjusted" : "B - A", (pair) => points(pair.difference, gamesOf(pair))],
      ["95% interval", (pair) => pair.interval.map((end) => points(end, gamesOf(pair))).join(" to ")],
      ["p", ({ pValue }) => pValueText(pValue)],
    ],
    run.pairs.map((pair) => ({ ...pair, ...pair.adjusted })),
  );
}

/** A row for each board or start square that was played, and a column for each solver. */
export function sweepTable(run: RunResult): Table {
  const entries = playedEntries(run);
  const solvers = groupsOf(entries, ({ series }) => series);
  const cell = ({ winRate, interval, games }: SolverResult): string =>
    `${percent(winRate, games)} ±${(50 * (interval[1] - interval[0])).toFixed(2)}`;
  const rates = solvers.map((own): Column<Entry> => [own[0].result.solver, (_, at) => cell(own[at].result)]);
  // Every solver played in the same places, so the baseline's entries can stand for the rows.
  return tableOf([...placeColumns(run, entries), ...rates], solvers[0]);
}
