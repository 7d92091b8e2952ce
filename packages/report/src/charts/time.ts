import { perGame } from "../figures.js";
import type { Entry } from "../report.js";
import { axis, colourOf, drawFramed, MARGIN, overlay, type Point, pointOnBar, WIDTH, words } from "./draw.js";
import { LINE_HEIGHT, label, spread, widthOf } from "./labels.js";

const TOP = 44;
/** The plot grows beyond this only where its labels need the room. */
const LEAST_HEIGHT = 281;
/** Between the plot and the labels, where their lines fan out. */
const GAP = 36;

/**
 * Win rate against CPU time: a point for each solver, on the bar of its 95% interval. Points may coincide, so their
 * labels stand in a column beside the plot, each at the end of a dotted line.
 */
export function timeChart(entries: readonly Entry[], heading: string): string {
  // A logarithmic axis has no place for a time too short to measure.
  const times = entries.map(({ result }) => Math.max(perGame(1000 * result.steadyCpuSeconds, result), 0.001));
  const points = entries.map(({ result }, at): Point => [times[at], 100 * result.winRate]);
  const names = entries.map(({ result }) => label(result.solver));
  const column = WIDTH - MARGIN - Math.max(...names.map(widthOf));
  const height = Math.max(LEAST_HEIGHT, entries.length * LINE_HEIGHT);
  const marks = entries.flatMap(({ result, series }, at) => {
    const ends = result.interval.map((rate): Point => [times[at], 100 * rate]);
    return pointOnBar(points[at], ends, series);
  });
  const labels = overlay(points, (pixels) => {
    const levels = pixels.map(([, y]) => y);
    const places = spread(levels, TOP, TOP + height);
    return entries.flatMap(({ series }, at) => {
      const colour = colourOf(series);
      const line = [pixels[at], [column - GAP, levels[at]], [column - 9, places[at]]];
      const dotted = { stroke: colour, lineDash: [2, 3], fill: "none" };
      return [
        { type: "polyline", shape: { points: line }, style: dotted },
        // Lines of level points run together, so each ends in its colour.
        { type: "circle", shape: { cx: column - 9, cy: places[at], r: 4 }, style: { fill: colour } },
        words(names[at], column, places[at]),
      ];
    });
  });
  const min = 10 ** Math.floor(Math.log10(Math.min(...times)));
  const max = 10 ** (Math.floor(Math.log10(Math.max(...times))) + 1);
  const xAxis = axis("CPU time a game (ms, logarithmic)", 30, { type: "log", min, max });
  const yAxis = axis("Win rate (%)", 45, { scale: true });
  const frame = { heading, right: WIDTH - column + GAP, top: TOP, height };
  return drawFramed(frame, { xAxis, yAxis, series: [labels, ...marks] });
}
