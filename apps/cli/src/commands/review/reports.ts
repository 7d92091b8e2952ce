// Many games as text, as CSV and as a page.
import {
  fieldsOf,
  type GameRow,
  gamesSection,
  headlineOf,
  type Refusal,
  type Section,
  summarize,
  summarySections,
} from "@sweeplab/app";
import { csvOf, printable, tableOf } from "@sweeplab/core";
import { alignTable } from "@sweeplab/report";
import { element, pageOf, tableHtml } from "@sweeplab/report/page";
import wrapAnsi from "wrap-ansi";
import { OutputFile } from "../../output-file.js";

const TEXT_WIDTH = 79;

function refusedSections(refused: readonly Refusal[]): Section[] {
  const table = tableOf<Refusal>(
    [
      ["File", ({ file }) => file, true],
      ["Why", ({ error }) => error, true],
    ],
    refused,
  );
  return refused.length > 0 ? [{ title: "Not reviewed", table, key: "" }] : [];
}

/** The summary comes last, so that it stays in sight. */
export function gamesText(rows: readonly GameRow[], refused: readonly Refusal[]): string {
  const summary = summarize(rows);
  const linesOf = ({ title, table, key }: Section): string[] => [
    title,
    ...alignTable(table),
    ...(key ? [wrapAnsi(key, TEXT_WIDTH)] : []),
    "",
  ];
  const lines = [
    ...(rows.length > 0 ? linesOf(gamesSection(rows)) : []),
    ...(refused.length > 0
      ? ["Not reviewed", ...refused.map(({ file, error }) => printable(`  ${file}: ${error}`)), ""]
      : []),
    ...summarySections(summary).flatMap(linesOf),
    headlineOf(summary),
  ];
  return `${lines.join("\n")}\n`;
}

function gamesCsv(rows: readonly GameRow[]): string {
  return csvOf(rows.map(fieldsOf));
}

function gamesHtml(rows: readonly GameRow[], refused: readonly Refusal[]): string {
  const summary = summarize(rows);
  const title = "A review of Minesweeper games";
  const sections = [...summarySections(summary), ...refusedSections(refused), gamesSection(rows)];
  return pageOf(title, [
    element("h1", title),
    element("p", headlineOf(summary), "finding"),
    ...sections.flatMap(({ title, table, key }) => [
      element("h2", title),
      tableHtml(table),
      element("p", key, "quiet"),
    ]),
  ]);
}

/** There must be a game. */
export async function writeReports(
  paths: { csv?: string; html?: string },
  rows: readonly GameRow[],
  refused: readonly Refusal[],
): Promise<void> {
  for (const [path, write] of [
    [paths.csv, gamesCsv],
    [paths.html, gamesHtml],
  ] as const) {
    if (path === undefined) continue;
    const file = new OutputFile(path);
    await file.write(write(rows, refused));
    file.close(true);
  }
}
