import { type Board, type Cell, csvCell, csvLine, csvOf, type Notice, type Square } from "@sweeplab/core";
import type { GameLog, SolverResult } from "@sweeplab/experiment";
import { type Entry, entriesOf, type Report, statedVerdict } from "./report.js";
import { warningsByEntry } from "./warnings.js";

function resultFields({ result }: Entry): Record<string, Cell> {
  const { solver, label = solver, board, start, playedAs = start, interval } = result;
  const pick = (...names: (keyof SolverResult)[]): Record<string, Cell> =>
    Object.fromEntries(names.map((name) => [name, result[name] as Cell]));
  return {
    ...pick("solver", "revision"),
    ...board,
    ...pick("firstClick"),
    startRow: start[0],
    startCol: start[1],
    ...pick("seed", "games", "wins", "losses", "errors", "winRate"),
    intervalLow: interval[0],
    intervalHigh: interval[1],
    ...pick("noGuessWins", "guesses", "cpuSeconds", "signature", "steadyCpuSeconds"),
    label,
    playedRow: playedAs[0],
    playedCol: playedAs[1],
  };
}

/** The baseline against a row's solver. They are empty in the baseline's own row. */
function pairFields({ pair }: Entry): Record<string, Cell> {
  return {
    baseline: pair?.a,
    bothWon: pair?.bothWon,
    onlyA: pair?.onlyA,
    onlyB: pair?.onlyB,
    neither: pair?.neither,
    difference: pair?.difference,
    differenceLow: pair?.interval[0],
    differenceHigh: pair?.interval[1],
    pValue: pair?.pValue,
  };
}

function auditFields({ result: { audit }, pair }: Entry): Record<string, Cell> {
  return {
    "clicks.safe": audit?.clicks.safe,
    "clicks.forced": audit?.clicks.forced,
    "clicks.needless": audit?.clicks.needless,
    "clicks.doomed": audit?.clicks.doomed,
    "losses.start": audit?.losses.start,
    "losses.forced": audit?.losses.forced,
    "losses.needless": audit?.losses.needless,
    "losses.doomed": audit?.losses.doomed,
    excessRisk: audit?.excessRisk,
    adjustedWinRate: audit?.winRate,
    adjustedLow: audit?.interval?.[0],
    adjustedHigh: audit?.interval?.[1],
    adjustedDifference: pair?.adjusted?.difference,
    adjustedDifferenceLow: pair?.adjusted?.interval[0],
    adjustedDifferenceHigh: pair?.adjusted?.interval[1],
    adjustedPValue: pair?.adjusted?.pValue,
  };
}

/** What the text says of a row's figures. */
function judgementFields(entry: Entry, warnings: readonly Notice[]): Record<string, Cell> {
  const { run, result } = entry;
  const stated = statedVerdict(entry);
  return {
    verdict: stated && (stated.finding ?? "none"),
    verdictText: stated?.text,
    ending: run.ending,
    impossibleLuck: result.impossibleLuck,
    repeats: result.repeats,
    gradingRevision: result.audit?.gradingRevision,
    warnings: warnings.map(({ text }) => text).join(" "),
  };
}

/** One row for each solver on each board. New columns go last, for readers that count them. */
export function toCsv(report: Report): string {
  const entries = entriesOf(report);
  const isAudited = entries.some(({ result }) => result.audit);
  const warningsOn = warningsByEntry(report);
  const rows = entries.map((entry) => ({
    ...resultFields(entry),
    ...pairFields(entry),
    ...(isAudited && auditFields(entry)),
    ...judgementFields(entry, warningsOn([entry])),
    noGuess: entry.result.noGuess ?? false,
  }));
  return csvOf(rows);
}

/** A sweep over start squares has two more columns. */
export function gamesCsvHeader(hasStarts = false): string {
  const starts = hasStarts ? ["startRow", "startCol"] : [];
  return csvLine(["game", "solver", "width", "height", "mines", "outcome", "guesses", "error", ...starts]);
}

/** One row for each game that a solver played in a batch. */
export function gamesCsvRows(
  solver: string,
  first: number,
  log: GameLog,
  boardOf: (game: number) => Board,
  start?: Square,
): string {
  const name = csvCell(solver);
  const last = start ? `,${start}` : "";
  let errors = 0;
  const rows = log.outcomes.map((outcome, i) => {
    const { width, height, mines } = boardOf(first + i);
    const cause = outcome === "error" ? csvCell(log.causes[errors++]) : "";
    return `${first + i},${name},${width},${height},${mines},${outcome},${log.guesses[i]},${cause}${last}\n`;
  });
  return rows.join("");
}
