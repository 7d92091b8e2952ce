// The forward-backward algorithm on a decision diagram, which gives every group's risk in two passes.
//
// How much a path matters depends on how many mines it lays, since the rest of the board must hold the others. So each
// node has an *entry* for each number of mines that can be laid on the way to it, and the passes run over entries.
//
// - The *forward* count of an entry is the number of ways to lay the mines that lead to it.
// - The *backward* weight of an entry is the number of ways to finish the whole board from it, in any fixed unit.
// - An edge that lays m mines in a group of n squares does so in C(n, m) ways. So the layouts that use an edge weigh
//   forward(source) x ways x backward(target).
//
// This is the diagram of diagram.ts. The end has two entries, since one path lays one mine and the other two. Their
// backward weights come from mine-total.ts: with 2 mines in all, the interior can be finished in 2 ways and in 1.
// Below are its two paths. Each column is an edge, with the counts of the entry that the edge leads to.
//
//     path with one mine   root    C: 0    B: 1    A: 0        path with two   root    C: 1    B: 0    A: 1
//     ways                            1       2       1                                   3       1       3
//     forward                 1       1       2       2                           1       3       3       9
//     backward               13       4       2       2                          13       3       3       1
//
// The edge "B: 1" weighs 1 x 2 x 2 = 4, with one of B's squares mined and one safe. "B: 0" weighs 3 x 1 x 3 = 9, with
// two safe. So B's mined squares weigh 4, its safe ones weigh 4 x 1 + 9 x 2 = 22, and its risk is 4/26 = 2/13.
import { waysInGroup } from "./binomial.js";
import type { Component, Diagram } from "./diagram.js";
import { Edges } from "./edges.js";

/** How much room there is. A node's paths differ by only a few mines, and an entry has under two edges on average. */
const ENTRIES_PER_NODE = 6;
const EDGES_PER_ENTRY = 2;

/** More ways than this could overflow in the sums that follow. */
const MOST_WAYS = 1e290;
/** A group has at most 256 ways, and 256^100 is far below `MOST_WAYS`. So a shorter component needs no check. */
const FEWEST_GROUPS_TO_OVERFLOW = 100;

const JUST_UNDER_ONE: number = 1 - 2 ** -53;

/** A risk from the weights for a mine and against one. It is 0 or 1 only if a weight is 0, and never by rounding. */
export function riskOf(mined: number, safe: number): number {
  if (mined === 0) return 0;
  if (safe === 0) return 1;
  return Math.min(Math.max(mined / (mined + safe), Number.MIN_VALUE), JUST_UNDER_ONE);
}

