import { countOf, groupsOf, withCommas } from "@sweeplab/core";
import { auditedIn } from "../audit.js";
import { describe, distinguishing, SETTING } from "../factors.js";
import { type Measure, markedResults, type Plot, plotOf, rangeOf, WIN_RATE, withDetail } from "../plot.js";
import { type Entry, figuresIn, playedEntries, type Report, statedVerdict, verdictsOf } from "../report.js";
import { findingText, kindOfFigures } from "../verdict.js";
import { warningsByEntry } from "../warnings.js";
import { ERRORS_KEY } from "../win-rate.js";
import { curveChart } from "./curves.js";
import type { Panel } from "./draw.js";
import { heatMap } from "./heat-map.js";
import { lossChart } from "./losses.js";
import { rowChart } from "./rows.js";
import { timeChart } from "./time.js";

export interface Chart {
  /** Its file's name, without `.svg`. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  /** What the text says of its figures, which it must say too wherever it is seen alone. */
  readonly notes: readonly string[];
  readonly draw: () => Panel[];
}

/** A chart before it is given its notes. */
interface Draft extends Omit<Chart, "notes"> {
  /** The results that it is made from. */
  readonly entries: readonly Entry[];
  /** How it shows errors, if there are any. */
  readonly errorsKey: string;
}

function drawPlot(plot: Plot, measure: Measure): Panel[] {
  return plot.shape === "rows" ? rowChart(plot.groups, measure) : curveChart(plot, measure);
}

function winRateCharts(report: Report, plot: Plot): Draft[] {
  if (plot.shape === "starts") {
    return plot.groups.map((group, at) => ({
      name: `win-rate-by-start-${at + 1}`,
      title: `Win rate by start square: ${withDetail(group.entries[0].result.solver, group.detail)}`,
      caption: "Squares that are alike by symmetry share their games. The table has the intervals.",
      entries: group.entries,
      errorsKey: "A start square with errors is left blank.",
      draw: () => [heatMap(group)],
    }));
  }
  if (report.kind === "simulate" || report.kind === "compare") return [];
  const [name, title] = {
    mines: ["win-rate-by-mines", "Win rate against mine count"],
    density: ["win-rate-by-density", "Win rate against density"],
    rows: ["win-rates", "Win rates"],
  }[plot.shape];
  const caption = `${plot.shape === "rows" ? "Bars" : "Bands"} are 95% Wilson intervals.`;
  const draw = (): Panel[] => drawPlot(plot, WIN_RATE);
  return [{ name, title, caption, entries: playedEntries(report), errorsKey: ERRORS_KEY, draw }];
}

function timeChartOf(report: Report): Draft {
  const played = playedEntries(report);
  const factors = distinguishing(SETTING, played);
  // Solvers differ most where the best of them wins about half its games.
  const boards = groupsOf(played, (entry) => describe(factors, entry)).map((entries) => {
    const [, best] = rangeOf(markedResults(entries).map(({ winRate }) => winRate));
    return { entries, distance: Math.abs(0.5 - best) };
  });
  const { entries } = boards.reduce((a, b) => (b.distance < a.distance ? b : a));
  const board = describe(["Board", "First click", "Start"], entries[0]);
  const heading = report.kind === "compare" ? `${board}. Baseline: ${entries[0].result.solver}` : board;
  return {
    name: "win-rate-by-time",
    title: "Win rate against CPU time",
    caption: "Up and to the left is better. The time leaves out warm-up. Bars are 95% Wilson intervals.",
    entries,
    errorsKey: ERRORS_KEY,
    draw: () => timeChart(entries, heading),
  };
}

const METHODS = {
  plain: "The 95% intervals are Tango's, for paired outcomes.",
  adjusted: "The differences and their 95% intervals are luck-adjusted.",
  mixed: "Each row says which kind of figure it shows. Bars are 95% intervals.",
} as const;

/** Which figures a chart of differences shows. A curve cannot join points of two kinds, and then has plain ones. */
function methodOf(entries: readonly Entry[], plot: Plot): keyof typeof METHODS {
  const kind = figuresIn(entries);
  return kind === "mixed" && plot.shape !== "rows" ? "plain" : kind;
}

function differenceCharts(report: Report, plot: Plot): Draft[] {
  if (report.kind === "together" || report.pairs.length === 0 || plot.shape === "starts") return [];
  const entries = playedEntries(report);
  const method = methodOf(entries, plot);
  const lead: Measure = {
    name: `Percentage points ahead of the baseline${method === "adjusted" ? ", luck-adjusted" : ""}`,
    heading: `Baseline: ${report.pairs[0].a}`,
    of: ({ pair, verdict }) => {
      if (!pair || !verdict?.figures) return null;
      const { difference, interval } = method === "plain" ? pair : verdict.figures;
      return { value: difference, interval };
    },
    remarkOn: (entry) => {
      const kind = method === "mixed" && entry.verdict ? kindOfFigures(entry.verdict) : "";
      return [findingText(statedVerdict(entry)), kind].filter(Boolean).join(", ");
    },
  };
  const groups = plot.groups
    .map((group) => ({ ...group, entries: group.entries.filter(({ pair }) => pair) }))
    .filter((group) => group.entries.length > 0);
  return [
    {
      name: "differences",
      title: "Paired differences",
      caption: `Every solver played the same layouts. ${METHODS[method]}`,
      entries,
      errorsKey: "Where there are errors, a difference is drawn only if they cannot explain it.",
      draw: () => drawPlot({ ...plot, groups }, lead),
    },
  ];
}

function lossCharts(report: Report): Draft[] {
  const entries = auditedIn(report);
  if (entries.length === 0) return [];
  const caption = "Each lost game, by the referee's grade of its fatal click.";
  const errorsKey = "Errors are not among the lost games.";
  return [
    { name: "losses", title: "Why it loses", caption, entries, errorsKey, draw: () => lossChart(entries) },
  ];
}

/** Past this many, the pairs with no verdict are only counted. Their rows and their solvers' warnings say the rest. */
const MOST_REFUSALS = 5;

function refusalsOf(report: Report): string[] {
  const verdicts = verdictsOf(report);
  const refusals = verdicts.filter(({ finding }) => finding === null).map(({ text }) => text);
  if (refusals.length <= MOST_REFUSALS) return refusals;
  return [`No verdict on ${withCommas(refusals.length)} of the ${countOf(verdicts.length, "pair")}.`];
}

/**
 * Every chart of a report, for the page and as files. Their names must not depend on how the games went, since
 * the files are checked before the first one.
 */
export function chartsOf(report: Report): Chart[] {
  const plot = plotOf(report);
  // Different runs may have been timed on different machines.
  const isTimedApart = report.kind === "together" || report.results.some(({ stored }) => stored);
  const times = isTimedApart ? [] : [timeChartOf(report)];
  const drafts = [
    ...winRateCharts(report, plot),
    ...times,
    ...differenceCharts(report, plot),
    ...lossCharts(report),
  ];
  const warningsOn = warningsByEntry(report);
  const refusals = refusalsOf(report);
  return drafts.map(({ entries, errorsKey, ...chart }) => {
    const notes = [...refusals, ...warningsOn(entries).map(({ text }) => text)];
    const hasErrors = entries.some(({ result }) => result.errors > 0);
    return { ...chart, notes: hasErrors ? [...notes, errorsKey] : notes };
  });
}
