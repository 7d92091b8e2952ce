// Apart from the package's main entry, since the chart library is slow to load.

import { countOf } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { commandOf, gamesEach, machineText, setting } from "./about.js";
import { AUDIT_KEY, auditStories, auditTable } from "./audit.js";
import { escapeText } from "./charts/labels.js";
import { type Chart, chartsOf } from "./charts/list.js";
import { sheet } from "./charts/sheet.js";
import { type Note, notesOf } from "./notes.js";
import { type Report, runsOf, solversOf, verdictsOf } from "./report.js";
import { pairsTable, resultsTable, type Table } from "./tables.js";
import { winRateText } from "./win-rate.js";

export { chartsOf };

const STYLE = `
body { max-width: 54rem; margin: 2.5rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif; color: #24292f; background: #fff; overflow-wrap: anywhere }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: .3rem }
h2 { font-size: 1.2rem; margin: 2.2rem 0 .6rem; border-bottom: 1px solid #d0d7de }
figure { margin: 0; break-inside: avoid }
svg { width: 100%; height: auto }
figcaption, .quiet { color: #57606a; font-size: .9rem }
.finding { font-size: 1.1rem; margin: .4rem 0 }
.caveat { border-left: 4px solid #d55e00; background: #fff5ee; padding: .3rem .8rem; margin: .3rem 0 }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .9rem; font-variant-numeric: tabular-nums; border-block: 2px solid #24292f }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap }
th { border-bottom: 1px solid #24292f }
tbody tr:nth-child(even) { background: #f6f8fa }
.text { text-align: left; white-space: normal; min-width: 6rem }
pre { background: #f6f8fa; padding: .8rem; white-space: pre-wrap; font-size: .85rem }
`;

/** More names than this would fill the first screen with the title. */
const MOST_IN_TITLE = 8;

const RESULTS_KEY =
  "No guess: the share of games won without one. Guesses: the mean for a game, the start square aside. CPU: without warm-up.";

function element(tag: string, text: string, className = ""): string {
  return `<${tag}${className && ` class="${className}"`}>${escapeText(text)}</${tag}>`;
}

function tableHtml({ headings, isText, rows }: Table): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, col) => element(tag, cell, isText[col] ? "text" : "")).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("\n");
  return `<div class="table"><table><thead>${row("th", headings)}</thead><tbody>${body}</tbody></table></div>`;
}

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
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", title)}
<style>${STYLE}</style>
</head>
<body>
${body.join("\n")}
</body>
</html>
`;
}
