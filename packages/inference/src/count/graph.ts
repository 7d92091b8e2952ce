import { NO_CLUE } from "../deduce/deducer.js";
import type { Knowledge } from "../deduce/knowledge.js";
import type { Frontier } from "./frontier.js";
import { GUARDS, MAX_NEED, MAX_WORDS, SweepPlan } from "./sweep-plan.js";

/** Groups that clues link together, and their part of the graph. Each range excludes its end. */
export interface Component {
  readonly firstGroup: number;
  readonly endGroup: number;
  /** Where every path starts. */
  readonly firstNode: number;
  /** Paths end in the nodes from here on: one, none if the clues conflict, or one for each number of a what-if. */
  readonly lastLayer: number;
  readonly endNode: number;
}

/** A node has under two edges on average. */
const EDGES_PER_NODE = 3;
const LAST_STAMP = 2 ** 29;
/** 2^32 over the golden ratio. The top bits of a product with it make a good hash. */
const GOLDEN: number = 0x9e3779b1 | 0;

/**
 * Every way to lay mines on a component, as paths through layers. Each layer decides how many mines one group
 * holds. A node is what the half-finished clues still need, and paths that leave the same needs merge. So the
 * graph's size follows the frontier's width, where the number of layouts grows with its length.
 */
export class Graph {
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The mines that an edge lays in its group. */
  readonly mines: Uint8Array;
  /** The range of each group's edges. Later groups come first. */
  readonly layerStart: Int32Array;
  readonly layerEnd: Int32Array;
  /** The fewest and the most mines on a path to each node. */
  readonly fewest: Int32Array;
  readonly most: Int32Array;
  /** The most nodes that it holds. */
  readonly capacity: number;
  private readonly frontier: Frontier;
  private readonly plan: SweepPlan;
  private readonly needs: Int32Array;
  /** A hash table of the newest layer's nodes, each plus `stamp`. Lower entries are stale, and count as empty. */
  private readonly table: Int32Array;
  private stamp = 1;
  private nodeCount = 0;
  private edgeCount = 0;
  /** Nodes made for components that then proved too large. */
  private wasted = 0;

  constructor(knowledge: Knowledge, frontier: Frontier, capacity: number) {
    const squares = knowledge.width * knowledge.height;
    this.frontier = frontier;
    this.capacity = capacity;
    this.plan = new SweepPlan(knowledge, frontier, Math.min(squares, capacity));
    this.from = new Int32Array(capacity * EDGES_PER_NODE);
    this.to = new Int32Array(capacity * EDGES_PER_NODE);
    this.mines = new Uint8Array(capacity * EDGES_PER_NODE);
    this.layerStart = new Int32Array(squares);
    this.layerEnd = new Int32Array(squares);
    this.fewest = new Int32Array(capacity);
    this.most = new Int32Array(capacity);
    this.needs = new Int32Array(capacity * MAX_WORDS);
    this.table = new Int32Array(4 << (31 - Math.clz32(capacity)));
  }

  clear(): void {
    this.forgetTable();
    this.nodeCount = 0;
    this.edgeCount = 0;
    this.wasted = 0;
  }

