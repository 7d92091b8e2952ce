// Apart from the package's main entry, since the chart library is slow to load.

import { countOf } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { commandOf, gamesEach, machineText, setting } from "./about.js";
import { AUDIT_KEY, auditStories, auditTable } from "./audit.js";
import { escapeText } from "./charts/labels.js";
import { type Chart, chartsOf } from "./charts/list.js";
import { sheet } from "./charts/sheet.js";
import { type Note, notesOf } from "./notes.js";
import { element, pageOf, tableHtml } from "./page.js";
import { type Report, runsOf, solversOf, verdictsOf } from "./report.js";
import { pairsTable, resultsTable } from "./tables.js";
import { winRateText } from "./win-rate.js";

export { chartsOf };

/** More names than this would fill the first screen with the title. */
const MOST_IN_TITLE = 8;

const RESULTS_KEY =
  "No guess: the share of games won without one. Guesses: the mean for a game, the start square aside. CPU: without warm-up.";

/** A chart that stands by itself, in a page or as a file. */
export function toSvg({ title, caption, notes, draw }: Chart): string {
  const about = element("title", title) + element("desc", [caption, ...notes].join(" "));
  return sheet(draw(), notes, `role="img" aria-label="${escapeText(title)}"`, about);
}

function figure(chart: Chart): string {
  return `${element("h2", chart.title)}<figure>${toSvg(chart)}${element("figcaption", chart.caption)}</figure>`;
}

function titleOf(report: Report): string {
  const names = new Set(runsOf(report).flatMap((run) => solversOf(run).map(({ solver }) => solver)));
  const solvers = names.size > MOST_IN_TITLE ? countOf(names.size, "solver") : [...names].join(", ");
  return `Minesweeper win rates: ${solvers}`;
}

function subtitle(report: Report): string {
  if (report.kind === "together") return `${setting(report)}.`;
  const swept = report.everyStart ? " and start square" : " and board";
  const each = report.kind === "sweep" ? swept : "";
  return `${setting(report)}. ${gamesEach(report)} for each solver${each}.`;
}

function reproduction(run: RunResult): string[] {
  const revisions = solversOf(run).map(({ solver, revision, signature }) => {
    return `${solver}: revision ${revision}${run.kind === "sweep" ? "" : `, signature ${signature}`}`;
  });
  const command = commandOf(run);
  return [
    ...(command === null ? [] : [element("pre", command)]),
    ...[machineText(run), ...revisions].map((line) => element("div", line, "quiet")),
  ];
}

function findings(run: Report): string[] {
  if (run.kind !== "simulate") return verdictsOf(run).map(({ text }) => text);
  return [`The win rate of ${run.results[0].solver} is ${winRateText(run, run.results[0])}.`];
}

function caveat({ text, causes }: Note): string {
  const items = causes.map(
    ({ text, replay }) => `<li>${escapeText(text)}${replay ? element("pre", replay) : ""}</li>`,
  );
  return element("p", text, "caveat") + (items.length === 0 ? "" : `<ul>${items.join("\n")}</ul>`);
}

function audit(report: Report): string[] {
  const table = auditTable(report);
  if (table === null) return [];
  const stories = auditStories(report).flatMap(({ story, habits }) => [
    element("p", story.join(" ")),
    ...habits.flatMap(({ heading, commands }) => [
      element("div", heading, "quiet"),
      `<pre>${commands.map(escapeText).join("\n")}</pre>`,
    ]),
  ]);
  return [element("h2", "The audit"), tableHtml(table), element("p", AUDIT_KEY, "quiet"), ...stories];
}

/** One page that needs no script and no network. */
export function toHtml(run: Report): string {
  const title = titleOf(run);
  const body = [
    element("h1", title),
    element("p", subtitle(run), "quiet"),
    ...notesOf(run).map(caveat),
    ...findings(run).map((finding) => element("p", finding, "finding")),
    ...chartsOf(run).map(figure),
    element("h2", "Results"),
    tableHtml(resultsTable(run)),
    element("p", RESULTS_KEY, "quiet"),
    ...(run.kind === "compare" ? [tableHtml(pairsTable(run))] : []),
    ...audit(run),
    element("h2", runsOf(run).every(commandOf) ? "To reproduce" : "How it was played"),
    ...runsOf(run).flatMap(reproduction),
  ];
  return pageOf(title, body);
}
