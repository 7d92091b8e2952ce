// The tables of a run as plain cells. Each kind of report escapes them and lays them out in its own way.

import { type Column, countOf, groupsOf, type Table, tableOf, withCommas } from "@sweeplab/core";
import { gamesOf, type PairedDifference, type RunResult } from "@sweeplab/experiment";
import { differs, distinguishing, FACTORS, SETTING } from "./factors.js";
import { duration, guessesPerGame, percent, percentRange, perGame, points, pValueText } from "./figures.js";
import { densityOf } from "./plot.js";
import {
  type Entry,
  figuresIn,
  hasSeveralBoards,
  playedEntries,
  type Report,
  type Rival,
  rivalsOf,
  runsOf,
} from "./report.js";
import { kindOfFigures } from "./verdict.js";
import { rateCell } from "./win-rate.js";

/** The columns that say where a result was played, as far as the results differ in it. */
function placeColumns(report: Report, entries: readonly Entry[]): Column<Entry>[] {
  const isSweep = report.kind === "sweep";
  const apart = distinguishing(SETTING, entries);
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

/** A column of errors, if there are any. */
export function errorColumns(entries: readonly Entry[]): Column<Entry>[] {
  const hasErrors = entries.some(({ result }) => result.errors > 0);
  return hasErrors ? [["Errors", ({ result }) => withCommas(result.errors)]] : [];
}

function cpuCell({ result }: Entry): string {
  const time = duration(perGame(result.steadyCpuSeconds, result));
  return result.stored ? `(stored) ${time}` : time;
}

/** A row for each result, but for those copied from a start square that is alike. */
export function resultsTable(report: Report): Table {
  const entries = playedEntries(report);
  const columns: Column<Entry>[] = [
    ...leadingColumns(report, entries),
    ["Games", ({ result }) => withCommas(result.games)],
    ["Win rate", ({ run, result }) => rateCell(run, result, percent(result.winRate, result.games))],
    ["95% interval", ({ run, result }) => rateCell(run, result, percentRange(result.interval, result.games))],
    ["No guess", ({ result }) => percent(perGame(result.noGuessWins, result))],
    ["Guesses", ({ result }) => guessesPerGame(result).toFixed(2)],
    ["CPU a game", cpuCell],
    ...errorColumns(entries),
  ];
  return tableOf(columns, entries);
}

/** Each pair with the figures that its verdict rests on. In an audit, some or all of them are luck-adjusted. */
export function pairsTable(run: RunResult): Table {
  const rivals = rivalsOf(run);
  const kind = figuresIn(rivals);
  const figure =
    (textOf: (figures: PairedDifference, games: number) => string, otherwise = "") =>
    ({ pair, verdict: { figures } }: Rival): string =>
      figures ? textOf(figures, gamesOf(pair)) : otherwise;
  const columns: Column<Rival>[] = [
    ...(hasSeveralBoards(run) ? placeColumns(run, playedEntries(run)) : []),
    ["A", ({ pair }) => pair.a, true],
    ["B", ({ pair }) => pair.b, true],
    ["Only A won", ({ pair }) => withCommas(pair.onlyA)],
    ["Only B won", ({ pair }) => withCommas(pair.onlyB)],
    [
      kind === "adjusted" ? "B - A, adjusted" : "B - A",
      figure(({ difference }, games) => points(difference, games), "no verdict"),
    ],
    ["95% interval", figure(({ interval }, games) => interval.map((end) => points(end, games)).join(" to "))],
    ["p", figure(({ pValue }) => pValueText(pValue))],
  ];
  if (kind === "mixed") columns.push(["Figures", ({ verdict }) => kindOfFigures(verdict), true]);
  return tableOf(columns, rivals);
}

/** A row for each board or start square that was played, and a column for each solver. */
export function sweepTable(run: RunResult): Table {
  const entries = playedEntries(run);
  const solvers = groupsOf(entries, ({ series }) => series);
  const cell = ({ run, result }: Entry): string => {
    const { winRate, interval, games, errors } = result;
    const rate = rateCell(
      run,
      result,
      `${percent(winRate, games)} ±${(50 * (interval[1] - interval[0])).toFixed(2)}`,
    );
    return errors > 0 ? `${rate} (${countOf(errors, "error")})` : rate;
  };
  const rates = solvers.map((own): Column<Entry> => [own[0].result.solver, (_, at) => cell(own[at])]);
  // Every solver played in the same places, so the baseline's entries can stand for the rows.
  return tableOf([...placeColumns(run, entries), ...rates], solvers[0]);
}
