import { type Audited, LOSSES, shareOfLosses } from "../audit.js";
import { describe, distinguishing, SETTING } from "../factors.js";
import { panelsOf, rangeOf, withDetail } from "../plot.js";
import { hasOldGrades } from "../warnings.js";
import { axis, drawFramed, INK, MARGIN, type Panel, words } from "./draw.js";
import { label, widthOf } from "./labels.js";

/** Darker as the blame grows, so that the order shows in grey too. */
const COLOURS = ["#d0d7de", "#8ecae6", "#e69f00", "#8c2d04"] as const;
const ROW_HEIGHT = 34;
const TOP = 44;
/** About a screenful, so that the key and the axis are never far away. */
const MOST_ROWS = 25;

type Row = Audited & { readonly name: string };

function panel(entries: readonly Row[], left: number): Panel {
  const names = entries.map(({ name }) => name);
  const series = LOSSES.map(([grade, name], at) => ({
    type: "bar",
    stack: "losses",
    name: `on ${name}`,
    color: COLOURS[at],
    barWidth: ROW_HEIGHT - 10,
    data: entries.map((entry) => 100 * shareOfLosses(entry, grade)),
    label: {
      show: true,
      color: grade === "doomed" ? "#ffffff" : INK,
      formatter: ({ value }: { value: number }) => (value < 9 ? "" : `${value.toFixed(0)}%`),
    },
  })).filter(({ data }, at) => at > 0 || data.some((share) => share > 0));
  const texts = names.map((name, row) => words(name, 2 * MARGIN, TOP + ROW_HEIGHT * (row + 0.5)));
  const legend = { top: 8, itemGap: 24, textStyle: { color: INK, fontSize: 14 } };
  const xAxis = axis("Share of the lost games (%)", 30, { min: 0, max: 100 });
  const yAxis = { type: "category", show: false, inverse: true, data: [...names.keys()] };
  const frame = { left, top: TOP, height: entries.length * ROW_HEIGHT };
  return drawFramed(frame, { legend, xAxis, yAxis, series }, texts);
}

/** A bar for each result, split by the grades of its fatal clicks. */
export function lossChart(entries: readonly Audited[]): Panel[] {
  const factors = distinguishing(SETTING, entries);
  const rows = entries.map((entry): Row => {
    const name = label(withDetail(entry.result.solver, describe(factors, entry)));
    return { ...entry, name: withDetail(name, hasOldGrades(entry.run) ? "old grades" : "") };
  });
  const [, widest] = rangeOf(rows.map(({ name }) => widthOf(name)));
  return panelsOf(rows, MOST_ROWS).map((own) => panel(own, 3 * MARGIN + widest));
}
