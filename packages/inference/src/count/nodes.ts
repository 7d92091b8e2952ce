import { lastOf } from "@sweeplab/core";
import { MAX_WORDS } from "./clue-slots.js";
import { LAST_MARK } from "./frontier.js";

/** 2^32 over the golden ratio. The top bits of a product with it make a good hash, which is Fibonacci hashing. */
const GOLDEN: number = 0x9e3779b1 | 0;

const LATER_WORDS: number = MAX_WORDS - 1;

/** Where a node keeps a word of its needs past the first, in `Nodes.laterNeeds`. */
export function laterWordOf(node: number, word: number): number {
  return LATER_WORDS * node + word - 1;
}

/**
 * What each node records while its diagram is built, and the merging of those that record the same.
 * Its hot method is an arrow function, for speed: see "Hot code" in docs/architecture.md.
 */
export class Nodes {
  /** By node, the first word of its needs: see clue-slots.ts. Few nodes have any more. */
  readonly needs: Int32Array;
  readonly laterNeeds: Int32Array;
  /** By node, the mines laid on the way to it. */
  readonly laid: Int32Array;
  /** A hash table of one layer's nodes, each as its place in the layer plus `stamp`. Anything lower counts as empty. */
  private readonly buckets: Int32Array;
  private stamp = 1;

  /** `targets` are those of the edges. */
  constructor(private readonly targets: Int32Array) {
    const { length } = targets;
    this.needs = new Int32Array(length);
    this.laterNeeds = new Int32Array(LATER_WORDS * length);
    this.laid = new Int32Array(length);
    this.buckets = new Int32Array(2 << lastOf(length));
  }

  /**
   * Takes a layer of `count` new nodes with an edge to each, and with needs of so many words. It keeps one node of each
   * kind, points every edge at that one, and returns how many it has kept. Collisions go by linear probing.
   */
  readonly merge = (firstNode: number, firstEdge: number, count: number, words: number): number => {
    const { needs, laid, buckets, stamp, targets } = this;
    // Several buckets for each node. A small layer uses few, so they stay in the processor's cache.
    const lastBucket = Math.min(buckets.length, 8 << lastOf(count)) - 1;
    const unusedBits = Math.clz32(lastBucket);
    let kept = 0;
    for (let nth = 0; nth < count; nth++) {
      // The node moves up to follow those that are kept, and stays there unless one of them is like it.
      const node = firstNode + kept;
      needs[node] = needs[firstNode + nth];
      laid[node] = laid[firstNode + nth];
      const laterHash = words > 1 ? this.moveLaterWords(firstNode + nth, node, words) : 0;
      let bucket = Math.imul(needs[node] ^ Math.imul(laid[node], GOLDEN) ^ laterHash, GOLDEN) >>> unusedBits;
      while (buckets[bucket] >= stamp && !this.areAlike(firstNode + buckets[bucket] - stamp, node, words))
        bucket = (bucket + 1) & lastBucket;
      if (buckets[bucket] < stamp) buckets[bucket] = stamp + kept++;
      targets[firstEdge + nth] = firstNode + buckets[bucket] - stamp;
    }
    // Raising the stamp past every node that was entered empties the table without writing to it.
    this.stamp += kept;
    if (this.stamp >= LAST_MARK) {
      buckets.fill(0);
      this.stamp = 1;
    }
    return kept;
  };

  private areAlike(a: number, b: number, words: number): boolean {
    const { needs, laterNeeds, laid } = this;
    let differences = (needs[a] ^ needs[b]) | (laid[a] ^ laid[b]);
    for (let word = 1; word < words; word++)
      differences |= laterNeeds[laterWordOf(a, word)] ^ laterNeeds[laterWordOf(b, word)];
    return differences === 0;
  }

  /** Returns their hash. */
  private moveLaterWords(from: number, to: number, words: number): number {
    const { laterNeeds } = this;
    let hash = 0;
    for (let word = 1; word < words; word++) {
      const needs = laterNeeds[laterWordOf(from, word)];
      laterNeeds[laterWordOf(to, word)] = needs;
      hash = Math.imul(hash ^ needs, GOLDEN);
      hash ^= hash >>> 15;
    }
    return hash;
  }
}
