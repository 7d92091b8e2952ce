import { perGame } from "../figures.js";
import { panelsOf, rangeOf, WIN_RATE } from "../plot.js";
import { type Entry, statedVerdict } from "../report.js";
import { findingText } from "../verdict.js";
import type { Estimate } from "../win-rate.js";
import {
  axis,
  colourOf,
  drawFramed,
  MARGIN,
  overlay,
  type Panel,
  type Point,
  pointOnBar,
  reaching,
  WIDTH,
  words,
} from "./draw.js";
import { LINE_HEIGHT, label, spread, widthOf } from "./labels.js";

const TOP = 44;
const HEIGHT = 281;
/** As many labels as that height holds. */
const MOST_MARKS: number = Math.floor(HEIGHT / LINE_HEIGHT);
/** Between the plot and the labels, where their lines fan out. */
const GAP = 36;
/** A logarithmic axis has no place for a time too short to measure. */
const LEAST_MS = 0.001;
const REMARK = { fill: "#57606a", fontStyle: "italic" };

interface Mark extends Estimate {
  readonly name: string;
  /** Its errors, or else its verdict against the baseline. */
  readonly remark: string;
  readonly series: number;
  readonly ms: number;
  /** Where its label's line begins: its point, or where that would be if its errors were losses. */
  readonly level: number;
}

function markOf(entry: Entry): Mark[] {
  const estimate = WIN_RATE.of(entry);
  if (estimate === null) return [];
  const { result, series } = entry;
  const name = label(result.solver);
  const remark = WIN_RATE.remarkOn(entry) || findingText(statedVerdict(entry));
  const ms = Math.max(perGame(1000 * result.steadyCpuSeconds, result), LEAST_MS);
  const level = result.winRate;
  return [{ ...estimate, name, remark, series, ms, level }];
}

/** Points may coincide, so their labels stand in a column beside the plot, each at the end of a dotted line. */
function labelsOf(marks: readonly Mark[], column: number): object {
  const points = marks.map(({ ms, level }): Point => [ms, 100 * level]);
  return overlay(points, (pixels) => {
    const levels = pixels.map(([, y]) => y);
    const places = spread(levels, TOP, TOP + HEIGHT);
    return marks.flatMap(({ name, remark, series }, at) => {
      const colour = colourOf(series);
      const line = [pixels[at], [column - GAP, levels[at]], [column - 9, places[at]]];
      const dotted = { stroke: colour, lineDash: [2, 3], fill: "none" };
      return [
        { type: "polyline", shape: { points: line }, style: dotted },
        // Lines of level points run together, so each ends in its colour.
        { type: "circle", shape: { cx: column - 9, cy: places[at], r: 4 }, style: { fill: colour } },
        words(name, column, places[at]),
        words(remark, column + widthOf(`${name} `), places[at], REMARK),
      ];
    });
  });
}

function barOf({ value, interval, ms, series }: Mark): object[] {
  const pointAt = (rate: number): Point => [ms, 100 * rate];
  return pointOnBar(value === null ? null : pointAt(value), interval.map(pointAt), series);
}

/** Win rate against CPU time: a point for each solver, on the bar of its 95% interval. The best are in the first panel. */
export function timeChart(entries: readonly Entry[], heading: string): Panel[] {
  const marks = entries.flatMap(markOf).sort((a, b) => b.level - a.level);
  const column = WIDTH - MARGIN - rangeOf(marks.map(({ name, remark }) => widthOf(`${name} ${remark}`)))[1];
  const decades = rangeOf(marks.map(({ ms }) => Math.floor(Math.log10(ms))));
  const [min, max] = [10 ** decades[0], 10 ** (decades[1] + 1)];
  const rates = rangeOf(marks.flatMap(({ interval }) => interval));
  const scale = reaching(rates.map((rate): Point => [min, 100 * rate]));
  const xAxis = axis("CPU time a game (ms, logarithmic)", 30, { type: "log", min, max });
  const yAxis = axis(WIN_RATE.name, 45, { scale: true });
  const frame = { heading, right: WIDTH - column + GAP, top: TOP, height: HEIGHT };
  return panelsOf(marks, MOST_MARKS).map((own) =>
    drawFramed(frame, { xAxis, yAxis, series: [scale, labelsOf(own, column), ...own.flatMap(barOf)] }),
  );
}
