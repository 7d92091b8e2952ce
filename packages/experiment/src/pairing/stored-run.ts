import { countOf, InputError, withCommas } from "@sweeplab/core";
import { BatchPlan } from "../plan/batches.js";
import type { Batch, GameRange } from "../plan/spec.js";
import type { RunResult } from "../results/result.js";
import { differenceBetween } from "../run-file/differences.js";
import type { Header, StoredBatch } from "../run-file/format.js";
import { Joiner } from "../run-file/joiner.js";
import type { RunFileLine } from "../run-file/read.js";
import { longestChain, type PlayedBatch } from "../tally/ledger.js";
import { hasErrors, type PlayedGames } from "../tally/tally.js";
import { BatchStore } from "./batch-store.js";
import { countParts, UnpackedBatch } from "./parts.js";

/** One of the stored lines that make up a batch, with every solver's games. */
interface Piece {
  readonly range: GameRange;
  readonly bySolver: readonly UnpackedBatch[];
}

interface ReadBatch {
  readonly key: number;
  readonly isAudited: boolean;
  readonly pieces: readonly Piece[];
}

/** One run, read from its file or from those of its shards. It gives any range of the games that it holds. */
export class StoredRun {
  readonly files: string[] = [];
  /** Whether some batches were stored by a release that kept only their sums, and whether some were not. */
  private readonly has = { sumsOnly: false, outcomes: false };
  private readonly joiner: Joiner;
  private readonly plan: BatchPlan;
  private readonly store = new BatchStore();
  /** The batch that was read last, since the next range often lies in it too. */
  private lastRead: ReadBatch | null = null;

  constructor(private readonly first: Header) {
    this.joiner = new Joiner(first.spec, 0);
    this.plan = new BatchPlan(first.spec);
  }

  /** What a message calls it. */
  get name(): string {
    return this.files.join(" and ");
  }

  /** The header that speaks for the run. */
  get header(): Header {
    return this.joiner.leadingHeader();
  }

  /** Whether a file that begins with this header is another of its shards. */
  lacksShard({ spec, shard }: Header): boolean {
    const isSibling = ({ shard: { part, of } }: Header): boolean => of === shard.of && part !== shard.part;
    return this.joiner.holds(spec) && this.joiner.headers.every(isSibling);
  }

  /** Takes a line of the last of its files. */
  add(line: RunFileLine): void {
    const { joiner } = this;
    if ("check" in line) joiner.addCheck(line.check);
    if ("batch" in line) this.addBatch(line.batch, line.grading);
    if (!("header" in line)) return;
    const { spec, formerly = spec } = line.header;
    if (joiner.headers.length > 0 && !joiner.holds(spec) && !joiner.holds(formerly))
      throw this.mixed(differenceBetween(spec, this.first.spec));
    joiner.headers.push(line.header);
  }

  /** Refuses a file that turned out not to be of one run, once all its lines are added. */
  endFile(): void {
    const conflict = this.joiner.conflict(this.files.length - 1);
    if (conflict !== null) throw this.mixed(conflict);
  }

  /** Refuses a run that lacks the outcome of any game, once all its files are read. */
  checkOutcomes(): void {
    const { name: path, has } = this;
    if (!has.sumsOnly) return;
    const cause = has.outcomes
      ? "was begun by an earlier release, which kept only sums, so it has the outcomes of only some of its games"
      : "was written by an earlier release, which kept only sums, and not the outcome of each game";
    const { command } = this.header.origin;
    const remedy = `Name its solver in its place, or play it once more into a new run file: ${command}`;
    throw new InputError("no-outcomes", { path, command }, `${path} cannot be paired: it ${cause}.`, remedy);
  }

  /** Gives what `report` would. Only from then on does it hold the batches that had errors. */
  finish(): RunResult {
    return this.joiner.result();
  }

  /** How many games it holds of a range, from the first and without a gap. */
  gamesHeldOf({ deal, first, count }: GameRange): number {
    for (const batch of this.batchesOver({ deal, first, count })) {
      const missing = this.joiner.ledger.missingFrom(batch);
      if (missing !== null) return Math.min(Math.max(missing.first - first, 0), count);
    }
    return count;
  }

  /** One of its solvers' part of a batch, which it must hold. */
  gamesOf(solver: number, batch: Batch): PlayedGames {
    const end = batch.first + batch.count;
    const parts = [...this.batchesOver(batch)]
      .flatMap((stored) => this.piecesOf(stored, Boolean(batch.audit)))
      .filter(({ range }) => range.first < end && range.first + range.count > batch.first)
      .map(({ bySolver }) => bySolver[solver].partIn(batch));
    return countParts(parts, batch);
  }

  close(): void {
    this.store.close();
  }

  private addBatch(batch: StoredBatch, grading: number | undefined): void {
    const hasOutcomes = batch.tallies.every(({ packedGames }) => packedGames);
    this.has[hasOutcomes ? "outcomes" : "sumsOnly"] = true;
    this.joiner.add(batch, grading, this.files.length - 1);
    this.store.add(this.joiner.ledger.keyOf(batch), batch);
  }

  /** Its own whole batches that a range touches. */
  private *batchesOver({ deal, first, count }: GameRange): Generator<GameRange> {
    const { plan } = this;
    for (let batch = plan.batchOf(first); plan.firstGame(batch) < first + count; batch++)
      yield { deal, first: plan.firstGame(batch), count: plan.firstGame(batch + 1) - plan.firstGame(batch) };
  }

  private piecesOf(batch: GameRange, isAudited: boolean): readonly Piece[] {
    const key = this.joiner.ledger.keyOf(batch);
    if (this.lastRead?.key === key && this.lastRead.isAudited === isAudited) return this.lastRead.pieces;
    const tries = this.store.get(key);
    // As in a report, the first try without errors counts, or else the last one with them.
    const preferred = [...tries.filter((one) => !hasErrors(one)).reverse(), ...tries.filter(hasErrors)];
    const pieces = longestChain(preferred, batch.first).map((range) => ({
      range,
      bySolver: this.unpack(range, isAudited),
    }));
    this.lastRead = { key, isAudited, pieces };
    return pieces;
  }

  private unpack(batch: PlayedBatch, isAudited: boolean): UnpackedBatch[] {
    try {
      return batch.tallies.map((tally) => new UnpackedBatch(batch, tally, isAudited));
    } catch {
      const { name: path } = this;
      const { first, count } = batch;
      const text = `${path} is damaged in the outcomes of ${countOf(count, "game")} from game ${withCommas(first)}.`;
      const remedy = `Delete the line that begins [${batch.deal},${first},${count}, and resume that run.`;
      throw new InputError("damaged-outcomes", { path, first }, text, remedy);
    }
  }

  private mixed(difference: string | null): InputError {
    const { name: path } = this;
    const text = `${path} ${this.files.length > 1 ? "hold" : "holds"} parts of different runs: ${difference}.`;
    return new InputError(
      "mixed-run-file",
      { path },
      text,
      "Give each run a file or a set of shards of its own.",
    );
  }
}
