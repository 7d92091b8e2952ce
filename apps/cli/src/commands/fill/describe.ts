import {
  boardName,
  countOf,
  type FillTrace,
  HIDDEN_EMPTY,
  type Layout,
  type MineMap,
  squareOf,
  withCommas,
} from "@sweeplab/core";
import type { Opening } from "@sweeplab/lab";
import { linesText } from "../../fault-text.js";
import { checkJson } from "./describe-check.js";
import type { MeasuredFill } from "./measure.js";

/** The order is drawn for an opening of up to so many squares, and this many columns. */
const MOST_DRAWN = 999;
const WIDEST_DRAWN = 30;
const SQUARES_A_PIECE = 10_000;

const RAN_OUT = "ran out of call stack";
const NOT_TRACED = "could not be traced";

export interface Comparison extends Opening {
  readonly layout: Layout;
  readonly opened: number;
  readonly fills: readonly MeasuredFill[];
}

/** In pieces, since an order may have millions of squares. */
export function* toJson({ map, opened, fills }: Comparison): Generator<string> {
  yield `{"ok":${fills.every(({ report }) => !report?.fault)},"opened":${opened},"fills":[`;
  for (const [nth, { name, nanosecondsPerSquare, ranOut, trace, report }] of fills.entries()) {
    const untraced = { order: [], peak: null, depthOf: null, error: NOT_TRACED };
    const { order, peak, depthOf, error = ranOut ? RAN_OUT : undefined } = trace() ?? untraced;
    yield `${nth > 0 ? "," : ""}{"name":${JSON.stringify(name)},"order":[`;
    for (let first = 0; first < order.length; first += SQUARES_A_PIECE)
      yield (first > 0 ? "," : "") +
        order
          .slice(first, first + SQUARES_A_PIECE)
          .map((index) => `[${squareOf(map, index)}]`)
          .join();
    const figures = {
      peak,
      peakOf: depthOf,
      nanosecondsPerSquare: error ? null : nanosecondsPerSquare,
      error,
    };
    yield `],${JSON.stringify({ ...figures, ...(report && checkJson(report)) }).slice(1)}`;
  }
  yield "]}\n";
}

/** The part of the board that opened, with each square's place in the order. */
function orderLines(map: MineMap, trace: FillTrace | null): string[] {
  if (!trace?.order.length) return [`  It ${NOT_TRACED}.`];
  const { order } = trace;
  const squares = order.map((index) => squareOf(map, index));
  const [rows, cols] = [0, 1].map((axis) => {
    const places = squares.map((square) => square[axis]);
    return Array.from(
      { length: Math.max(...places) - Math.min(...places) + 1 },
      (_, at) => Math.min(...places) + at,
    );
  });
  if (cols.length > WIDEST_DRAWN) return [`  ${squares.join(" ")}`];
  const width = Math.max(String(order.length).length, String(cols.at(-1)).length) + 1;
  const line = (label: string, cells: readonly (string | number)[]): string =>
    label.padStart(String(rows.at(-1)).length + 3) +
    cells.map((cell) => String(cell).padStart(width)).join("");
  return [
    line("", cols),
    ...rows.map((row) =>
      line(
        `${row}:`,
        cols.map((col) => order.indexOf(row * map.width + col) + 1 || "."),
      ),
    ),
  ];
}

function tableLines(fills: readonly MeasuredFill[]): string[] {
  const nameWidth = Math.max(10, ...fills.map(({ name }) => name.length));
  const row = (...[name, peak, time]: string[]): string =>
    `${name.padEnd(nameWidth)} ${peak.padStart(10)}  ${time.padStart(11)}`;
  const rows = fills.map(({ name, peak, nanosecondsPerSquare, ranOut, trace }) =>
    ranOut
      ? `${name.padEnd(nameWidth)} ${trace()?.error ?? RAN_OUT}`
      : row(name, peak === null ? "-" : withCommas(peak), nanosecondsPerSquare?.toFixed(1) ?? "-"),
  );
  const key = ["The peak is the deepest call, or the most entries that waited in the list."];
  if (fills.some(({ report }) => report?.trace?.depthOf === "rim"))
    key.push(
      "Your own list cannot be seen, so its peak is the most open empty squares that had a hidden neighbour.",
    );
  return [row("Fill", "Peak", "ns a square"), ...rows, "", ...key];
}

export function describe({ layout, map, at, opened, fills }: Comparison): string {
  const heading = `Opening ${at} on ${boardName(layout)} uncovers ${countOf(opened, "square")}.`;
  if (map.squares[at[0] * map.width + at[1]] !== HIDDEN_EMPTY)
    return `${heading} It is a number, so nothing spreads from it.\n`;
  const orders =
    opened > MOST_DRAWN
      ? ["", "The order of so many squares is in --json."]
      : fills.flatMap(({ name, trace }) => ["", `The order of ${name}:`, ...orderLines(map, trace())]);
  return linesText([heading, ...orders, "", ...tableLines(fills)]);
}