  /** Adds the graph of a range of groups. Null where it would pass the capacity. */
  build(firstGroup: number, endGroup: number, supposed: number = NO_CLUE): Component | null {
    const firstNode = this.nodeCount;
    const firstEdge = this.edgeCount;
    if (firstNode >= this.capacity || this.wasted > 2 * this.capacity) return null;
    if (!this.plan.make(firstGroup, endGroup, supposed)) return null;
    for (let word = 0; word < MAX_WORDS; word++) this.needs[firstNode * MAX_WORDS + word] = 0;
    this.fewest[firstNode] = 0;
    this.most[firstNode] = 0;
    this.nodeCount++;
    let lastLayer = firstNode;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const nextLayer = this.nodeCount;
      if (!this.addLayer(group, (endGroup - 1 - group) * MAX_WORDS, lastLayer)) {
        this.forgetTable();
        this.wasted += this.nodeCount - firstNode;
        this.nodeCount = firstNode;
        this.edgeCount = firstEdge;
        return null;
      }
      lastLayer = nextLayer;
    }
    return { firstGroup, endGroup, firstNode, lastLayer, endNode: this.nodeCount };
  }

  /** The mines around the supposed clue at one of the end nodes, where its slot is the only one in use. */
  supposedMinesAt(node: number): number {
    let left = 0;
    for (let word = 0; word < this.plan.words; word++) left |= this.needs[node * MAX_WORDS + word];
    while (left > MAX_NEED) left >>= 4;
    return MAX_NEED - left;
  }

  private forgetTable(): void {
    this.stamp += this.nodeCount;
    if (this.stamp < LAST_STAMP) return;
    this.table.fill(0);
    this.stamp = 1;
  }

  private addLayer(group: number, step: number, firstSource: number): boolean {
    const { needs, fewest, most, table, stamp, from, to, plan } = this;
    const size = this.frontier.sizeOf(group);
    const layer = this.nodeCount;
    // Nearly every sweep fits in one word, so that word is kept at hand and the others are left to helpers.
    const isWide = plan.words > 1;
    const begun = plan.begun[step] | GUARDS;
    const touched = plan.touched[step];
    const room = plan.room[step] | GUARDS;
    // A small layer uses a small corner of the table, which stays in the cache.
    const slots = Math.min(table.length, 8 << (31 - Math.clz32((layer - firstSource) * (size + 1) + 1)));
    let node = layer;
    let edge = this.edgeCount;
    this.layerStart[group] = edge;
    for (let source = firstSource; source < layer; source++) {
      if (node + size >= this.capacity || edge + size >= from.length) break;
      let guarded = needs[source * MAX_WORDS] | begun;
      for (
        let mines = 0;
        mines <= size && (guarded & GUARDS) === GUARDS;
        mines++, guarded = (guarded - touched) | 0
      ) {
        const left = guarded & ~GUARDS;
        if (((room - left) & GUARDS) !== GUARDS) continue;
        if (isWide && !this.writeHighWords(source, node, step, mines)) continue;
        let slot =
          (Math.imul(isWide ? left ^ this.hashHighWords(node) : left, GOLDEN) >>> 1) >> Math.clz32(slots);
        let target = table[slot] - stamp;
        while (
          target >= layer &&
          (needs[target * MAX_WORDS] !== left || (isWide && this.highWordsDiffer(target, node)))
        ) {
          slot = (slot + 1) & (slots - 1);
          target = table[slot] - stamp;
        }
        if (target < layer) {
          target = node++;
          table[slot] = stamp + target;
          needs[target * MAX_WORDS] = left;
          fewest[target] = fewest[source] + mines;
          most[target] = most[source] + mines;
        } else {
          fewest[target] = Math.min(fewest[target], fewest[source] + mines);
          most[target] = Math.max(most[target], most[source] + mines);
        }
        from[edge] = source;
        to[edge] = target;
        this.mines[edge++] = mines;
      }
    }
    this.nodeCount = node;
    this.edgeCount = edge;
    this.layerEnd[group] = edge;
    return node + size < this.capacity && edge + size < from.length;
  }

  /** Writes what the clues past the first word need after an edge. Says whether they can all still be met. */
  private writeHighWords(source: number, node: number, step: number, mines: number): boolean {
    const { needs } = this;
    const { words, begun, touched, room } = this.plan;
    for (let word = 1; word < words; word++) {
      const before = needs[source * MAX_WORDS + word] | begun[step + word] | GUARDS;
      const guarded = (before - Math.imul(mines, touched[step + word])) | 0;
      const left = guarded & ~GUARDS;
      if ((guarded & ((room[step + word] | GUARDS) - left) & GUARDS) !== GUARDS) return false;
      needs[node * MAX_WORDS + word] = left;
    }
    return true;
  }

  private hashHighWords(node: number): number {
    let hash = 0;
    for (let word = 1; word < this.plan.words; word++) {
      hash = Math.imul(hash ^ this.needs[node * MAX_WORDS + word], GOLDEN);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private highWordsDiffer(a: number, b: number): boolean {
    for (let word = 1; word < this.plan.words; word++) {
      if (this.needs[a * MAX_WORDS + word] !== this.needs[b * MAX_WORDS + word]) return true;
    }
    return false;
  }
}
