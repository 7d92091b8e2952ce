// The one path of all batch work: a spec's batches go to an executor, and their tallies to a ledger and a run file.

import type { Executor } from "./executors/executor.js";
import { unlessStopped } from "./executors/unless-stopped.js";
import { type Entrant, gamesInRanges, heldRanges, isStored } from "./pairing/entrants.js";
import { playBatch } from "./pairing/play-batch.js";
import type { RunPlan } from "./plan/plan.js";
import type { Batch, GameRange } from "./plan/spec.js";
import { checkRepeats, gamesToCheck, uncheckedSolvers } from "./repeat/check-repeats.js";
import type { Progress, RunResult } from "./results/result.js";
import { hasFailedSolver, isSignificant, summarize } from "./results/summarize.js";
import type { RunFile } from "./run-file/writer.js";
import { Ledger } from "./tally/ledger.js";
import { type BatchResult, type GameLog, playedIn, type Totals } from "./tally/tally.js";

/** Where batches are taken in order, the others may run this many windows ahead of a slow one. */
const WINDOWS_AHEAD = 8;

/**
 * A run checks that its solvers repeat their games when it ends. A long one does so sooner, so that it knows even if it
 * is stopped: after this long, once it has played this many times the games that the check takes.
 */
const CHECK_AFTER_MS = 3000;
const CHECK_AFTER_SAMPLES = 4;

export interface RunHooks {
  /** Ends the run early, with the result so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Hears every game, in order. The games of a run file that is resumed are then played again. */
  readonly onGames?: (batch: Batch, logs: readonly GameLog[]) => void | Promise<void>;
  /** Whether `onGames` needs the clicks too. */
  readonly logClicks?: boolean;
}

export interface RunSetup extends RunPlan<Entrant>, RunHooks {
  readonly executor: Executor;
  readonly file?: RunFile;
}

/** It has a result once it has come back. */
interface SentBatch {
  readonly batch: Batch;
  result?: BatchResult;
}

class Run {
  private readonly ledger: Ledger;
  private readonly ranges: Iterator<GameRange>;
  private readonly planned: number;
  /** A sequential test must see batches in order to stop at the same game on any number of threads. */
  private readonly keepsOrder: boolean;
  /** The batches that were sent and are not yet counted, oldest first. */
  private readonly uncounted = new Set<SentBatch>();
  private playing = 0;
  private isOver = false;
  private isChecked = false;
  private failure: { readonly error: unknown } | null = null;
  private wake: () => void = () => {};

  constructor(private readonly setup: RunSetup) {
    const { spec, games, shard, file, onGames } = setup;
    this.ledger = file && !onGames ? file.stored : new Ledger(spec);
    const { plan } = this.ledger;
    const ranges = (): Generator<GameRange> => heldRanges(plan.ranges(games, shard), spec.solvers);
    this.ranges = ranges();
    this.planned = spec.solvers.some(isStored) ? gamesInRanges(ranges()) : plan.gamesIn(games, shard);
    this.keepsOrder = Boolean(spec.untilSignificant || onGames);
  }

  async play(): Promise<RunResult> {
    const { setup, ledger } = this;
    const { signal, file, shard } = setup;
    const began = performance.now();
    const wake = (): void => this.wake();
    signal?.addEventListener("abort", wake);
    this.report(ledger.totals());
    this.isOver = this.isDecided(ledger.totals());
    try {
      while (!this.isOver && !signal?.aborted && this.send()) {
        await this.countNext();
        if (performance.now() - began > CHECK_AFTER_MS && this.isCheckDue()) await this.check(this.planned);
      }
      if (!hasFailedSolver(setup.spec, ledger.totals())) await this.check(playedIn(ledger.totals()));
    } finally {
      signal?.removeEventListener("abort", wake);
    }
    const seconds = (performance.now() - began) / 1000 + (ledger === file?.stored ? file.storedSeconds : 0);
    return { ...summarize(setup, ledger, seconds, playedIn(ledger.totals()) >= this.planned), shard };
  }

  /** Fills the executor's window. Says whether any batch is still to come back. */
  private send(): boolean {
    const { executor, logClicks } = this.setup;
    // Logs of clicks are too large to pile up.
    const ahead = logClicks ? 1 : WINDOWS_AHEAD;
    while (this.playing < executor.window && this.uncounted.size < executor.window * ahead) {
      const next = this.ranges.next();
      if (next.done) break;
      const range = this.ledger.missingFrom(next.value);
      if (range !== null) void this.sendOne(range);
    }
    return this.uncounted.size > 0;
  }

