import type { RunSpec, Shard } from "../plan/spec.js";
import type { RunResult } from "../results/result.js";
import { summarize } from "../results/summarize.js";
import { Ledger } from "../tally/ledger.js";
import type { RepeatCheck } from "../tally/signature-log.js";
import { hasErrors, playedIn } from "../tally/tally.js";
import { differenceBetween, gradingDifference } from "./differences.js";
import { byGamesAsked, type Header, type StoredBatch } from "./format.js";
import { WinCounts } from "./win-counts.js";

/** The parts that still lack games, by the split that the files were made with. */
function missingShards(ledger: Ledger, games: number, of: number): Shard[] {
  const shards = Array.from({ length: of }, (_, index): Shard => ({ part: index + 1, of }));
  return shards.filter((shard) => {
    for (const range of ledger.plan.ranges(games, shard)) if (ledger.missingFrom(range) !== null) return true;
    return false;
  });
}

/** A batch without its games, which would take too much memory to keep for long. */
function sumsOf(batch: StoredBatch): StoredBatch {
  return { ...batch, tallies: batch.tallies.map((tally) => ({ ...tally, packedGames: undefined })) };
}

/** Adds up the files of one run. Their order does not matter, and nor does a batch given twice. */
export class Joiner {
  readonly headers: Header[] = [];
  readonly ledger: Ledger;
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
    if (hasErrors(batch)) this.faulty.set([batch.deal, batch.first, batch.count].join(), sumsOf(batch));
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

  /** The header that speaks for the run has the most games, and then the latest revision and the finest split. */
  leadingHeader(): Header {
    return this.headers.toSorted(
      (a, b) =>
        byGamesAsked(b, a) ||
        Number(!a.formerly) - Number(!b.formerly) ||
        b.shard.of - a.shard.of ||
        a.shard.part - b.shard.part,
    )[0];
  }

  result(): RunResult {
    const { ledger } = this;
    for (const batch of this.faulty.values()) ledger.add(batch);
    const { spec, games, shard, origin } = this.leadingHeader();
    // A comparison with run files lacks for good any games that those lack.
    const hasAllShared = playedIn(ledger.totals()) >= (origin.sharedGames ?? Number.POSITIVE_INFINITY);
    const missing = hasAllShared ? [] : missingShards(ledger, games, shard.of);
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
