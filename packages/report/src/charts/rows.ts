import type { PlotGroup } from "../plot.js";
import {
  axis,
  BOTTOM,
  bar,
  colourOf,
  dot,
  drawSvg,
  headline,
  INK,
  MARGIN,
  type Measure,
  WIDTH,
  words,
} from "./draw.js";
import { LINE_HEIGHT, label, widthOf } from "./labels.js";

const ROW_HEIGHT = 26;
/** A long one reaches into the plot, and hides its lines. */
const HEADING = { fontWeight: "bold", stroke: "#ffffff", lineWidth: 6 };

/** A row for each result, with its point on the bar of its 95% interval. A difference has the line of none beside it. */
export function rowChart(groups: readonly PlotGroup[], measure: Measure): string {
  const top = MARGIN + (measure.heading ? LINE_HEIGHT : 0);
  const graphic = measure.heading ? [headline(measure.heading)] : [];
  const series: object[] = [];
  let rows = 0;
  let left = 70;
  for (const { detail, entries } of groups) {
    const nextRow = (): number => top + ROW_HEIGHT * (rows++ + 0.5);
    if (detail !== "") graphic.push(words(label(detail, WIDTH - 2 * MARGIN), MARGIN, nextRow(), HEADING));
    for (const entry of entries) {
      const estimate = measure.of(entry);
      if (estimate === null) continue;
      const { value, interval } = estimate;
      const [name, y] = [label(entry.result.solver), rows + 0.5];
      graphic.push(words(name, 2 * MARGIN, nextRow()));
      left = Math.max(left, 3 * MARGIN + widthOf(name), Math.min(2 * MARGIN + widthOf(detail), WIDTH / 3));
      series.push(
        bar([100 * interval[0], y], [100 * interval[1], y], colourOf(entry.series)),
        dot([100 * value, y], entry.series),
      );
    }
  }
  rows = Math.max(rows, 1);
  if (measure.heading) series.unshift(bar([0, 0], [0, rows], INK, 1));
  const xAxis = axis(measure.name, 30, { scale: true });
  const yAxis = { type: "value", show: false, inverse: true, min: 0, max: rows };
  const grid = { left, right: 30, top, bottom: BOTTOM };
  return drawSvg({ graphic, grid, xAxis, yAxis, series }, top + rows * ROW_HEIGHT + BOTTOM);
}
