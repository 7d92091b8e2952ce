import type { Measure, PlotGroup } from "../plot.js";
import { axis, drawFramed, INK, MARGIN, type Point, pointOnBar, ROOM, shape, WIDTH, words } from "./draw.js";
import { LINE_HEIGHT, label, widthOf } from "./labels.js";

const ROW_HEIGHT = 26;
/** A long one reaches into the plot, and hides its lines. */
const HEADING = { fontWeight: "bold", stroke: "#ffffff", lineWidth: 6 };

/** A row for each result, with its point on the bar of its 95% interval. A difference has the line of none beside it. */
export function rowChart(groups: readonly PlotGroup[], { name, heading, of }: Measure): string {
  const top = MARGIN + (heading ? LINE_HEIGHT : 0);
  const texts: object[] = [];
  const series: object[] = [];
  let rows = 0;
  let left = 0;
  const nextRow = (): number => top + ROW_HEIGHT * (rows++ + 0.5);
  for (const { detail, entries } of groups) {
    if (detail !== "") texts.push(words(label(detail, ROOM), MARGIN, nextRow(), HEADING));
    for (const entry of entries) {
      const estimate = of(entry);
      if (estimate === null) continue;
      const pointAt = (rate: number): Point => [100 * rate, rows + 0.5];
      series.push(...pointOnBar(pointAt(estimate.value), estimate.interval.map(pointAt), entry.series));
      const solver = label(entry.result.solver);
      texts.push(words(solver, 2 * MARGIN, nextRow()));
      left = Math.max(left, 3 * MARGIN + widthOf(solver), Math.min(2 * MARGIN + widthOf(detail), WIDTH / 3));
    }
  }
  rows = Math.max(rows, 1);
  const lineOfNone = [0, rows].map((y): Point => [0, y]);
  if (heading) series.unshift(shape("polyline", lineOfNone, { stroke: INK, lineWidth: 1, fill: "none" }));
  const xAxis = axis(name, 30, { scale: true });
  const yAxis = { type: "value", show: false, inverse: true, min: 0, max: rows };
  return drawFramed({ heading, left, top, height: rows * ROW_HEIGHT }, { xAxis, yAxis, series }, texts);
}
