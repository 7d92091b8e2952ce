// A report's plot in characters. It needs no colour, and so survives a pipe.
import { printable } from "@sweeplab/core";
import { percent } from "./figures.js";
import {
  markedResults,
  type Plot,
  type PlotGroup,
  panelsOf,
  placeOf,
  plotOf,
  rangeOf,
  WIN_RATE,
  withDetail,
} from "./plot.js";
import { type Entry, playedEntries, type Report } from "./report.js";
import { ERRORS_KEY } from "./win-rate.js";

/** A row for every five percent. */
const ROWS = 21;
const MOST_COLUMNS = 70;
const LEAST_COLUMNS = 30;
const DENSITY_COLUMNS = 60;
const AXIS_WIDTH = 6;
const LEAST_LABEL_GAP = 3;
const LINE_WIDTH = 80;
const INTERVAL_COLUMNS = 50;

/** More curves than there are signs would hide each other, and go into several charts. */
const SIGNS = "ox+*#@%&=~";
const SHADES = "·░▒▓█";

function nameOf({ entries, detail }: PlotGroup): string {
  return withDetail(entries[0].result.solver, detail);
}

/** A sign for each curve. Where curves meet, the later one shows. */
function curveLines(plot: Plot): string[] {
  const places = plot.groups.flatMap(({ entries }) =>
    entries.map(({ result }) => placeOf(plot, result.board)),
  );
  const ticks = [...new Set(places)].sort((a, b) => a - b);
  const range = ticks[ticks.length - 1] - ticks[0];
  const fit = range <= MOST_COLUMNS ? range * Math.floor(MOST_COLUMNS / Math.max(range, 1)) : MOST_COLUMNS;
  const columns = plot.shape === "density" ? DENSITY_COLUMNS : Math.max(fit, LEAST_COLUMNS);
  const columnOf = (place: number): number => Math.round(((place - ticks[0]) / (range || 1)) * columns);
  const grid = Array.from({ length: ROWS }, () => new Array<string>(columns + 1).fill(" "));
  plot.groups.forEach(({ entries }, curve) => {
    for (const { board, winRate } of markedResults(entries))
      grid[Math.round((1 - winRate) * (ROWS - 1))][columnOf(placeOf(plot, board))] = SIGNS[curve];
  });
  let labels = "";
  for (const tick of ticks) {
    const room = columnOf(tick) - labels.trimEnd().length;
    if (labels === "" || room >= LEAST_LABEL_GAP)
      labels = labels.padEnd(columnOf(tick)) + Number(tick.toFixed(1));
  }
  const indent = " ".repeat(AXIS_WIDTH);
  const keys = plot.groups.map((group, at) => `${SIGNS[at]} ${nameOf(group)}`);
  const oneLine = indent + keys.join("   ");
  return [
    ...grid.map((cells, row) =>
      `${(row % 5 === 0 ? `${100 - 5 * row}%` : "").padStart(AXIS_WIDTH - 2)} |${cells.join("")}`.trimEnd(),
    ),
    `${indent.slice(1)}+${"-".repeat(columns + 1)}`,
    `${indent}${labels} ${plot.shape === "density" ? "% mines" : "mines"}`,
    ...(oneLine.length <= LINE_WIDTH ? [oneLine] : keys.map((key) => indent + key)),
  ];
}

/** Each win rate as `o` on its interval, along an axis that just holds them all. */
function rowLines({ groups }: Plot): string[] {
  const all = groups.flatMap(({ entries }) => entries);
  const ends = all.flatMap((entry) => WIN_RATE.of(entry)?.interval ?? []);
  if (ends.length === 0) return [];
  const [least, greatest] = rangeOf(ends);
  const [low, high] = [Math.floor(100 * least), Math.ceil(100 * greatest)];
  const columnOf = (rate: number): number =>
    Math.round(((100 * rate - low) / (high - low)) * INTERVAL_COLUMNS);
  const barOf = (entry: Entry): string => {
    const estimate = WIN_RATE.of(entry);
    if (estimate === null) return "";
    const [from, to] = estimate.interval.map(columnOf);
    const bar = [..."-".repeat(to - from + 1).padStart(to + 1)];
    if (estimate.value !== null) bar[columnOf(estimate.value)] = "o";
    return bar.join("");
  };
  const [, width] = rangeOf(all.map(({ result }) => printable(result.solver).length));
  const rowOf = (entry: Entry): string =>
    `  ${printable(entry.result.solver).padEnd(width)} |${barOf(entry)} ${WIN_RATE.remarkOn(entry)}`.trimEnd();
  const rows = groups.flatMap(({ detail, entries }) => [
    ...(detail === "" ? [] : [detail]),
    ...entries.map(rowOf),
  ]);
  const indent = " ".repeat(width + 3);
  return [
    ...rows,
    `${indent}+${"-".repeat(INTERVAL_COLUMNS + 1)}`,
    `${indent} ${`${low}%`.padEnd(INTERVAL_COLUMNS + 1 - `${high}%`.length)}${high}%`,
  ];
}

/** The board, shaded from its worst start square to its best. */
function mapLines(group: PlotGroup): string[] {
  const played = markedResults(group.entries);
  if (played.length === 0) return [];
  const best = played.reduce((a, b) => (b.winRate > a.winRate ? b : a));
  const worst = played.reduce((a, b) => (b.winRate < a.winRate ? b : a));
  const { width, height } = best.board;
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(" "));
  for (const { start, winRate } of played) {
    const share = (winRate - worst.winRate) / (best.winRate - worst.winRate || 1);
    grid[start[0]][start[1]] = SHADES[Math.round(share * (SHADES.length - 1))];
  }
  const across = 2 * width + AXIS_WIDTH <= LINE_WIDTH ? 2 : 1;
  const ticks = Array.from({ length: Math.ceil(width / 5) }, (_, at) => String(5 * at).padEnd(5 * across));
  const indent = " ".repeat(AXIS_WIDTH);
  return [
    nameOf(group),
    (indent + ticks.join("")).trimEnd(),
    ...grid.map(
      (cells, row) =>
        `${String(row).padStart(AXIS_WIDTH - 2)}  ${cells.map((cell) => cell.repeat(across)).join("")}`,
    ),
    `${indent}${percent(worst.winRate)} at ${worst.start}  ${SHADES}  ${percent(best.winRate)} at ${best.start}`,
  ];
}

function chartsIn(plot: Plot): string[][] {
  if (plot.shape === "starts") return plot.groups.map(mapLines);
  if (plot.shape === "rows") return [rowLines(plot)];
  return panelsOf(plot.groups, SIGNS.length).map((groups) => curveLines({ ...plot, groups }));
}

export function textChart(report: Report): string[] {
  const plot = plotOf(report);
  const key = plot.shape === "rows" ? ERRORS_KEY : "A win rate with errors is left blank.";
  const lines = chartsIn(plot).flatMap((chart) => ["", ...chart]);
  const hasErrors = playedEntries(report).some(({ result }) => result.errors > 0);
  return [...lines.slice(1), ...(hasErrors ? [key] : [])];
}
