import { auditedIn } from "../audit.js";
import { describe, differing, SETTING } from "../factors.js";
import { type Measure, type Plot, plotOf, withDetail } from "../plot.js";
import { type Entry, groupsOf, playedEntries, type Report } from "../report.js";
import { curveChart } from "./curves.js";
import { heatMap } from "./heat-map.js";
import { lossChart } from "./losses.js";
import { rowChart } from "./rows.js";
import { timeChart } from "./time.js";

export interface Chart {
  /** Its file's name, without `.svg`. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  readonly draw: () => string;
}

const WIN_RATE: Measure = {
  name: "Win rate (%)",
  of: ({ result: { games, winRate, interval } }) => (games > 0 ? { value: winRate, interval } : null),
};

function drawPlot(plot: Plot, measure: Measure): string {
  return plot.shape === "rows" ? rowChart(plot.groups, measure) : curveChart(plot, measure);
}

function winRateCharts(report: Report, plot: Plot): Chart[] {
  if (plot.shape === "starts") {
    return plot.groups.map((group, at) => ({
      name: `win-rate-by-start-${at + 1}`,
      title: `Win rate by start square: ${withDetail(group.entries[0].result.solver, group.detail)}`,
      caption: "Squares that are alike by symmetry share their games. The table has the intervals.",
      draw: () => heatMap(group),
    }));
  }
  if (report.kind === "simulate" || report.kind === "compare") return [];
  const [name, title] = {
    mines: ["win-rate-by-mines", "Win rate against mine count"],
    density: ["win-rate-by-density", "Win rate against density"],
    rows: ["win-rates", "Win rates"],
  }[plot.shape];
  const caption = `${plot.shape === "rows" ? "Bars" : "Bands"} are 95% Wilson intervals.`;
  return [{ name, title, caption, draw: () => drawPlot(plot, WIN_RATE) }];
}

function timeChartOf(report: Report): Chart {
  const entries = playedEntries(report);
  const factors = differing(SETTING, entries);
  // Solvers differ most where the best of them wins about half its games.
  const distance = (group: readonly Entry[]): number =>
    Math.abs(0.5 - Math.max(...group.map(({ result }) => result.winRate)));
  const timed = groupsOf(entries, (entry) => describe(factors, entry)).reduce((a, b) =>
    distance(b) < distance(a) ? b : a,
  );
  const caption = "Up and to the left is better. The time leaves out warm-up. Bars are 95% Wilson intervals.";
  const draw = (): string => timeChart(timed, describe(["Board", "First click", "Start"], timed[0]));
  return { name: "win-rate-by-time", title: "Win rate against CPU time", caption, draw };
}

function differenceCharts(report: Report, plot: Plot): Chart[] {
  if (report.kind === "together" || report.pairs.length === 0 || plot.shape === "starts") return [];
  const lead: Measure = {
    name: "Percentage points ahead of the baseline",
    heading: `Baseline: ${report.pairs[0].a}`,
    of: ({ result, pair }) => {
      const shown = pair?.adjusted ?? pair;
      return shown && result.games > 0 ? { value: shown.difference, interval: shown.interval } : null;
    },
  };
  const method = report.pairs[0].adjusted
    ? "The differences and their 95% intervals are luck-adjusted."
    : "The 95% intervals are Tango's, for paired outcomes.";
  const caption = `Every solver played the same layouts. ${method}`;
  return [{ name: "differences", title: "Paired differences", caption, draw: () => drawPlot(plot, lead) }];
}

function lossCharts(report: Report): Chart[] {
  const entries = auditedIn(report);
  if (entries.length === 0) return [];
  const caption = "Each lost game, by the referee's grade of its fatal click.";
  return [{ name: "losses", title: "Why it loses", caption, draw: () => lossChart(entries) }];
}

/**
 * Every chart of a report, for the page and as files. Their names must not depend on how the games went, since
 * the files are checked before the first one.
 */
export function chartsOf(report: Report): Chart[] {
  const plot = plotOf(report);
  // Different runs may have been timed on different machines.
  const times = report.kind === "together" ? [] : [timeChartOf(report)];
  return [...winRateCharts(report, plot), ...times, ...differenceCharts(report, plot), ...lossCharts(report)];
}
