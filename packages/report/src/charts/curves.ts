import { groupsOf } from "@sweeplab/core";
import { type Measure, type Plot, type PlotGroup, panelsOf, placeOf, rangeOf, withDetail } from "../plot.js";
import type { Estimate } from "../win-rate.js";
import {
  axis,
  COLOUR_COUNT,
  colourOf,
  drawFramed,
  INK,
  MARGIN,
  type Panel,
  type Point,
  ROOM,
  reaching,
  shape,
  symbolOf,
} from "./draw.js";
import { flow, LABEL_FONT, LINE_HEIGHT, label, widthOf } from "./labels.js";

/** A key's sample of its line, and the gap before the next key. */
const KEY_WIDTH = 56;
const PLOT_HEIGHT = 335;
const BAND_OPACITY = 0.22;
const DASHES = ["solid", "dashed", "dotted"] as const;
/** Every colour in every dash. Any more in one panel could not be told apart. */
const MOST_CURVES: number = COLOUR_COUNT * DASHES.length;

type Placed = Estimate & { readonly x: number };

interface Curve {
  readonly name: string;
  readonly colour: number;
  readonly symbol: number;
  readonly dash: number;
  /** Its unbroken parts, from left to right. Nothing is drawn across a board that has no estimate. */
  readonly stretches: readonly (readonly Placed[])[];
}

function stretchesOf({ entries }: PlotGroup, plot: Plot, measure: Measure): Placed[][] {
  const placed = entries.map((entry) => ({ entry, x: placeOf(plot, entry.result.board) }));
  const stretches: Placed[][] = [[]];
  for (const { entry, x } of placed.sort((a, b) => a.x - b.x)) {
    const estimate = measure.of(entry);
    if (estimate === null) stretches.push([]);
    else stretches[stretches.length - 1].push({ ...estimate, x });
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function curvesOf(plot: Plot, measure: Measure): Curve[] {
  const looks = new Map(
    [...new Set(plot.groups.map(({ detail }) => detail))].map((detail, at) => [detail, at]),
  );
  const isOneSolver = plot.groups.every(({ entries }) => entries[0].series === 0);
  return plot.groups.map((group, index) => {
    const { entries, detail } = group;
    const stretches = stretchesOf(group, plot, measure);
    const [{ result, series }] = entries;
    const whole = withDetail(
      withDetail(label(result.solver), detail),
      stretches.length === 0 ? "not drawn" : "",
    );
    // A solver keeps its colour on every size of board, unless it is the only one.
    const colour = isOneSolver ? index : series;
    const dash = looks.get(detail) ?? 0;
    return {
      name: label(whole, ROOM - KEY_WIDTH),
      colour,
      symbol: looks.size > 1 ? dash : colour,
      dash,
      stretches,
    };
  });
}

/** The band of a stretch, or a bar where that is a single board. */
function bandOf(stretch: readonly Placed[], colour: string): object {
  const edge = (side: number): Point[] => stretch.map(({ x, interval }) => [x, 100 * interval[side]]);
  const outline = [...edge(0), ...edge(1).reverse()];
  return stretch.length === 1
    ? shape("polyline", outline, { stroke: colour, lineWidth: 6, opacity: BAND_OPACITY, fill: "none" })
    : shape("polygon", outline, { fill: colour, opacity: BAND_OPACITY });
}

/** A curve's bands and its line, which also has a gap wherever only the interval is known. */
function marksOf({ colour, symbol, dash, stretches }: Curve, at: number): object[] {
  const pointOf = ({ x, value }: Placed): unknown => [x, value === null ? null : 100 * value];
  const gap = [null, null];
  const line = {
    type: "line",
    name: String(at),
    color: colourOf(colour),
    symbol: symbolOf(symbol),
    symbolSize: 6,
    data: stretches.flatMap((stretch) => [...stretch.map(pointOf), gap]),
    lineStyle: { width: 1.5, type: DASHES[dash % DASHES.length] },
  };
  return [...stretches.map((stretch) => bandOf(stretch, colourOf(colour))), line];
}

function panel(curves: readonly Curve[], plot: Plot, measure: Measure, corners: readonly Point[]): Panel {
  const first = MARGIN + (measure.heading ? LINE_HEIGHT : 0);
  const widths = curves.map(({ name }) => KEY_WIDTH + widthOf(name));
  const places = flow(widths, ROOM);
  const legend = curves.map(({ name }, at) => ({
    data: [String(at)],
    formatter: () => name,
    left: MARGIN + places[at].x,
    top: first + places[at].y,
    padding: 0,
    textStyle: { color: INK, ...LABEL_FONT },
  }));
  const top = first + (places.at(-1)?.y ?? 0) + 2 * LINE_HEIGHT;
  const xAxis =
    plot.shape === "density"
      ? axis("Mines (% of the squares)", 30, { scale: true })
      : axis("Mines", 30, { min: "dataMin", max: "dataMax", minInterval: 1 });
  const yAxis = axis(measure.name, 45, measure.heading ? {} : { min: 0, max: 100 });
  const series = [reaching(corners), ...curves.flatMap(marksOf)];
  return drawFramed({ heading: measure.heading, top, height: PLOT_HEIGHT }, { legend, xAxis, yAxis, series });
}

/** A line for each group, in the band of its 95% interval. No panel has one colour for two solvers. */
export function curveChart(plot: Plot, measure: Measure): Panel[] {
  const curves = curvesOf(plot, measure);
  const xs = rangeOf(
    plot.groups.flatMap(({ entries }) => entries.map(({ result }) => placeOf(plot, result.board))),
  );
  const ys = rangeOf(curves.flatMap(({ stretches }) => stretches.flat().flatMap(({ interval }) => interval)));
  const corners = xs.map((x, at): Point => [x, 100 * ys[at]]);
  return panelsOf(
    groupsOf(curves, ({ colour }) => colour),
    COLOUR_COUNT,
  )
    .flatMap((colours) => panelsOf(colours.flat(), MOST_CURVES))
    .map((own) => panel(own, plot, measure, corners));
}
