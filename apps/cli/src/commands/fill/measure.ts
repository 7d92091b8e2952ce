// The fills that `--fill` names, built in or the user's own, each as it did on one opening.
import { FILLS, type FillTrace, FLOOD_FILLS, type FloodFill, traceFill, WorkList } from "@sweeplab/core";
import {
  checkFill,
  type FillCheckOptions,
  type FillReport,
  type Opening,
  type Timing,
  timeFill,
} from "@sweeplab/lab";

export interface MeasuredFill extends Timing {
  readonly name: string;
  readonly peak: number | null;
  /** A built-in fill is traced only when that is asked for, since a large opening takes long. */
  readonly trace: () => FillTrace | null;
  /** The check of a user's own fill. */
  readonly report?: FillReport;
}

export function isBuiltIn(name: string): name is FloodFill {
  return (FLOOD_FILLS as readonly string[]).includes(name);
}

export function measureBuiltIn(name: FloodFill, { map, at }: Opening): MeasuredFill {
  const [fill, work] = [FILLS[name], new WorkList()];
  const timing = timeFill((each, row, col) => fill(each, row, col, work), map, at);
  return { name, ...timing, peak: work.peak, trace: () => traceFill(fill, map, at) };
}

export async function measureOwn(
  path: string,
  opening: Opening,
  options: FillCheckOptions,
): Promise<MeasuredFill> {
  const report = await checkFill(path, opening, options);
  const { nanosecondsPerSquare, ranOut, trace } = report;
  return { name: path, nanosecondsPerSquare, ranOut, peak: trace?.peak ?? null, trace: () => trace, report };
}
