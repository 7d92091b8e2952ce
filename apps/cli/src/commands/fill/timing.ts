import {
  FILLS,
  type FloodFill,
  HIDDEN_EMPTY,
  type MineMap,
  openAt,
  type Square,
  WorkList,
} from "@sweeplab/core";
import { Bench } from "tinybench";

/** Small openings are timed on many boards at once, so that reading the clock is no part of the time. */
const LEAST_SQUARES = 2000;
const MOST_BYTES = 2 ** 22;
const MILLISECONDS = 100;

export interface TimedFill {
  readonly name: FloodFill;
  readonly peak: number;
  /** Null where the call stack ran out, or the square is a number and needs no fill. */
  readonly nanosecondsPerSquare: number | null;
  readonly ranOut: boolean;
}

export interface TimedFills {
  readonly opened: number;
  readonly fills: readonly TimedFill[];
}

/** The median of each fill, with the boards' reset kept out of the time. */
export function timeFills(names: readonly FloodFill[], map: MineMap, [row, col]: Square): TimedFills {
  const copy = (): MineMap => ({ ...map, squares: map.squares.slice() });
  const opened = openAt(copy(), row, col);
  const maps = Array.from(
    { length: Math.ceil(Math.min(LEAST_SQUARES / opened, MOST_BYTES / map.squares.length)) },
    copy,
  );
  const fills = names.map((name): TimedFill => {
    if (map.squares[row * map.width + col] !== HIDDEN_EMPTY)
      return { name, peak: 0, nanosecondsPerSquare: null, ranOut: false };
    const [fill, work] = [FILLS[name], new WorkList()];
    const bench = new Bench({
      time: MILLISECONDS,
      iterations: 3,
      warmupTime: MILLISECONDS / 2,
      warmupIterations: 1,
      throws: true,
    });
    const fillAll = (): void => {
      for (const each of maps) fill(each, row, col, work);
    };
    const beforeEach = (): void => {
      for (const each of maps) each.squares.set(map.squares);
    };
    try {
      const [{ result }] = bench.add(name, fillAll, { beforeEach, async: false }).runSync();
      const millis = result.state === "completed" ? result.latency.p50 : Number.NaN;
      return {
        name,
        peak: work.peak,
        nanosecondsPerSquare: Number(((1e6 * millis) / (opened * maps.length)).toPrecision(3)),
        ranOut: false,
      };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { name, peak: 0, nanosecondsPerSquare: null, ranOut: true };
    }
  });
  return { opened, fills };
}
