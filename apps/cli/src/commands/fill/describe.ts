import {
  boardName,
  countOf,
  FILLS,
  type FillTrace,
  type Layout,
  type MineMap,
  type Square,
  squareOf,
  traceFill,
  withCommas,
} from "@sweeplab/core";
import type { TimedFills } from "./timing.js";

/** The order is drawn for an opening of up to so many squares, and this many columns. */
const MOST_DRAWN = 999;
const WIDEST_DRAWN = 30;
const SQUARES_A_PIECE = 10_000;

/** In pieces, since an order may have millions of squares. */
export function* toJson(map: MineMap, at: Square, { opened, fills }: TimedFills): Generator<string> {
  yield `{"opened":${opened},"fills":[`;
  for (const [nth, { name, nanosecondsPerSquare, ranOut }] of fills.entries()) {
    const {
      order,
      peak,
      error = ranOut ? "ran out of call stack" : undefined,
    } = traceFill(FILLS[name], map, at);
    yield `${nth > 0 ? "," : ""}{"name":"${name}","order":[`;
    for (let first = 0; first < order.length; first += SQUARES_A_PIECE)
      yield (first > 0 ? "," : "") +
        order
          .slice(first, first + SQUARES_A_PIECE)
          .map((index) => `[${squareOf(map, index)}]`)
          .join();
    yield `],${JSON.stringify({ peak, nanosecondsPerSquare: error ? null : nanosecondsPerSquare, error }).slice(1)}`;
  }
  yield "]}\n";
}

/** The part of the board that opened, with each square's place in the order. */
function orderLines(map: MineMap, { order }: FillTrace): string[] {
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

export function describe(layout: Layout, map: MineMap, at: Square, { opened, fills }: TimedFills): string {
  const row = (...[name, peak, time]: string[]): string =>
    `${name.padEnd(10)} ${peak.padStart(10)}  ${time.padStart(11)}`;
  const table = fills.map(({ name, peak, nanosecondsPerSquare, ranOut }) =>
    ranOut
      ? `${name.padEnd(10)} ${traceFill(FILLS[name], map, at).error ?? "ran out of call stack"}`
      : row(name, withCommas(peak), nanosecondsPerSquare?.toFixed(1) ?? "-"),
  );
  const orders =
    opened > MOST_DRAWN
      ? ["", "The order of so many squares is in --json."]
      : fills.flatMap(({ name }) => [
          "",
          `The order of ${name}:`,
          ...orderLines(map, traceFill(FILLS[name], map, at)),
        ]);
  const heading = `Opening ${at} on ${boardName(layout)} uncovers ${countOf(opened, "square")}.`;
  if (opened === 1 && fills[0].peak === 0) return `${heading} It is a number, so nothing spreads from it.\n`;
  const key = "The peak is the deepest call, or the most entries that waited in the list.";
  return `${[heading, ...orders, "", row("Fill", "Peak", "ns a square"), ...table, "", key].join("\n")}\n`;
}
