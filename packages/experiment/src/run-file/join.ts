import { InputError } from "@sweeplab/core";
import type { RunSpec, Shard } from "../plan/spec.js";
import type { RunResult } from "../results/result.js";
import { summarize } from "../results/summarize.js";
import { Ledger } from "../tally/ledger.js";
import { hasErrors } from "../tally/tally.js";
import { differenceBetween } from "./differences.js";
import type { Header, StoredBatch } from "./format.js";
import { readRunFile } from "./read.js";

/** The parts that still lack games, by the split that the files were made with. */
function missingShards(ledger: Ledger, games: number, of: number): Shard[] {
  const shards = Array.from({ length: of }, (_, index): Shard => ({ part: index + 1, of }));
  return shards.filter((shard) => {
    for (const range of ledger.plan.ranges(games, shard)) if (ledger.missingFrom(range) !== null) return true;
    return false;
  });
}

/** Adds up the files of one run. Their order does not matter, and nor does a batch given twice. */
class Joiner {
  readonly headers: Header[] = [];
  private readonly ledger: Ledger;
  /** The last try at each batch that had errors. They go in last, so that a try without any counts first. */
  private readonly faulty = new Map<string, StoredBatch>();
  /** By file. */
  private readonly seconds: number[] = [0];

  constructor(spec: RunSpec) {
    this.ledger = new Ledger(spec);
  }

  holds(spec: RunSpec): boolean {
    return this.headers.some((header) => differenceBetween(spec, header.spec) === null);
  }

  add(batch: StoredBatch, file: number): void {
    if (hasErrors(batch)) this.faulty.set([batch.deal, batch.first, batch.count].join(), batch);
    else this.ledger.add(batch);
    this.seconds[file] = (this.seconds[file] ?? 0) + batch.millis / 1000;
  }

  result(): RunResult {
    const { ledger } = this;
    for (const batch of this.faulty.values()) ledger.add(batch);
    // The header that speaks for the run has the most games, and then the latest revision and the finest split.
    const [{ spec, games, shard, origin }] = this.headers.toSorted(
      (a, b) =>
        b.games - a.games ||
        Number(!a.formerly) - Number(!b.formerly) ||
        b.shard.of - a.shard.of ||
        a.shard.part - b.shard.part,
    );
    const missing = missingShards(ledger, games, shard.of);
    // Shards run side by side, so the slowest one is the run's time.
    const wallSeconds = this.seconds.reduce((most, seconds) => Math.max(most, seconds));
    const result = summarize({ spec, games, origin }, ledger, wallSeconds, missing.length === 0);
    return { ...result, missingShards: shard.of > 1 ? missing : [] };
  }
}

/** The results held in some run files: one for each run, in the order of their first files. */
export async function joinRunFiles(paths: readonly string[], mayDiffer = false): Promise<RunResult[]> {
  const runs: Joiner[] = [];
  for (const [file, path] of paths.entries()) {
    let run: Joiner | undefined;
    for await (const line of readRunFile(path)) {
      if ("batch" in line) run?.add(line.batch, file);
      if (!("header" in line)) continue;
      const { spec, formerly = spec } = line.header;
      run = runs.find((known) => known.holds(spec) || known.holds(formerly));
      if (run === undefined && runs.length > 0 && !mayDiffer) {
        const text = `${path} is not of the same run as ${paths[0]}: ${differenceBetween(spec, runs[0].headers[0].spec)}.`;
        throw new InputError("different-runs", { path }, text, "Report them apart.");
      }
      if (run === undefined) {
        run = new Joiner(spec);
        runs.push(run);
      }
      run.headers.push(line.header);
    }
    if (run === undefined)
      throw new InputError("not-a-run-file", { path }, `${path} is empty: it holds no run.`);
  }
  return runs.map((run) => run.result());
}
