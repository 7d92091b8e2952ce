import { percent } from "../figures.js";
import { markedResults, type PlotGroup, rangeOf, withDetail } from "../plot.js";
import { drawSvg, INK, MARGIN, type Panel, ROOM, WIDTH, words } from "./draw.js";
import { label } from "./labels.js";

/** One hue, from pale to as deep as dark figures can be read on. */
const SHADES = ["#f7fbff", "#b3d5ee", "#3f9bdc"];
/** The room around the board, in pixels: beside it, and above and below it. */
const SIDE = 40;
const END = 60;
const LARGEST_CELL = 56;
/** A smaller square has no room for its figure. */
const LEAST_WRITTEN_CELL = 24;

/** One solver's win rate from each start square of one board. */
export function heatMap({ entries, detail }: PlotGroup): Panel {
  const { board, solver } = entries[0].result;
  const played = markedResults(entries);
  const [worst, best] = rangeOf(played.map(({ winRate }) => winRate));
  const cell = Math.min(LARGEST_CELL, (WIDTH - 2 * SIDE) / Math.max(board.width, board.height));
  const ruler = (length: number): object => ({
    type: "category",
    data: Array.from({ length }, (_, at) => at),
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { color: INK, fontSize: 11, interval: Math.ceil(LEAST_WRITTEN_CELL / cell) - 1 },
  });
  const [width, height] = [cell * board.width, cell * board.height];
  const squares = {
    type: "heatmap",
    progressive: 0,
    data: played.map(({ start, winRate }) => [start[1], start[0], winRate]),
    itemStyle: { borderColor: "#ffffff", borderWidth: cell >= LEAST_WRITTEN_CELL ? 1 : 0 },
    label: {
      show: cell >= LEAST_WRITTEN_CELL,
      color: INK,
      fontSize: Math.min(14, Math.floor(0.38 * cell)),
      formatter: ({ value }: { value: number[] }) => (100 * value[2]).toPrecision(3).slice(0, 4),
    },
  };
  const visualMap = {
    show: played.length > 0,
    min: worst,
    max: best > worst ? best : worst + 1,
    inRange: { color: best > worst ? SHADES : [SHADES[1]] },
    text: [percent(best), `Win rate  ${percent(worst)}`],
    textStyle: { color: INK, fontSize: 13 },
    orient: "horizontal",
    left: "center",
    bottom: MARGIN,
    itemHeight: 240,
  };
  const title = label(withDetail(label(solver), detail), ROOM);
  const graphic = [words(title, WIDTH / 2, MARGIN + 6, { align: "center" })];
  const grid = { left: (WIDTH - width) / 2, top: END, width, height };
  const xAxis = { ...ruler(board.width), position: "top" };
  const yAxis = { ...ruler(board.height), inverse: true };
  return drawSvg({ graphic, grid, xAxis, yAxis, visualMap, series: [squares] }, Math.ceil(height + 2 * END));
}
