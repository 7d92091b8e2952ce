// A report's plot in characters. It needs no colour, and so survives a pipe.
import { printable } from "@sweeplab/core";
import { percent } from "./figures.js";
import { type Plot, type PlotGroup, placeOf, plotOf, withDetail } from "./plot.js";
import type { Report } from "./report.js";

/** A row for every five percent. */
const ROWS = 21;
const MOST_COLUMNS = 70;
const LEAST_COLUMNS = 30;
const DENSITY_COLUMNS = 60;
const AXIS_WIDTH = 6;
const LEAST_LABEL_GAP = 3;
const LINE_WIDTH = 80;
const INTERVAL_COLUMNS = 50;

const SIGNS = "ox+*#@%&=~ABCDEFGHIJKLMNPQRSTUVWYZ";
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
    for (const { result } of entries) {
      const row = Math.round((1 - result.winRate) * (ROWS - 1));
      if (result.games > 0) grid[row][columnOf(placeOf(plot, result.board))] = SIGNS[curve % SIGNS.length];
    }
  });
  let labels = "";
  for (const tick of ticks) {
    const room = columnOf(tick) - labels.trimEnd().length;
    if (labels === "" || room >= LEAST_LABEL_GAP)
      labels = labels.padEnd(columnOf(tick)) + Number(tick.toFixed(1));
  }
  const indent = " ".repeat(AXIS_WIDTH);
  const keys = plot.groups.map((group, at) => `${SIGNS[at % SIGNS.length]} ${nameOf(group)}`);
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
  const results = groups.flatMap(({ entries }) => entries.map(({ result }) => result));
  const ends = results.flatMap(({ games, interval }) => (games > 0 ? interval : []));
  if (ends.length === 0) return [];
  const [low, high] = [Math.floor(100 * Math.min(...ends)), Math.ceil(100 * Math.max(...ends))];
  const columnOf = (rate: number): number =>
    Math.round(((100 * rate - low) / (high - low)) * INTERVAL_COLUMNS);
  const width = Math.max(...results.map(({ solver }) => printable(solver).length));
  const rows = groups.flatMap(({ detail, entries }) => [
    ...(detail === "" ? [] : [detail]),
    ...entries.map(({ result: { solver, winRate, interval, games } }) => {
      const [from, at, to] = [interval[0], winRate, interval[1]].map(columnOf);
      const mark = games > 0 ? `${" ".repeat(from)}${"-".repeat(at - from)}o${"-".repeat(to - at)}` : "";
      return `  ${printable(solver).padEnd(width)} |${mark}`;
    }),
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
  const results = group.entries.map(({ result }) => result);
  const played = results.filter(({ games }) => games > 0);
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

export function textChart(report: Report): string[] {
  const plot = plotOf(report);
  if (plot.shape === "starts") return plot.groups.flatMap((group) => ["", ...mapLines(group)]).slice(1);
  return plot.shape === "rows" ? rowLines(plot) : curveLines(plot);
}