/**
 * The entries of a diagram, with their counts.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class PathCounts {
  /** By entry. Forward counts are whole numbers, so 0 means that no path leads there. */
  readonly forward: Float64Array;
  readonly backward: Float64Array;
  /** Each edge of the diagram, once for each entry of its source that a path reaches. These join entries, not nodes. */
  readonly edges: Edges;
  /** In how many ways each of those edges lays its mines. */
  readonly ways: Uint8Array;
  /** By group. */
  readonly risks: Float64Array;
  /** By node: where its entry for no mines would be. Its real entries begin at its fewest mines. */
  private readonly entryBase: Int32Array;
  /** The backward weights of `jointChance`, which must leave the real ones alone. */
  private readonly restricted: Float64Array;
  private entryCount = 0;
  private edgeCount = 0;
  /** The sum of the components' `entryBound`s so far, which the budget limits. */
  private entriesCharged = 0;

  constructor(readonly diagram: Diagram) {
    const entries = diagram.budget * ENTRIES_PER_NODE;
    const mostGroups = diagram.frontier.squares.length;
    this.forward = new Float64Array(entries);
    this.backward = new Float64Array(entries);
    this.restricted = new Float64Array(entries);
    this.entryBase = new Int32Array(diagram.budget);
    this.edges = new Edges(entries * EDGES_PER_ENTRY, mostGroups);
    this.ways = new Uint8Array(entries * EDGES_PER_ENTRY);
    this.risks = new Float64Array(mostGroups);
  }

  clear(): void {
    this.entryCount = 0;
    this.edgeCount = 0;
    this.entriesCharged = 0;
  }

  /** A node's entry for the paths that lay so many mines. */
  entryOf(node: number, mines: number): number {
    return this.entryBase[node] + mines;
  }

  /** A node's entry for its fewest mines. Those for one more, two more and so on follow it. */
  firstEntry(node: number): number {
    return this.entryOf(node, this.diagram.fewestMines[node]);
  }

  /** How many entries a node has. */
  entriesAt(node: number): number {
    return this.diagram.mostMines[node] - this.diagram.fewestMines[node] + 1;
  }

  /**
   * The forward pass. Says whether the component fitted the budget and a double's range. If not, it takes up no room.
   */
  countForward(component: Component): boolean {
    const { forward, entryCount, edgeCount } = this;
    if (this.entriesCharged + component.entryBound > forward.length) return false;
    let fits = this.addEntries(component);
    if (component.endGroup - component.firstGroup >= FEWEST_GROUPS_TO_OVERFLOW) {
      for (let entry = entryCount; entry < this.entryCount; entry++) fits &&= forward[entry] <= MOST_WAYS;
    }
    if (fits) this.entriesCharged += component.entryBound;
    else {
      this.entryCount = entryCount;
      this.edgeCount = edgeCount;
    }
    return fits;
  }

  /**
   * The backward pass. From the weights that the caller has put on the ends' entries, it
   * fills in the rest, and the risks.
   */
  readonly countBackward = ({ firstGroup, endGroup, root, firstEnd }: Component): void => {
    const { forward, backward, ways } = this;
    const { source, target, mines, layerStart, layerEnd } = this.edges;
    // On stretches as short as these, a loop beats a call to `fill`.
    for (let at = this.firstEntry(root), end = this.firstEntry(firstEnd); at < end; at++) backward[at] = 0;
    for (let group = firstGroup; group < endGroup; group++) {
      const size = this.diagram.frontier.sizeOf(group);
      let mined = 0;
      let safe = 0;
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const entry = source[edge];
        const laid = mines[edge];
        const onward = ways[edge] * backward[target[edge]];
        const layouts = forward[entry] * onward;
        backward[entry] += onward;
        mined += layouts * laid;
        safe += layouts * (size - laid);
      }
      this.risks[group] = riskOf(mined, safe);
    }
  };

  /**
   * The chance that in each group from `low` to `high`, `mined[group]` given squares are all mines and `safe[group]`
   * others all safe. It repeats the backward pass on just those layers, with only the ways that agree on each edge.
   */
  jointChance(component: Component, low: number, high: number, mined: Uint8Array, safe: Uint8Array): number {
    const { forward, backward, restricted } = this;
    const { source, target, mines, layerStart, layerEnd } = this.edges;
    for (let edge = layerStart[high]; edge < layerEnd[low]; edge++) restricted[target[edge]] = 0;
    let layouts = 0;
    for (let group = low; group <= high; group++) {
      const free = this.diagram.frontier.sizeOf(group) - mined[group] - safe[group];
      const weights = group === low ? backward : restricted;
      for (let edge = layerStart[group]; edge < layerEnd[group]; edge++) {
        if (mines[edge] < mined[group]) continue;
        const onward = waysInGroup(free, mines[edge] - mined[group]) * weights[target[edge]];
        if (group === high) layouts += forward[source[edge]] * onward;
        else restricted[source[edge]] += onward;
      }
    }
    return layouts / backward[this.firstEntry(component.root)];
  }

  /**
   * Follows the diagram's edges in order, and makes the entries, their edges and their forward counts.
   * False if room runs out.
   */
  private readonly addEntries = ({ firstGroup, endGroup, root }: Component): boolean => {
    const { forward, entryBase, ways } = this;
    const { source, target, mines, layerStart, layerEnd } = this.edges;
    const { edges: nodeEdges, fewestMines, mostMines, frontier } = this.diagram;
    let { edgeCount, entryCount } = this;
    let newestNode = root;
    entryBase[root] = entryCount;
    forward[entryCount++] = 1;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = frontier.sizeOf(group);
      layerStart[group] = edgeCount;
      for (let edge = nodeEdges.layerStart[group], end = nodeEdges.layerEnd[group]; edge < end; edge++) {
        const from = nodeEdges.source[edge];
        const to = nodeEdges.target[edge];
        // Nodes are numbered in the order that edges first reach them, so a higher one has no entries yet.
        if (to > newestNode) {
          newestNode = to;
          entryBase[to] = entryCount - fewestMines[to];
          for (const last = entryBase[to] + mostMines[to]; entryCount <= last; entryCount++)
            forward[entryCount] = 0;
        }
        const laid = nodeEdges.mines[edge];
        const itsWays = waysInGroup(size, laid);
        const base = entryBase[from];
        // The source's entry for m mines leads to the target's entry for m + laid, which lies this much further on.
        const shift = entryBase[to] + laid - base;
        for (let entry = base + fewestMines[from], last = base + mostMines[from]; entry <= last; entry++) {
          const count = forward[entry];
          if (count === 0) continue;
          if (edgeCount === source.length) return false;
          forward[entry + shift] += itsWays * count;
          source[edgeCount] = entry;
          target[edgeCount] = entry + shift;
          mines[edgeCount] = laid;
          ways[edgeCount++] = itsWays;
        }
      }
      layerEnd[group] = edgeCount;
    }
    this.entryCount = entryCount;
    this.edgeCount = edgeCount;
    return true;
  };
}
