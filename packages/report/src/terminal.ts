import { countOf, printable, type Table, withCommas } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { gamesEach, setting } from "./about.js";
import { AUDIT_KEY, auditStories, auditTable } from "./audit.js";
import { duration, guessesPerGame, percent, perGame } from "./figures.js";
import { noteLines } from "./notes.js";
import { hasSeveralBoards, type Report, type Rival, rivalsOf, type Together, verdictsOf } from "./report.js";
import { pairsTable, resultsTable, sweepTable } from "./tables.js";
import { textChart } from "./text-chart.js";
import { winRateText } from "./win-rate.js";

/** Enough games to see what the difference looks like. The JSON lists more. */
const EXAMPLES_SHOWN = 2;

/** A table's lines, with its columns lined up. */
export function alignTable({ headings, isText, rows }: Table): string[] {
  const cells = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, col) => cells.reduce((width, row) => Math.max(width, row[col].length), 0));
  const pad = (cell: string, col: number): string =>
    isText[col] ? cell.padEnd(widths[col]) : cell.padStart(widths[col]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}

function simulateLines(run: RunResult): string[] {
  const [result] = run.results;
  const { games, wins, losses, errors, cpuSeconds } = result;
  return [
    `${result.solver} on ${setting(run)}`,
    "",
    `Win rate   ${winRateText(run, result)}`,
    `Games      ${withCommas(games)}: ${withCommas(wins)} won, ${withCommas(losses)} lost, ${countOf(errors, "error")}`,
    `Guesses    ${guessesPerGame(result).toFixed(2)} a game; ${percent(perGame(result.noGuessWins, result))} of games won without one`,
    `Time       ${duration(run.wallSeconds)}; ${duration(perGame(cpuSeconds, result))} of CPU a game, and ${duration(perGame(result.steadyCpuSeconds, result))} once warm`,
    `Signature  ${result.signature}`,
  ];
}

function pairLines({ pair, verdict }: Rival): string[] {
  if (verdict.finding === null) return ["", verdict.text];
  const examples = (["a", "b"] as const).flatMap((side) => {
    const games = pair.examples.filter(({ winner }) => winner === side).slice(0, EXAMPLES_SHOWN);
    const replays = games.flatMap(({ replayA, replayB }) => (side === "a" ? replayB : replayA) ?? []);
    if (replays.length === 0) return [];
    const [winner, loser] = side === "a" ? [pair.a, pair.b] : [pair.b, pair.a];
    return [`  Games that ${winner} won and ${loser} did not:`, ...replays.map((replay) => `    ${replay}`)];
  });
  return ["", verdict.text, ...examples];
}

function compareLines(run: RunResult): string[] {
  return [
    `The same boards for each solver: ${setting(run)}`,
    "",
    ...alignTable(resultsTable(run)),
    "",
    ...alignTable(pairsTable(run)),
    ...(hasSeveralBoards(run)
      ? ["", ...verdictsOf(run).map(({ text }) => text)]
      : rivalsOf(run).flatMap(pairLines)),
  ];
}

function sweepLines(run: RunResult): string[] {
  return [
    `Win rates on ${setting(run)}`,
    `${gamesEach(run)} for each, with half the width of the 95% interval`,
    ...(run.everyStart ? ["A start square stands for all that are alike to it by symmetry"] : []),
    "",
    ...alignTable(sweepTable(run)),
    "",
    ...textChart(run),
  ];
}

function togetherLines(report: Together): string[] {
  return [
    `Win rates of ${setting(report)}`,
    "",
    ...alignTable(resultsTable(report)),
    "",
    ...textChart(report),
  ];
}

function auditLines(report: Report): string[] {
  const table = auditTable(report);
  if (table === null) return [];
  const findings = auditStories(report).flatMap(({ story, habits }) => [
    "",
    ...story.map((sentence, at) => (at > 0 ? `  ${sentence}` : sentence)),
    ...habits.flatMap(({ heading, commands }) => [
      `  ${heading}`,
      ...commands.slice(0, EXAMPLES_SHOWN).map((command) => `    ${command}`),
    ]),
  ]);
  return ["", "The audit", "", ...alignTable(table), ...AUDIT_KEY.split(/(?<=\.) /), ...findings];
}

const LINES = { simulate: simulateLines, compare: compareLines, sweep: sweepLines } as const;

/** What a run prints for a person to read. */
export function toText(report: Report): string {
  const notes = noteLines(report);
  const body = report.kind === "together" ? togetherLines(report) : LINES[report.kind](report);
  const lines = [...body, ...auditLines(report), ...(notes.length > 0 ? ["", ...notes] : [])];
  return `${lines.map(printable).join("\n")}\n`;
}
