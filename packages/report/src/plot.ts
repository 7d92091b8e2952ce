// Which chart suits a report's win rates, and what goes in it. The terminal and the page draw the same one.

import type { Board } from "@sweeplab/core";
import { groupsOf } from "@sweeplab/core";
import type { SolverResult } from "@sweeplab/experiment";
import { describe, differs, distinguishing, type Factor, SETTING } from "./factors.js";
import { type Entry, entriesOf, playedEntries, type Report, runsOf } from "./report.js";
import { drawnWinRate, type Estimate, flawOf } from "./win-rate.js";

/** One curve, one heat map, or the rows under one heading. */
export interface PlotGroup {
  /** What sets it apart, beside its solver. It may be empty. */
  readonly detail: string;
  readonly entries: readonly Entry[];
}

export interface Plot {
  /** Curves against `mines` or `density`, `rows` of intervals, or heat maps of `starts`. */
  readonly shape: "mines" | "density" | "rows" | "starts";
  readonly groups: readonly PlotGroup[];
}

/** What a chart shows of each result, as a fraction with its interval. */
export interface Measure {
  /** The axis's. */
  readonly name: string;
  /** Only a difference has one, which says from what. */
  readonly heading?: string;
  readonly of: (entry: Entry) => Estimate | null;
  /** A few words to stand beside an entry's row. */
  readonly remarkOn: (entry: Entry) => string;
}

export const WIN_RATE: Measure = {
  name: "Win rate (%)",
  of: ({ run, result }) => drawnWinRate(run, result),
  remarkOn: ({ result }) => flawOf(result),
};

/** The results that have a win rate to mark. */
export function markedResults(entries: readonly Entry[]): SolverResult[] {
  return entries.filter((entry) => typeof WIN_RATE.of(entry)?.value === "number").map(({ result }) => result);
}

/** The least and the greatest of some numbers. There may be more than `Math.min` takes as arguments. */
export function rangeOf(values: readonly number[]): readonly [low: number, high: number] {
  const sorted = Float64Array.from(values).sort();
  return [sorted.at(0) ?? 0, sorted.at(-1) ?? 0];
}

/** Items in panels of at most `most`, and of sizes as even as can be. There is always at least one. */
export function panelsOf<T>(items: readonly T[], most: number): T[][] {
  const count = Math.max(Math.ceil(items.length / most), 1);
  const boundary = (panel: number): number => Math.ceil((panel * items.length) / count);
  return Array.from({ length: count }, (_, panel) => items.slice(boundary(panel), boundary(panel + 1)));
}

export function densityOf({ width, height, mines }: Board): number {
  return (100 * mines) / (width * height);
}

/** Where a board lies along a curve. */
export function placeOf({ shape }: Plot, board: Board): number {
  return shape === "density" ? densityOf(board) : board.mines;
}

/** A solver's name and what follows it. A chart may first have cut the name short. */
export function withDetail(name: string, detail: string): string {
  return detail === "" ? name : `${name}, ${detail}`;
}

function grouped(entries: readonly Entry[], factors: readonly Factor[], isBySolver: boolean): PlotGroup[] {
  const keyOf = (entry: Entry): string => `${isBySolver && entry.series} ${describe(factors, entry)}`;
  return groupsOf(entries, keyOf).map((group) => ({ detail: describe(factors, group[0]), entries: group }));
}

export function plotOf(report: Report): Plot {
  const runs = runsOf(report);
  const played = playedEntries(report);
  if (runs.every(({ everyStart }) => everyStart)) {
    const factors = [
      ...new Set<Factor>(["Board", ...distinguishing(["Board", "First click", "Seed"], played)]),
    ];
    return { shape: "starts", groups: grouped(entriesOf(report), factors, true) };
  }
  if (runs.every(({ kind, everyStart }) => kind === "sweep" && !everyStart)) {
    const factors = distinguishing(["Size", "First click", "Start", "Seed"], played);
    const groups = grouped(played, factors, true);
    // Boards with one mine count each would make curves of one point.
    if (groups.every(({ entries }) => entries.length > 1) || !differs("Size", played))
      return { shape: runs.some(({ byDensity }) => byDensity) ? "density" : "mines", groups };
  }
  return { shape: "rows", groups: grouped(played, distinguishing(SETTING, played), false) };
}
