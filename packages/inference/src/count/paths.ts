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
    this.entryCount = 0;
    this.linkCount = 0;
  }

  /** Makes the links and fills in `before`. Says whether they fitted. */
  countForward({ firstGroup, endGroup, firstNode, endNode }: Component): boolean {
    const { before, base } = this;
    const { fewest, most } = this.graph;
    const first = this.entryCount;
    let end = first;
    for (let node = firstNode; node < endNode && end <= before.length; node++) {
      base[node] = end - fewest[node];
      end += most[node] - fewest[node] + 1;
    }
    if (end > before.length) return false;
    zero(before, first, end);
    before[first] = 1;
    let link = this.linkCount;
    for (let group = endGroup - 1; group >= firstGroup && link >= 0; group--)
      link = this.linkLayer(group, link);
    if (link < 0) return false;
    // A group has at most 256 ways, so a short component cannot come near the limit.
    for (let at = endGroup - firstGroup < 100 ? end : first; at < end; at++) {
      if (before[at] > MOST_WAYS) return false;
    }
    this.entryCount = end;
    this.linkCount = link;
    return true;
  }

  /** Given `after` on the last layer, fills in the rest of it, and with it the groups' risks. */
  countBackward({ firstGroup, endGroup, firstNode, lastLayer }: Component): void {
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
  }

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

  /** Returns where the layer's links end, or -1 if there is no room for them. */
  private linkLayer(group: number, firstLink: number): number {
    const { before, base, graph } = this;
    const size = this.frontier.sizeOf(group);
    let link = firstLink;
    for (let edge = graph.layerStart[group], endEdge = graph.layerEnd[group]; edge < endEdge; edge++) {
      const node = graph.from[edge];
      const mines = graph.mines[edge];
      const ways = waysInGroup(size, mines);
      const shift = base[graph.to[edge]] + mines - base[node];
      const last = base[node] + graph.most[node];
      for (let entry = base[node] + graph.fewest[node]; entry <= last; entry++) {
        if (before[entry] === 0) continue;
        if (link === this.from.length) return -1;
        before[entry + shift] += ways * before[entry];
        this.from[link] = entry;
        this.to[link] = entry + shift;
        this.mines[link] = mines;
        this.ways[link++] = ways;
      }
    }
    this.layerStart[group] = firstLink;
    this.layerEnd[group] = link;
    return link;
  }
}
