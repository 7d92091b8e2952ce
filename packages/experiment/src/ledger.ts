import { BatchPlan } from "./batches.js";
import { Paces } from "./paces.js";
import type { GameRange, RunSpec } from "./spec.js";
import { addTotals, emptyTotals, type Totals } from "./tally.js";

export interface Entry extends GameRange, Totals {}

function endOf({ first, count }: GameRange): number {
  return first + count;
}

/** The run of entries that reaches furthest from a game, each beginning where the last one ended. */
function longestChain(entries: readonly Entry[], first: number): Entry[] {
  const chains = new Map<number, Entry[]>([[first, []]]);
  for (const entry of entries.toSorted((a, b) => a.first - b.first)) {
    const before = chains.get(entry.first);
    if (before && !chains.has(endOf(entry))) chains.set(endOf(entry), [...before, entry]);
  }
  return chains.get(Math.max(...chains.keys())) ?? [];
}

/**
 * Adds up the batches of a run, in any order, and counts no game twice. It keeps one bit for a whole batch. Where
 * the number of games cut a batch short, it keeps the pieces, since an extension or another file may overlap them.
 */
export class Ledger {
  readonly plan: BatchPlan;
  readonly paces: Paces = new Paces();
  private readonly sums: Totals[];
  private wholeBatches = new Uint8Array(64);
  private readonly pieces = new Map<number, Entry[]>();

  constructor(spec: RunSpec) {
    this.plan = new BatchPlan(spec);
    this.sums = spec.deals.map(() => emptyTotals(spec.solvers.length));
  }

  add(entry: Entry): void {
    const key = this.keyOf(entry);
    if (this.isWhole(key)) return;
    this.paces.add(entry);
    if (entry.first !== this.firstOfBatch(entry) || !this.plan.endsBatch(entry)) {
      this.pieces.set(key, [...(this.pieces.get(key) ?? []), entry]);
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
    this.sums[entry.deal] = addTotals(this.sums[entry.deal], entry);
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
    for (const entries of this.pieces.values()) {
      for (const entry of longestChain(entries, this.firstOfBatch(entries[0]))) {
        totals[entry.deal] = addTotals(totals[entry.deal], entry);
      }
    }
    return totals;
  }

  private firstOfBatch({ first }: GameRange): number {
    return this.plan.firstGame(this.plan.batchOf(first));
  }

  private keyOf({ deal, first }: GameRange): number {
    return this.plan.batchOf(first) * this.sums.length + deal;
  }

  private isWhole(key: number): boolean {
    return ((this.wholeBatches[Math.floor(key / 8)] ?? 0) & (1 << (key % 8))) !== 0;
  }
}
