import { waysInGroup } from "./binomial.js";
import type { Frontier } from "./frontier.js";
import type { Component, Graph } from "./graph.js";
import { share } from "./paths.js";

/**
 * A quicker `Paths`, for a component beside a large interior. There each mine laid makes a path less likely by nearly
 * the same odds, so no mines need be counted, and a node needs only one number.
 */
export class OddsPaths {
  /** The weight of all the paths to each node. */
  readonly before: Float64Array;
  private readonly after: Float64Array;
  private readonly edgeWeights: Float64Array;
  private readonly powers = new Float64Array(9);
  private readonly graph: Graph;
  private readonly frontier: Frontier;

  constructor(graph: Graph, frontier: Frontier) {
    this.graph = graph;
    this.frontier = frontier;
    this.before = new Float64Array(graph.capacity);
    this.after = new Float64Array(graph.capacity);
    this.edgeWeights = new Float64Array(graph.from.length);
  }

  countForward({ firstGroup, endGroup, firstNode, endNode }: Component, odds: number): void {
    const { before, edgeWeights, powers } = this;
    const { from, to, mines, layerStart, layerEnd } = this.graph;
    for (let i = 0, power = 1; i < powers.length; i++, power *= odds) powers[i] = power;
    for (let node = firstNode; node < endNode; node++) before[node] = 0;
    before[firstNode] = 1;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = this.frontier.sizeOf(group);
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const weight = waysInGroup(size, mines[edge]) * powers[mines[edge]];
        edgeWeights[edge] = weight;
        before[to[edge]] += weight * before[from[edge]];
      }
    }
  }

  /** Fills in the groups' risks on the paths that end in one node, and returns the mines expected in them all. */
  countBackward(
    { firstGroup, endGroup, firstNode, endNode }: Component,
    last: number,
    risks: Float64Array,
  ): number {
    const { before, after, edgeWeights } = this;
    const { from, to, mines, layerStart, layerEnd } = this.graph;
    for (let node = firstNode; node < endNode; node++) after[node] = 0;
    after[last] = 1;
    let expected = 0;
    for (let group = firstGroup; group < endGroup; group++) {
      const size = this.frontier.sizeOf(group);
      let mined = 0;
      let safe = 0;
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const source = from[edge];
        const onward = edgeWeights[edge] * after[to[edge]];
        const through = before[source] * onward;
        after[source] += onward;
        mined += through * mines[edge];
        safe += through * (size - mines[edge]);
      }
      risks[group] = share(mined, safe);
      expected += size * risks[group];
    }
    return expected;
  }
}
