import { waysInGroup } from "./binomial.js";
import type { Frontier } from "./frontier.js";
import type { Component, Graph } from "./graph.js";

/** A node's paths differ by a few mines, and each count takes one entry. */
const ENTRIES_PER_NODE = 6;
const LINKS_PER_ENTRY = 2;

/** More ways than this could overflow in the sums that follow. */
const MOST_WAYS = 1e290;

const JUST_UNDER_ONE: number = 1 - 2 ** -53;

/** A probability from two weights. It is 0 or 1 only if one of them is 0, and never by rounding. */
export function share(mined: number, safe: number): number {
  if (mined === 0) return 0;
  if (safe === 0) return 1;
  return Math.min(Math.max(mined / (mined + safe), Number.MIN_VALUE), JUST_UNDER_ONE);
}

/** On stretches as short as these, a loop beats a call to `fill`. */
function zero(entries: Float64Array, first: number, end: number): void {
  for (let at = first; at < end; at++) entries[at] = 0;
}

/**
 * Counts the paths through a graph. Every node has one entry for each number of mines laid on the way to it, and
 * every edge becomes one link for each entry that a path reaches. Later passes run along the links, with no branch.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Paths {
  /** The ways to reach an entry: whole numbers, so 0 means that there is no path. */
  readonly before: Float64Array;
  /** The weight of all the ways to go on from an entry, through to the rest of the board. */
  readonly after: Float64Array;
  /** A node's entry for `m` mines is at `base[node] + m`. */
  readonly base: Int32Array;
  /** Each link's two entries, the mines that it lays, and in how many ways. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly mines: Uint8Array;
  readonly ways: Uint8Array;
  /** The range of each group's links. */
  readonly layerStart: Int32Array;
  readonly layerEnd: Int32Array;
  /** Each group's mine probability. */
  readonly risks: Float64Array;
  private readonly graph: Graph;
  private readonly frontier: Frontier;
  private readonly scratch: Float64Array;
  /** The entries that the components so far have been allowed. Their dead ends take none of these. */
  private allowed = 0;
  private entryCount = 0;
  private linkCount = 0;

  constructor(graph: Graph, frontier: Frontier) {
    const entries = graph.capacity * ENTRIES_PER_NODE;
    this.graph = graph;
    this.frontier = frontier;
    this.before = new Float64Array(entries);
    this.after = new Float64Array(entries);
    this.scratch = new Float64Array(entries);
    this.base = new Int32Array(graph.capacity);
    this.from = new Int32Array(entries * LINKS_PER_ENTRY);
    this.to = new Int32Array(entries * LINKS_PER_ENTRY);
    this.mines = new Uint8Array(entries * LINKS_PER_ENTRY);
    this.ways = new Uint8Array(entries * LINKS_PER_ENTRY);
    this.layerStart = new Int32Array(frontier.squares.length);
    this.layerEnd = new Int32Array(frontier.squares.length);
    this.risks = new Float64Array(frontier.squares.length);
  }

  clear(): void {
    this.allowed = 0;
    this.entryCount = 0;
    this.linkCount = 0;
  }

  /** Makes the links and fills in `before`. Says whether they fitted. */
  countForward(component: Component): boolean {
    const { before } = this;
    const { entryCount, linkCount } = this;
    if (this.allowed + component.spread > before.length) return false;
    let fits = this.link(component);
    // A group has at most 256 ways, so a short component cannot come near the limit.
    if (component.endGroup - component.firstGroup >= 100) {
      for (let at = entryCount; at < this.entryCount; at++) fits &&= before[at] <= MOST_WAYS;
    }
    if (fits) this.allowed += component.spread;
    else {
      this.entryCount = entryCount;
      this.linkCount = linkCount;
    }
    return fits;
  }

  /** Given `after` on the last layer, fills in the rest of it, and with it the groups' risks. */
  readonly countBackward = ({ firstGroup, endGroup, firstNode, lastLayer }: Component): void => {
    const { before, after, from, to, mines, ways, layerStart, layerEnd } = this;
    zero(after, this.firstEntry(firstNode), this.firstEntry(lastLayer));
    for (let group = firstGroup; group < endGroup; group++) {
      const size = this.frontier.sizeOf(group);
      let mined = 0;
      let safe = 0;
      for (let link = layerStart[group], end = layerEnd[group]; link < end; link++) {
        const source = from[link];
        const laid = mines[link];
        const onward = ways[link] * after[to[link]];
        const through = before[source] * onward;
        after[source] += onward;
        mined += through * laid;
        safe += through * (size - laid);
      }
      this.risks[group] = share(mined, safe);
    }
  };

  /**
   * The chance that in each group from `low` to `high`, so many given squares are mines and so many are safe.
   * It redoes the backward count on those layers alone, with fewer ways on each link.
   */
  chanceOf(component: Component, low: number, high: number, mined: Uint8Array, safe: Uint8Array): number {
    const { before, after, scratch, from, to, mines, layerStart, layerEnd } = this;
    for (let link = layerStart[high]; link < layerEnd[low]; link++) scratch[to[link]] = 0;
    let weight = 0;
    for (let group = low; group <= high; group++) {
      const free = this.frontier.sizeOf(group) - mined[group] - safe[group];
      const onwards = group === low ? after : scratch;
      for (let link = layerStart[group]; link < layerEnd[group]; link++) {
        if (mines[link] < mined[group]) continue;
        const onward = waysInGroup(free, mines[link] - mined[group]) * onwards[to[link]];
        if (group === high) weight += before[from[link]] * onward;
        else scratch[from[link]] += onward;
      }
    }
    return weight / after[this.firstEntry(component.firstNode)];
  }

  firstEntry(node: number): number {
    return this.base[node] + this.graph.fewest[node];
  }

  /** How many entries a node has. */
  spreadOf(node: number): number {
    return this.graph.most[node] - this.graph.fewest[node] + 1;
  }

  /** Goes along the edges, and gives each node its entries when the first edge comes to it. */
  private readonly link = ({ firstGroup, endGroup, firstNode }: Component): boolean => {
    const { before, base, graph, from, to, mines, ways } = this;
    const { fewest, most } = graph;
    let link = this.linkCount;
    let end = this.entryCount;
    let newest = firstNode;
    base[firstNode] = end;
    before[end++] = 1;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = this.frontier.sizeOf(group);
      this.layerStart[group] = link;
      for (let edge = graph.layerStart[group], endEdge = graph.layerEnd[group]; edge < endEdge; edge++) {
        const source = graph.from[edge];
        const target = graph.to[edge];
        if (target > newest) {
          newest = target;
          base[target] = end - fewest[target];
          for (const last = base[target] + most[target]; end <= last; end++) before[end] = 0;
        }
        const laid = graph.mines[edge];
        const choices = waysInGroup(size, laid);
        const start = base[source];
        const shift = base[target] + laid - start;
        for (let entry = start + fewest[source], last = start + most[source]; entry <= last; entry++) {
          const paths = before[entry];
          if (paths === 0) continue;
          if (link === from.length) return false;
          before[entry + shift] += choices * paths;
          from[link] = entry;
          to[link] = entry + shift;
          mines[link] = laid;
          ways[link++] = choices;
        }
      }
      this.layerEnd[group] = link;
    }
    this.entryCount = end;
    this.linkCount = link;
    return true;
  };
}
