import { groupsOf } from "@sweeplab/core";
import { type Measure, type PlotGroup, panelsOf, rangeOf } from "../plot.js";
import type { Entry } from "../report.js";
import {
  axis,
  drawFramed,
  INK,
  MARGIN,
  type Panel,
  type Point,
  pointOnBar,
  RIGHT,
  ROOM,
  reaching,
  shape,
  WIDTH,
  words,
} from "./draw.js";
import { LINE_HEIGHT, label, widthOf } from "./labels.js";

const ROW_HEIGHT = 26;
/** About a screenful, so that the axis is never far away. */
const MOST_ROWS = 30;
/** A long one reaches into the plot, and hides its lines. */
const HEADING = { fontWeight: "bold", stroke: "#ffffff", lineWidth: 6 };

interface Row {
  readonly entry: Entry;
  readonly detail: string;
}

/** What the panels of one chart share: the room for labels on each side, and the ends of the axis. */
interface Scale {
  readonly left: number;
  readonly right: number;
  readonly ends: readonly number[];
}

function panel(
  rows: readonly Row[],
  { name, heading, of, remarkOn }: Measure,
  { left, right, ends }: Scale,
): Panel {
  const top = MARGIN + (heading ? LINE_HEIGHT : 0);
  const texts: object[] = [];
  const series = [reaching(ends.map((rate): Point => [100 * rate, 0]))];
  let lines = 0;
  const nextLine = (): number => top + ROW_HEIGHT * (lines++ + 0.5);
  for (const group of groupsOf(rows, ({ detail }) => detail)) {
    const [{ detail }] = group;
    if (detail !== "") texts.push(words(label(detail, ROOM), MARGIN, nextLine(), HEADING));
    for (const { entry } of group) {
      const estimate = of(entry);
      const pointAt = (rate: number): Point => [100 * rate, lines + 0.5];
      if (estimate !== null) {
        const point = estimate.value === null ? null : pointAt(estimate.value);
        series.push(...pointOnBar(point, estimate.interval.map(pointAt), entry.series));
      }
      const y = nextLine();
      texts.push(words(label(entry.result.solver), 2 * MARGIN, y));
      if (remarkOn(entry) !== "") texts.push(words(remarkOn(entry), WIDTH - right + MARGIN, y));
    }
  }
  const lineOfNone = [0, lines].map((y): Point => [0, y]);
  if (heading) series.unshift(shape("polyline", lineOfNone, { stroke: INK, lineWidth: 1, fill: "none" }));
  const xAxis = axis(name, 30, { scale: true });
  const yAxis = { type: "value", show: false, inverse: true, min: 0, max: lines };
  return drawFramed(
    { heading, left, right, top, height: lines * ROW_HEIGHT },
    { xAxis, yAxis, series },
    texts,
  );
}

/** A row for each result, with its point on the bar of its 95% interval. A difference has the line of none beside it. */
export function rowChart(groups: readonly PlotGroup[], measure: Measure): Panel[] {
  const rows = groups.flatMap(({ detail, entries }) => entries.map((entry) => ({ entry, detail })));
  const most = (widthFor: (row: Row) => number): number => rangeOf(rows.map(widthFor))[1];
  const names = most(({ entry }) => 3 * MARGIN + widthOf(label(entry.result.solver)));
  const details = most(({ detail }) => 2 * MARGIN + widthOf(detail));
  const remarks = most(({ entry }) => 2 * MARGIN + widthOf(measure.remarkOn(entry)));
  const scale = {
    left: Math.max(names, Math.min(details, WIDTH / 3)),
    right: Math.max(remarks, RIGHT),
    ends: rangeOf(rows.flatMap(({ entry }) => measure.of(entry)?.interval ?? [])),
  };
  return panelsOf(rows, MOST_ROWS).map((own) => panel(own, measure, scale));
}
