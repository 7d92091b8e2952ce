import { spawnSync } from "node:child_process";
import { alignTable } from "@sweeplab/report";
import { Bench, type FnOptions } from "tinybench";

export interface Timing {
  readonly millis: number;
  /** Half the width of the mean's 95% interval, as a percentage of it. */
  readonly error: number;
  readonly slowest: number;
}

/** The CPU time of this whole process, so the compiler's and the collector's threads count too. */
export function cpuMillis(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of a command and all that it starts, as the shell's `times` reports it. */
export function cpuMillisOfCommand(command: string, name: string): number {
  const script = `(${command}\n) >/dev/null && times`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${name} failed: ${stderr.trim()}`);
  return [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 1000 * (60 * Number(minutes) + Number(seconds)),
    0,
  );
}

/** Times one call of `work`, after a warm-up. What `hooks` do between the calls is left out. */
export function measure(
  work: () => void,
  seconds: number,
  hooks: FnOptions = {},
  now?: () => number,
): Timing {
  const bench = new Bench({
    time: 1000 * seconds,
    iterations: 5,
    warmupTime: 300 * seconds,
    warmupIterations: 2,
    throws: true,
    ...(now && { now }),
  });
  const [{ result }] = bench.add("work", work, { ...hooks, async: false }).runSync();
  if (result.state !== "completed") throw new Error(`A measurement ended as ${result.state}.`);
  return { millis: result.latency.mean, error: result.latency.rme, slowest: result.latency.max };
}

export function withError(value: number, { error }: Timing): string {
  return `${Number(value.toPrecision(3))} ±${error.toFixed(0)}%`;
}

export function medianAndRange(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => Number(value.toPrecision(3)));
  if (sorted[0] === sorted.at(-1)) return String(sorted[0]);
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** The first `textColumns` columns are set to the left. */
export function printTable(
  title: string,
  headings: readonly string[],
  rows: readonly (readonly string[])[],
  textColumns = 1,
): void {
  const isText = headings.map((_, col) => col < textColumns);
  console.log([title, "", ...alignTable({ headings, isText, rows }), ""].join("\n"));
}
