import { type Audited, LOSSES, shareOfLosses } from "../audit.js";
import { axis, BOTTOM, drawSvg, INK, MARGIN, words } from "./draw.js";
import { label, widthOf } from "./labels.js";

/** Darker as the blame grows, so that the order shows in grey too. */
const COLOURS = ["#d0d7de", "#8ecae6", "#e69f00", "#8c2d04"] as const;
const ROW_HEIGHT = 34;
const TOP = 44;

/** A bar for each result, split by the grades of its fatal clicks. */
export function lossChart(rows: readonly { readonly name: string; readonly entry: Audited }[]): string {
  const names = rows.map(({ name }) => label(name));
  const series = LOSSES.map(([grade, name], at) => ({
    type: "bar",
    stack: "losses",
    name: `on ${name}`,
    color: COLOURS[at],
    barWidth: ROW_HEIGHT - 10,
    data: rows.map(({ entry }) => 100 * shareOfLosses(entry, grade)),
    label: {
      show: true,
      color: grade === "doomed" ? "#ffffff" : INK,
      formatter: ({ value }: { value: number }) => (value < 9 ? "" : `${value.toFixed(0)}%`),
    },
  })).filter(({ data }, at) => at > 0 || data.some((share) => share > 0));
  const left = Math.max(70, 3 * MARGIN + Math.max(...names.map((name) => widthOf(name))));
  const option = {
    legend: { top: 8, itemGap: 24, textStyle: { color: INK, fontSize: 14 } },
    graphic: names.map((name, row) => words(name, 2 * MARGIN, TOP + ROW_HEIGHT * (row + 0.5))),
    grid: { left, right: 30, top: TOP, bottom: BOTTOM },
    xAxis: axis("Share of the lost games (%)", 30, { min: 0, max: 100 }),
    yAxis: { type: "category", show: false, inverse: true, data: [...names.keys()] },
    series,
  };
  return drawSvg(option, TOP + rows.length * ROW_HEIGHT + BOTTOM);
}
