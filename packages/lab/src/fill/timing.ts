// One way to time every fill, built in or a student's own.
import { HIDDEN_EMPTY, type MineMap, type Square } from "@sweeplab/core";
import { Bench } from "tinybench";
import { copyOf, rightClick, valueAt } from "../click.js";

/** Small openings are timed on many boards at once, so that reading the clock is no part of the time. */
const LEAST_SQUARES = 2000;
const MOST_BYTES = 2 ** 22;
const MILLISECONDS = 100;

export type OpenAt = (map: MineMap, row: number, col: number) => unknown;

export interface Timing {
  /** Null where the call stack ran out, or the square is a number and needs no fill. */
  readonly nanosecondsPerSquare: number | null;
  readonly ranOut: boolean;
}

/** The median time, with the boards' reset kept out of it. */
export function timeFill(fill: OpenAt, map: MineMap, at: Square): Timing {
  if (valueAt(map, at) !== HIDDEN_EMPTY) return { nanosecondsPerSquare: null, ranOut: false };
  const [row, col] = at;
  const opened = rightClick(map, at).count;
  const copies = Math.ceil(Math.min(LEAST_SQUARES / opened, MOST_BYTES / map.squares.length));
  const maps = Array.from({ length: copies }, () => copyOf(map));
  const bench = new Bench({
    time: MILLISECONDS,
    iterations: 3,
    warmupTime: MILLISECONDS / 2,
    warmupIterations: 1,
    throws: true,
  });
  const fillAll = (): void => {
    for (const each of maps) fill(each, row, col);
  };
  const beforeEach = (): void => {
    for (const each of maps) each.squares.set(map.squares);
  };
  try {
    const [{ result }] = bench.add("fill", fillAll, { beforeEach, async: false }).runSync();
    const millis = result.state === "completed" ? result.latency.p50 : Number.NaN;
    return {
      nanosecondsPerSquare: Number(((1e6 * millis) / (opened * copies)).toPrecision(3)),
      ranOut: false,
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { nanosecondsPerSquare: null, ranOut: true };
  }
}
