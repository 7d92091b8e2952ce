import { InputError } from "@sweeplab/core";
import type { RunSpec, Shard } from "../plan/spec.js";
import type { RunResult } from "../results/result.js";
import { summarize } from "../results/summarize.js";
import { Ledger } from "../tally/ledger.js";
import type { RepeatCheck } from "../tally/signature-log.js";
import { hasErrors } from "../tally/tally.js";
import { differenceBetween, gradingDifference } from "./differences.js";
import type { Header, StoredBatch } from "./format.js";
import { readRunFile } from "./read.js";
import { WinCounts } from "./win-counts.js";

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
  private readonly wins: WinCounts;
  /** The last try at each batch that had errors. They go in last, so that a try without any counts first. */
  private readonly faulty = new Map<string, StoredBatch>();
  /** By file. */
  private readonly seconds: number[] = [0];
  /** The revisions of the grades that its batches depend on. */
  private readonly gradings = new Set<number>();

  /** `variant` tells apart runs that have the same spec, and turned out to differ all the same. */
  constructor(
    spec: RunSpec,
    readonly variant: number,
  ) {
    this.ledger = new Ledger(spec);
    this.wins = new WinCounts(spec);
  }

  holds(spec: RunSpec): boolean {
    return this.headers.some((header) => differenceBetween(spec, header.spec) === null);
  }

  add(batch: StoredBatch, grading: number | undefined, file: number): void {
    if (grading !== undefined) this.gradings.add(grading);
    if (hasErrors(batch)) this.faulty.set([batch.deal, batch.first, batch.count].join(), batch);
    else {
      this.ledger.add(batch);
      this.wins.add(batch, file);
    }
    this.seconds[file] = (this.seconds[file] ?? 0) + batch.millis / 1000;
  }

  addCheck(check: RepeatCheck): void {
    this.ledger.signatures.addCheck(check);
  }

  /** How its batches show that they are not all of one run, now that a file has been added. Null if nothing does. */
  conflict(file: number): string | null {
    const [first, latest = first] = this.gradings;
    const { atOdds, repeats } = this.ledger.signatures;
    const changed = [...atOdds].find((solver) => repeats[solver] !== false);
    const { solvers } = this.headers[0].spec;
    if (changed !== undefined) return `${solvers[changed].name} plays the same games differently in them`;
    const outlier = this.wins.outlierIn(file);
    if (outlier !== undefined)
      return `${solvers[outlier].name} wins far more often in one than chance allows`;
    return gradingDifference(latest, first);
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
    const [gradingRevision] = this.gradings;
    const result = summarize(
      { spec, games, origin, gradingRevision },
      ledger,
      wallSeconds,
      missing.length === 0,
    );
    return { ...result, missingShards: shard.of > 1 ? missing : [] };
  }
}

function differentRuns(path: string, other: string, difference: string | null): InputError {
  const text = `${path} is not of the same run as ${other}: ${difference}.`;
  return new InputError("different-runs", { path }, text, "Report them apart.");
}

/**
 * The results held in some run files: one for each run, in the order of their first files. That a file differs from others
 * of its spec may show only once it has been added to them. Then all are read again, with that file as another variant.
 */
export async function joinRunFiles(
  paths: readonly string[],
  mayDiffer = false,
  variants: readonly number[] = paths.map(() => 0),
): Promise<RunResult[]> {
  const runs: Joiner[] = [];
  for (const [file, path] of paths.entries()) {
    let run: Joiner | undefined;
    const earlierRuns = [...runs];
    for await (const line of readRunFile(path)) {
      if ("batch" in line) run?.add(line.batch, line.grading, file);
      if ("check" in line) run?.addCheck(line.check);
      if (!("header" in line)) continue;
      const { spec, formerly = spec } = line.header;
      run = runs.find(
        (known) => known.variant === variants[file] && (known.holds(spec) || known.holds(formerly)),
      );
      if (run === undefined && runs.length > 0 && !mayDiffer)
        throw differentRuns(path, paths[0], differenceBetween(spec, runs[0].headers[0].spec));
      if (run === undefined) {
        run = new Joiner(spec, variants[file]);
        runs.push(run);
      }
      run.headers.push(line.header);
    }
    if (run === undefined)
      throw new InputError("not-a-run-file", { path }, `${path} is empty: it holds no run.`);
    for (const known of runs) {
      const conflict = known.conflict(file);
      if (conflict === null) continue;
      if (!earlierRuns.includes(known)) {
        const text = `${path} holds parts of different runs: ${conflict}.`;
        throw new InputError("mixed-run-file", { path }, text, "Report the files that it was joined from.");
      }
      if (!mayDiffer) throw differentRuns(path, paths[0], conflict);
      return joinRunFiles(paths, true, variants.with(file, variants[file] + 1));
    }
  }
  return runs.map((run) => run.result());
}
