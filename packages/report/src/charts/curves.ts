import { type Measure, type Plot, placeOf, withDetail } from "../plot.js";
import { axis, colourOf, drawFramed, INK, MARGIN, type Point, ROOM, shape, symbolOf } from "./draw.js";
import { flow, LABEL_FONT, LINE_HEIGHT, label, widthOf } from "./labels.js";

/** A key's sample of its line, and the gap before the next key. */
const KEY_WIDTH = 56;
const PLOT_HEIGHT = 335;
const DASHES = ["solid", "dashed", "dotted"] as const;

/** A line for each group, in the band of its 95% interval. */
export function curveChart(plot: Plot, measure: Measure): string {
  const details = [...new Set(plot.groups.map(({ detail }) => detail))];
  const curves = plot.groups.flatMap(({ entries, detail }, index) => {
    const estimates = entries
      .flatMap((entry) => {
        const estimate = measure.of(entry);
        return estimate ? { x: placeOf(plot, entry.result.board), ...estimate } : [];
      })
      .sort((a, b) => a.x - b.x);
    const [{ result, series }] = entries;
    const name = label(withDetail(label(result.solver), detail), ROOM - KEY_WIDTH);
    // A solver keeps its colour on every size of board, unless it is the only one.
    const colour = plot.groups.every((group) => group.entries[0].series === series) ? index : series;
    return estimates.length === 0 ? [] : { name, colour, look: details.indexOf(detail), estimates };
  });
  const series = curves.flatMap(({ colour, look, estimates }, at) => {
    const edge = (side: number): Point[] => estimates.map(({ x, interval }) => [x, 100 * interval[side]]);
    const line = {
      type: "line",
      name: String(at),
      color: colourOf(colour),
      symbol: symbolOf(details.length > 1 ? look : colour),
      symbolSize: 6,
      data: estimates.map(({ x, value }) => [x, 100 * value]),
      lineStyle: { width: 1.5, type: DASHES[look % DASHES.length] },
    };
    const band = [...edge(0), ...edge(1).reverse()];
    return [shape("polygon", band, { fill: colourOf(colour), opacity: 0.22 }), line];
  });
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
  return drawFramed({ heading: measure.heading, top, height: PLOT_HEIGHT }, { legend, xAxis, yAxis, series });
}
