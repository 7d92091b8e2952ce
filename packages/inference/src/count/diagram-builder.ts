// Builds a component's decision diagram, layer by layer from the root to the ends. diagram.ts shows a finished one.
//
// 1. *Plan* where each active clue keeps its need: see clue-slots.ts.
// 2. *Expand* layer by layer. From each node, try every number of mines in the layer's group. Make no edge if a clue
//    would get too many mines, or would need more than it has squares left. Otherwise look up the new needs in a hash
//    table of the layer's nodes, so that paths with the same needs share one node.
// 3. *Prune*, going back from the ends. Expanding looks at each clue alone, so it also makes nodes whose needs cannot
//    all be met together. If two clues have just the same square left, and one needs a mine but the other none, no edge
//    leaves that node. Over half of all nodes lead to no end, and only the others are copied into the diagram.
import { lastOf } from "@sweeplab/core";
import { type ClueSlots, GUARDS, MAX_NEED, MAX_WORDS, SLOT_BITS } from "./clue-slots.js";
import { type Component, type Diagram, EDGES_PER_NODE } from "./diagram.js";
import { Edges } from "./edges.js";

/** Enough for play on boards of up to 180x180. */
const SHARED_BUDGET = 2 ** 16;

/** A count gives up on its remaining components once it has spent so many budgets on ones that proved too large. */
const MOST_WASTED_BUDGETS = 2;

/** Stamps start again from zero before they can outgrow V8's small integers. */
const LAST_STAMP = 2 ** 29;

/** 2^32 over the golden ratio. The top bits of a product with it make a good hash, which is Fibonacci hashing. */
const GOLDEN: number = 0x9e3779b1 | 0;

const PRUNED = -1;

/**
 * Adds the component of a range of groups to a diagram, or returns null if that would pass the budget.
 * `supposed` is a what-if's clue, or else `NO_CLUE`.
 */
export type BuildComponent = (
  diagram: Diagram,
  firstGroup: number,
  endGroup: number,
  supposed: number,
) => Component | null;

/** The size of a component before it is pruned. */
interface Expansion {
  readonly fits: boolean;
  readonly nodes: number;
  readonly edges: number;
  readonly endCount: number;
  readonly entryBound: number;
}

let shared: BuildComponent | null = null;

/** A builder keeps nothing from one call to the next, so all diagrams of ordinary size share one. */
export function builderFor(budget: number): BuildComponent {
  if (budget > SHARED_BUDGET) return createBuilder(budget);
  shared ??= createBuilder(SHARED_BUDGET);
  return shared;
}

/**
 * This is a closure and no class, for speed. While there is only one, V8 compiles its arrays as constants, and reads an
 * element in three instructions where an array in a field takes ten. Inside a loop V8 sees them as constants only if
 * the function has first taken them into variables of its own, which is why `expand` and `prune` do that.
 */
