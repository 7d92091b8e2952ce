import { type Board, printable } from "@sweeplab/core";
import type { GameLog, RunResult, SolverResult } from "@sweeplab/experiment";

type Cell = string | number;

/** Text is quoted as RFC 4180 says, and where a spreadsheet would take it for a formula, an apostrophe goes first. */
function csvCell(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  const text = printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

function fieldsOf(result: SolverResult): Record<string, Cell> {
  const { board, start, interval } = result;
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
  };
}

/** One row for each solver on each board. */
export function toCsv({ results }: RunResult): string {
  const rows = results.map(fieldsOf);
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map(csvLine).join("");
}

export const GAMES_CSV_HEADER: string = csvLine([
  "game",
  "solver",
  "width",
  "height",
  "mines",
  "outcome",
  "guesses",
  "error",
]);

/** One row for each game that a solver played in a batch. */
export function gamesCsvRows(
  solver: string,
  first: number,
  log: GameLog,
  boardOf: (game: number) => Board,
): string {
  const name = csvCell(solver);
  let errors = 0;
  const rows = log.outcomes.map((outcome, i) => {
    const { width, height, mines } = boardOf(first + i);
    const cause = outcome === "error" ? csvCell(log.causes[errors++] ?? "") : "";
    return `${first + i},${name},${width},${height},${mines},${outcome},${log.guesses[i]},${cause}\n`;
  });
  return rows.join("");
}
