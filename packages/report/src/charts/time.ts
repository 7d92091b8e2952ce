import { millisPerGame } from "../figures.js";
import type { Entry } from "../report.js";
import {
  axis,
  BOTTOM,
  bar,
  colourOf,
  dot,
  drawSvg,
  headline,
  MARGIN,
  overlay,
  type Point,
  WIDTH,
  words,
} from "./draw.js";
import { LINE_HEIGHT, label, spread, widthOf } from "./labels.js";

const TOP = 44;
/** Between the plot and the labels, where their lines fan out. */
const GAP = 36;

/**
 * Win rate against CPU time: a point for each solver, on the bar of its 95% interval. Points may coincide, so their
 * labels stand in a column beside the plot, each at the end of a dotted line.
 */
export function timeChart(entries: readonly Entry[], heading: string): string {
  // A logarithmic axis has no place for a time too short to measure.
  const points = entries.map(
    ({ result }): Point => [Math.max(millisPerGame(result), 0.001), 100 * result.winRate],
  );
  const names = entries.map(({ result }) => label(result.solver));
  const column = WIDTH - MARGIN - Math.max(...names.map(widthOf));
  const height = Math.max(380, TOP + entries.length * LINE_HEIGHT + BOTTOM);
  const marks = entries.flatMap(({ result: { interval }, series }, at) => [
    bar([points[at][0], 100 * interval[0]], [points[at][0], 100 * interval[1]], colourOf(series)),
    dot(points[at], series),
  ]);
  const labels = overlay(points, (pixels) => {
    const places = spread(
      pixels.map(([, y]) => y),
      TOP,
      height - BOTTOM,
    );
    return entries.flatMap(({ series }, at) => {
      const line = [pixels[at], [column - GAP, pixels[at][1]], [column - 9, places[at]]];
      const style = { stroke: colourOf(series), lineDash: [2, 3], fill: "none" };
      // Lines of level points run together, so each ends in its colour.
      const end = {
        type: "circle",
        shape: { cx: column - 9, cy: places[at], r: 4 },
        style: { fill: colourOf(series) },
      };
      return [
        { type: "polyline", shape: { points: line }, style },
        end,
        words(names[at], column, places[at]),
      ];
    });
  });
  const powers = points.map(([millis]) => Math.log10(millis));
  const range = {
    min: 10 ** Math.floor(Math.min(...powers)),
    max: 10 ** (Math.floor(Math.max(...powers)) + 1),
  };
  const xAxis = axis("CPU time a game (ms, logarithmic)", 30, { type: "log", ...range });
  const grid = { left: 70, right: WIDTH - column + GAP, top: TOP, bottom: BOTTOM };
  return drawSvg(
    {
      graphic: [headline(heading)],
      grid,
      xAxis,
      yAxis: axis("Win rate (%)", 45, { scale: true }),
      series: [labels, ...marks],
    },
    height,
  );
}
