import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from "echarts/charts";
import {
  GraphicComponent,
  GridComponent,
  LegendPlainComponent,
  VisualMapContinuousComponent,
} from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { LABEL_FONT, label } from "./labels.js";

use([BarChart, LineChart, ScatterChart, HeatmapChart, CustomChart, SVGRenderer]);
use([GraphicComponent, GridComponent, LegendPlainComponent, VisualMapContinuousComponent]);

export type Point = readonly [x: number, y: number];

/** One drawing of a chart, as SVG with no root. A chart of many solvers has several, one under another. */
export interface Panel {
  readonly svg: string;
  readonly height: number;
}

/** Where a plot with axes lies in its chart, in pixels. */
interface Frame {
  /** A line above the plot, with what a chart in a file of its own would otherwise lack. */
  readonly heading?: string;
  /** The room that labels need on the left. */
  readonly left?: number;
  readonly right?: number;
  readonly top: number;
  /** Of the plot alone. */
  readonly height: number;
}

/** The palette of Okabe and Ito, which people with any colour vision can tell apart. Its yellow is too pale. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"] as const;
export const COLOUR_COUNT: number = COLOURS.length;
const SYMBOLS = ["circle", "rect", "triangle", "diamond"] as const;

export const INK = "#24292f";
export const WIDTH = 800;
export const MARGIN = 12;
/** The width between the margins. */
export const ROOM: number = WIDTH - 2 * MARGIN;
/** The least room to the left of a plot, and the room under it, for its axes. */
const LEFT = 70;
const BOTTOM = 55;
/** The least room to the right of a plot, for the last label of its axis. */
export const RIGHT = 30;

export function colourOf(series: number): string {
  return COLOURS[series % COLOURS.length];
}

export function symbolOf(series: number): string {
  return SYMBOLS[series % SYMBOLS.length];
}

/** A label, from its left end and the middle of its height, in pixels. */
export function words(text: string, x: number, y: number, style: object = {}): object {
  return {
    type: "text",
    x,
    y,
    z: 10,
    style: { text, fill: INK, verticalAlign: "middle", ...LABEL_FONT, ...style },
  };
}

/** Anything that is drawn in pixels, given those of some points on the axes. */
export function overlay(points: readonly Point[], draw: (pixels: Point[]) => object[]): object {
  return {
    type: "custom",
    silent: true,
    data: points,
    renderItem: ({ dataIndex }: { dataIndex: number }, { coord }: { coord(point: Point): Point }) =>
      dataIndex === 0 ? { type: "group", children: draw(points.map((point) => coord(point))) } : undefined,
  };
}

/** A line or a filled outline through points on the axes. */
export function shape(type: "polyline" | "polygon", points: readonly Point[], style: object): object {
  return overlay(points, (pixels) => [{ type, shape: { points: pixels }, style }]);
}

/** Draws nothing, but makes the axes reach some points, so that the panels of a chart have one scale. */
export function reaching(points: readonly Point[]): object {
  return overlay(points, () => []);
}

/** An estimate as the bar between the ends of its interval, with its point if it has one. */
export function pointOnBar(point: Point | null, ends: readonly Point[], series: number): object[] {
  const color = colourOf(series);
  const look = { color, symbol: symbolOf(series), symbolSize: 11, itemStyle: { opacity: 1 } };
  const bar = shape("polyline", ends, { stroke: color, lineWidth: 2, fill: "none" });
  return point ? [bar, { type: "scatter", data: [point], ...look }] : [bar];
}

export function axis(name: string, nameGap: number, rest: object = {}): object {
  return {
    type: "value",
    name,
    nameGap,
    nameLocation: "middle",
    nameTextStyle: { color: INK, fontSize: 14 },
    axisLine: { show: true, onZero: false, lineStyle: { color: "#8c959f" } },
    axisLabel: { color: INK, fontSize: 13, margin: 11, hideOverlap: true },
    splitLine: { lineStyle: { color: "#eaeef2" } },
    ...rest,
  };
}

/** A chart as SVG text, drawn here and now, so that a page needs no script. */
export function drawSvg(option: EChartsCoreOption, height: number): Panel {
  const chart = init(null, null, { renderer: "svg", ssr: true, width: WIDTH, height });
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: "sans-serif" },
    ...option,
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  // The root gives way to that of the whole chart, and the styles are only for hovering.
  return { svg: svg.replace(/^<svg [^>]*>|<style[\s\S]*<\/style>|<\/svg>$/g, ""), height };
}

/** A chart with axes. `texts` are the labels that it places by itself. */
export function drawFramed(frame: Frame, option: EChartsCoreOption, texts: readonly object[] = []): Panel {
  const { heading, left = 0, right = RIGHT, top, height } = frame;
  const graphic = heading ? [words(label(heading, ROOM), MARGIN, MARGIN + 6), ...texts] : texts;
  const grid = { left: Math.max(left, LEFT), right, top, bottom: BOTTOM };
  return drawSvg({ ...option, graphic, grid }, top + height + BOTTOM);
}
