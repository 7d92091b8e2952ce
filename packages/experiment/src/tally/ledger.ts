import { BatchPlan } from "../plan/batches.js";
import type { GameRange, RunSpec } from "../plan/spec.js";
import { SignatureLog } from "./signature-log.js";
import { SteadyTime } from "./steady-time.js";
import { addTotals, emptyTotals, type Totals } from "./tally.js";

/** A batch with its totals, or a piece of one that the number of games cut short. */
export interface PlayedBatch extends GameRange, Totals {}

function endOf({ first, count }: GameRange): number {
  return first + count;
}

/** The chain of pieces that reaches furthest from a game, each beginning where the last one ended. */
export function longestChain(pieces: readonly PlayedBatch[], first: number): PlayedBatch[] {
  const chains = new Map<number, PlayedBatch[]>([[first, []]]);
  for (const batch of pieces.toSorted((a, b) => a.first - b.first)) {
    const before = chains.get(batch.first);
    if (before && !chains.has(endOf(batch))) chains.set(endOf(batch), [...before, batch]);
  }
  return chains.get(Math.max(...chains.keys())) ?? [];
}

/**
 * Adds up the batches of a run, in any order, and counts no game twice. It keeps one bit for a whole batch. Where
 * the number of games cut a batch short, it keeps the pieces, since an extension or another file may overlap them.
 */
export class Ledger {
  readonly plan: BatchPlan;
  readonly steadyTime: SteadyTime = new SteadyTime();
  readonly signatures: SignatureLog;
  private readonly sums: Totals[];
  private wholeBatches = new Uint8Array(64);
  private readonly pieces = new Map<number, PlayedBatch[]>();

  constructor(spec: RunSpec) {
    this.plan = new BatchPlan(spec);
    this.signatures = new SignatureLog(spec.solvers.length);
    this.sums = spec.deals.map(() => emptyTotals(spec.solvers.length));
  }

  add(batch: PlayedBatch): void {
    this.signatures.addBatch(batch, batch.tallies);
    const key = this.keyOf(batch);
    if (this.isWhole(key)) return;
    this.steadyTime.add(batch);
    if (batch.first !== this.firstOfBatch(batch) || !this.plan.endsBatch(batch)) {
      this.pieces.set(key, [...(this.pieces.get(key) ?? []), batch]);
      return;
    }
    const byte = Math.floor(key / 8);
    if (byte >= this.wholeBatches.length) {
      const grown = new Uint8Array(2 * byte);
      grown.set(this.wholeBatches);
      this.wholeBatches = grown;
    }
    this.wholeBatches[byte] |= 1 << (key % 8);
    this.pieces.delete(key);
    this.sums[batch.deal] = addTotals(this.sums[batch.deal], batch);
  }

  /** What is still to be played of a range that begins a batch, or null if nothing is. */
  missingFrom(range: GameRange): GameRange | null {
    const key = this.keyOf(range);
    if (this.isWhole(key)) return null;
    const last = longestChain(this.pieces.get(key) ?? [], range.first).at(-1);
    const first = last ? endOf(last) : range.first;
    return first < endOf(range) ? { deal: range.deal, first, count: endOf(range) - first } : null;
  }

  /** One for each deal. */
  totals(): Totals[] {
    const totals = [...this.sums];
    for (const pieces of this.pieces.values()) {
      for (const batch of longestChain(pieces, this.firstOfBatch(pieces[0]))) {
        totals[batch.deal] = addTotals(totals[batch.deal], batch);
      }
    }
    return totals;
  }

  /** Numbers the batches of all the deals. */
  keyOf({ deal, first }: GameRange): number {
    return this.plan.batchOf(first) * this.sums.length + deal;
  }

  private firstOfBatch({ first }: GameRange): number {
    return this.plan.firstGame(this.plan.batchOf(first));
  }

  private isWhole(key: number): boolean {
    return ((this.wholeBatches[Math.floor(key / 8)] ?? 0) & (1 << (key % 8))) !== 0;
  }
}
