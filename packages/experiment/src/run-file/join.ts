import { InputError } from "@sweeplab/core";
import { type Entry, Ledger } from "../ledger.js";
import type { RunResult } from "../result.js";
import type { Shard } from "../spec.js";
import { summarize } from "../summarize.js";
import { hasErrors } from "../tally.js";
import { differenceBetween } from "./differences.js";
import type { Header } from "./format.js";
import { readRunFile } from "./read.js";

/** The parts that still lack games, by the split that the files were made with. */
function missingShards(ledger: Ledger, games: number, of: number): Shard[] {
  const shards = Array.from({ length: of }, (_, index): Shard => ({ part: index + 1, of }));
  return shards.filter((shard) => {
    for (const range of ledger.plan.ranges(games, shard)) if (ledger.missingFrom(range) !== null) return true;
    return false;
  });
}

/** The result held in some run files of one run. Their order does not matter, and nor does a batch given twice. */
export async function joinRunFiles(paths: readonly string[]): Promise<RunResult> {
  const headers: Header[] = [];
  let ledger: Ledger | undefined;
  /** The last try at each batch that had errors. They go in last, so that a try without any counts first. */
  const faulty = new Map<string, Entry>();
  let wallSeconds = 0;
  for (const path of paths) {
    const known = headers.length;
    let seconds = 0;
    for await (const line of readRunFile(path)) {
      if ("entry" in line) {
        const { deal, first, count } = line.entry;
        if (hasErrors(line.entry)) faulty.set([deal, first, count].join(), line.entry);
        else ledger?.add(line.entry);
        seconds += line.entry.millis / 1000;
      } else if ("header" in line) {
        headers.push(line.header);
        ledger ??= new Ledger(line.header.spec);
        const difference = differenceBetween(line.header.spec, headers[0].spec);
        if (difference !== null) {
          throw new InputError(
            `${path} is not of the same run as ${paths[0]}: ${difference}. Report them apart.`,
          );
        }
      }
    }
    if (headers.length === known)
      throw new InputError(`${path} is empty: it holds no run. Such files come from --out.`);
    // Shards run side by side, so the slowest one is the run's time.
    wallSeconds = Math.max(wallSeconds, seconds);
  }
  if (ledger === undefined) throw new InputError("Name at least one run file.");
  for (const entry of faulty.values()) ledger.add(entry);
  const [{ spec, games, shard, origin }] = headers.toSorted(
    (a, b) => b.games - a.games || b.shard.of - a.shard.of || a.shard.part - b.shard.part,
  );
  const missing = missingShards(ledger, games, shard.of);
  const result = summarize({ spec, games, origin }, ledger, wallSeconds, missing.length === 0);
  return { ...result, missingShards: shard.of > 1 ? missing : [] };
}