function createBuilder(largestBudget: number): BuildComponent {
  // The component before it is pruned. Its root is node 0, and its layers are numbered from the root, as in `ClueSlots`.
  const rawEdges = new Edges(largestBudget * EDGES_PER_NODE, largestBudget);
  const rawNodes = {
    needs: new Int32Array(largestBudget * MAX_WORDS),
    fewestMines: new Int32Array(largestBudget),
    mostMines: new Int32Array(largestBudget),
    /** Each node's number in the diagram, or `PRUNED` until it is found to lead to an end. */
    keptAs: new Int32Array(largestBudget),
  };
  const { needs, fewestMines, mostMines, keptAs } = rawNodes;
  /** A hash table of nodes, each plus `stamp`. Any from an earlier layer or component is lower, and counts as empty. */
  const buckets = new Int32Array(4 << lastOf(largestBudget));
  let stamp = 1;

  function build(diagram: Diagram, firstGroup: number, endGroup: number, supposed: number): Component | null {
    const { budget, slots, nodesUsed, edgesUsed } = diagram;
    if (nodesUsed >= budget || diagram.nodesWasted > MOST_WASTED_BUDGETS * budget) return null;
    if (!slots.plan(firstGroup, endGroup, supposed)) return null;
    const expansion = expand(slots, budget - nodesUsed, budget * EDGES_PER_NODE - edgesUsed);
    const { fits, nodes, edges, endCount, entryBound } = expansion;
    emptyBuckets(nodes);
    if (!fits) {
      diagram.nodesWasted += nodes;
      return null;
    }
    diagram.nodesUsed += nodes;
    diagram.edgesUsed += edges;
    const root = prune(expansion, diagram, firstGroup);
    return { firstGroup, endGroup, root, firstEnd: diagram.nodesUsed - endCount, endCount, entryBound };
  }

  /** Makes the nodes and edges of every layer, or stops where they would pass one of the limits. */
  function expand(slots: ClueSlots, mostNodes: number, mostEdges: number): Expansion {
    const { needs, fewestMines, mostMines, keptAs } = rawNodes;
    const { source: sourceOf, target: targetOf, mines: minesOf, layerStart } = rawEdges;
    const { words, layerCount } = slots;
    for (let word = 0; word < words; word++) needs[word] = 0;
    fewestMines[0] = 0;
    mostMines[0] = 0;
    keptAs[0] = PRUNED;
    // Nodes are expanded in the order that they were made, so `source` follows `nodes` as in a queue.
    let source = 0;
    let nodes = 1;
    let edges = 0;
    let entryBound = 0;
    let fits = true;
    for (let layer = 0; layer < layerCount && fits; layer++) {
      const size = slots.sizes[layer];
      const newNeeds = slots.newNeeds[layer * MAX_WORDS];
      const perMine = slots.perMine[layer * MAX_WORDS];
      const mostNeeds = slots.mostNeeds[layer * MAX_WORDS] | GUARDS;
      const firstTarget = nodes;
      // Hashing is skipped where no two edges can lead to the same node. That is so if the layer has one source. It is
      // also so if a clue becomes active here, since its need shows how many mines an edge laid, and so its source.
      const canMeet = newNeeds === 0 && firstTarget - source > 1;
      const bucketCount = canMeet ? bucketsFor((firstTarget - source) * (size + 1)) : 0;
      layerStart[layer] = edges;
      for (; source < firstTarget && nodes + size < mostNodes && edges + size < mostEdges; source++) {
        entryBound += mostMines[source] - fewestMines[source] + 1;
        let guarded = needs[source * MAX_WORDS] | newNeeds | GUARDS;
        // A lost guard means that a clue has too many mines, so more mines would fail too.
        for (let mines = 0; mines <= size && (guarded & GUARDS) === GUARDS; mines++) {
          const left = guarded & ~GUARDS;
          guarded = (guarded - perMine) | 0;
          // Here a lost guard means that a clue needs more mines than it has squares left.
          if (((mostNeeds - left) & GUARDS) !== GUARDS) continue;
          if (words > 1 && !writeLaterWords(slots, layer, source, nodes, mines)) continue;
          // The needs are written as a new node, which is kept only if the layer has none like it.
          needs[nodes * MAX_WORDS] = left;
          const target = bucketCount === 0 ? nodes : findOrAdd(nodes, words, firstTarget, bucketCount);
          if (target === nodes) {
            nodes++;
            keptAs[target] = PRUNED;
            fewestMines[target] = fewestMines[source] + mines;
            mostMines[target] = mostMines[source] + mines;
          } else {
            fewestMines[target] = Math.min(fewestMines[target], fewestMines[source] + mines);
            mostMines[target] = Math.max(mostMines[target], mostMines[source] + mines);
          }
          sourceOf[edges] = source;
          targetOf[edges] = target;
          minesOf[edges++] = mines;
        }
      }
      fits = nodes + size < mostNodes && edges + size < mostEdges;
    }
    // The nodes that are left in the queue are the ends.
    for (let end = source; end < nodes; end++) entryBound += mostMines[end] - fewestMines[end] + 1;
    return { fits, nodes, edges, endCount: nodes - source, entryBound };
  }

  /**
   * Copies the ends into the diagram, then each edge whose target was copied, with its source. Returns the root.
   * It fills the component's share of the diagram from its last index backwards, so nodes and edges keep their order.
   * The builder numbers layers from the root, and the diagram by group, so the last layer here is that of `firstGroup`.
   */
  function prune({ nodes, edges, endCount }: Expansion, diagram: Diagram, firstGroup: number): number {
    const { keptAs } = rawNodes;
    const { source: sourceOf, target: targetOf, mines: minesOf, layerStart } = rawEdges;
    const { edges: kept, slots } = diagram;
    let keptNode = diagram.nodesUsed;
    let keptEdge = diagram.edgesUsed;
    for (let end = nodes - 1; end >= nodes - endCount; end--) {
      keepNode(end, diagram, --keptNode);
      diagram.supposedMines[keptNode] = supposedMinesAt(end, slots.words);
    }
    let edge = edges;
    for (let layer = slots.layerCount - 1, group = firstGroup; layer >= 0; layer--, group++) {
      kept.layerEnd[group] = keptEdge;
      while (edge > layerStart[layer]) {
        const target = keptAs[targetOf[--edge]];
        if (target === PRUNED) continue;
        const source = sourceOf[edge];
        if (keptAs[source] === PRUNED) keepNode(source, diagram, --keptNode);
        kept.source[--keptEdge] = keptAs[source];
        kept.target[keptEdge] = target;
        kept.mines[keptEdge] = minesOf[edge];
      }
      kept.layerStart[group] = keptEdge;
    }
    return keptNode;
  }

  function keepNode(node: number, diagram: Diagram, as: number): void {
    keptAs[node] = as;
    diagram.fewestMines[as] = fewestMines[node];
    diagram.mostMines[as] = mostMines[node];
  }

  /** At an end every slot holds 0 but the supposed clue's, which began at `MAX_NEED` and lost one for each mine. */
  function supposedMinesAt(end: number, words: number): number {
    let left = 0;
    for (let word = 0; word < words; word++) left |= needs[end * MAX_WORDS + word];
    while (left > MAX_NEED) left >>= SLOT_BITS;
    return MAX_NEED - left;
  }

  /**
   * A power of two, with several buckets for each node. A small layer uses few, so they stay in the processor's cache.
   */
  function bucketsFor(nodes: number): number {
    return Math.min(buckets.length, 8 << lastOf(nodes + 1));
  }

  /** Raising the stamp past every node that was entered empties the table without writing to it. */
  function emptyBuckets(nodes: number): void {
    stamp += nodes;
    if (stamp < LAST_STAMP) return;
    buckets.fill(0);
    stamp = 1;
  }

  /** Finds the layer's node that has a new node's needs, by linear probing. If there is none, it enters the new one. */
  function findOrAdd(node: number, words: number, firstOfLayer: number, bucketCount: number): number {
    const left = needs[node * MAX_WORDS];
    const hash = Math.imul(words > 1 ? left ^ hashLaterWords(node, words) : left, GOLDEN);
    // As many of the hash's top bits as it takes to number the buckets.
    let bucket = (hash >>> 1) >> Math.clz32(bucketCount);
    for (let other = buckets[bucket] - stamp; other >= firstOfLayer; other = buckets[bucket] - stamp) {
      if (needs[other * MAX_WORDS] === left && (words === 1 || laterWordsMatch(other, node, words)))
        return other;
      bucket = (bucket + 1) & (bucketCount - 1);
    }
    buckets[bucket] = stamp + node;
    return node;
  }

  // The rest serves the rare component that has more than eight clues active at once, whose needs take several words.

  /** Writes what the clues past the first word need after an edge. Says whether they can all still be met. */
  function writeLaterWords(
    slots: ClueSlots,
    layer: number,
    source: number,
    node: number,
    mines: number,
  ): boolean {
    const { words, newNeeds, perMine, mostNeeds } = slots;
    for (let word = 1; word < words; word++) {
      const at = layer * MAX_WORDS + word;
      const before = needs[source * MAX_WORDS + word] | newNeeds[at] | GUARDS;
      const guarded = (before - Math.imul(mines, perMine[at])) | 0;
      const left = guarded & ~GUARDS;
      if ((guarded & ((mostNeeds[at] | GUARDS) - left) & GUARDS) !== GUARDS) return false;
      needs[node * MAX_WORDS + word] = left;
    }
    return true;
  }

  function hashLaterWords(node: number, words: number): number {
    let hash = 0;
    for (let word = 1; word < words; word++) {
      hash = Math.imul(hash ^ needs[node * MAX_WORDS + word], GOLDEN);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  function laterWordsMatch(a: number, b: number, words: number): boolean {
    for (let word = 1; word < words; word++) {
      if (needs[a * MAX_WORDS + word] !== needs[b * MAX_WORDS + word]) return false;
    }
    return true;
  }

  return build;
}