  /** Counts a batch that has come back, or else waits for news. */
  private async countNext(): Promise<void> {
    if (this.failure) throw this.failure.error;
    for (const sent of this.uncounted) {
      if (sent.result === undefined && this.keepsOrder) break;
      if (sent.result === undefined) continue;
      this.uncounted.delete(sent);
      return this.count(sent.batch, sent.result);
    }
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
  }

  private async sendOne(range: GameRange): Promise<void> {
    const { spec, executor, layouts, file, onGames, logClicks } = this.setup;
    const asks = { logGames: onGames && true, logClicks, packGames: file && true, audit: spec.audit };
    const sent: SentBatch = { batch: { ...range, ...asks, layouts: layouts?.packed(range) } };
    this.uncounted.add(sent);
    this.playing++;
    try {
      sent.result = await playBatch(executor, spec, sent.batch);
    } catch (error) {
      this.failure ??= { error };
    }
    this.playing--;
    this.wake();
  }

  private async count(batch: Batch, { tallies, pairs, logs }: BatchResult): Promise<void> {
    const range = { deal: batch.deal, first: batch.first, count: batch.count };
    const { ledger } = this;
    const { file, onGames } = this.setup;
    ledger.add({ ...range, tallies, pairs });
    const totals = ledger.totals();
    if (file && (ledger === file.stored || file.stored.missingFrom(range) !== null)) {
      // Only the run's earliest examples are ever shown, so the file is spared the rest.
      const shown = pairs.map((pair, i) => ({
        ...pair,
        gamesA: pair.gamesA.filter((game) => totals[range.deal].pairs[i].gamesA.includes(game)),
        gamesB: pair.gamesB.filter((game) => totals[range.deal].pairs[i].gamesB.includes(game)),
      }));
      file.append({ ...range, tallies, pairs: shown });
    }
    if (logs) await onGames?.(batch, logs);
    this.report(totals);
    // The test looks only at the ends of whole batches, so that it stops where a longer run would have stopped.
    if ((ledger.plan.endsBatch(range) && this.isDecided(totals)) || hasFailedSolver(this.setup.spec, totals))
      this.isOver = true;
  }

  private isCheckDue(): boolean {
    const { setup, ledger, planned } = this;
    const solvers = this.isChecked ? [] : uncheckedSolvers(setup, ledger, planned);
    if (solvers.length === 0) return false;
    return playedIn(ledger.totals()) >= CHECK_AFTER_SAMPLES * gamesToCheck(solvers, ledger, planned);
  }

  /** Checks that the solvers repeat their games, once a run. Its number of `games` says how many it can spare for that. */
  private async check(games: number): Promise<void> {
    const { setup, ledger } = this;
    const solvers = uncheckedSolvers(setup, ledger, games);
    if (this.isChecked || solvers.length === 0 || setup.signal?.aborted) return;
    this.isChecked = true;
    // A sequential test leaves batches behind that were sent ahead.
    if (this.isOver) await unlessStopped(Promise.resolve(setup.executor.abandon?.()), setup.signal);
    const check = await unlessStopped(checkRepeats(setup, ledger, solvers, games), setup.signal);
    if (check === null) return;
    setup.file?.appendCheck(check);
    ledger.signatures.addCheck(check);
  }

  /** A sequential test may stop the run only once the stored batches that had errors are played again. */
  private isDecided(totals: readonly Totals[]): boolean {
    const { spec, file } = this.setup;
    if (!isSignificant(spec, totals)) return false;
    return !file?.faulty.some((range) => this.ledger.missingFrom(range) !== null);
  }

  private report(totals: readonly Totals[]): void {
    const wins = totals[0].tallies.map((_, solver) =>
      totals.reduce((sum, { tallies }) => sum + tallies[solver].wins, 0),
    );
    this.setup.onProgress?.({ played: playedIn(totals), planned: this.planned, wins });
  }
}

/** Plays what is left of a run. The caller closes the executor and the file. */
export function playRun(setup: RunSetup): Promise<RunResult> {
  return new Run(setup).play();
}
