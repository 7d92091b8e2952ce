import { waysInGroup } from "./binomial.js";
import type { Frontier } from "./frontier.js";
import type { Component, Graph } from "./graph.js";
import { share } from "./paths.js";

/** Layers are short, so a pass costs much the same for one end as for this many. Its loop is written out for four. */
const LANES = 4;

/**
 * A quicker `Paths`, for a component beside a large interior. There each mine laid makes a path less likely by nearly
 * the same odds, so no mines need be counted, and a node needs only one number.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class OddsPaths {
  /** The weight of all the paths to each node. */
  readonly before: Float64Array;
  /** These have a lane for each of the ends from `firstEnd`: a node's weight onwards, and a group's of mined and safe squares. */
  private readonly after: Float64Array;
  private readonly mined: Float64Array;
  private readonly safe: Float64Array;
  private firstEnd = 0;
  private readonly edgeWeights: Float64Array;
  private readonly powers = new Float64Array(9);
  private readonly graph: Graph;
  private readonly frontier: Frontier;

  constructor(graph: Graph, frontier: Frontier) {
    this.graph = graph;
    this.frontier = frontier;
    this.before = new Float64Array(graph.capacity);
    this.after = new Float64Array(LANES * (graph.capacity + LANES));
    this.mined = new Float64Array(LANES * graph.capacity);
    this.safe = new Float64Array(LANES * graph.capacity);
    this.edgeWeights = new Float64Array(graph.from.length);
  }

  readonly countForward = ({ firstGroup, endGroup, firstNode, endNode }: Component, odds: number): void => {
    const { before, edgeWeights, powers } = this;
    const { from, to, mines, layerStart, layerEnd } = this.graph;
    for (let i = 0, power = 1; i < powers.length; i++, power *= odds) powers[i] = power;
    for (let node = firstNode; node < endNode; node++) before[node] = 0;
    before[firstNode] = 1;
    this.firstEnd = -LANES;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = this.frontier.sizeOf(group);
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const weight = waysInGroup(size, mines[edge]) * powers[mines[edge]];
        edgeWeights[edge] = weight;
        before[to[edge]] += weight * before[from[edge]];
      }
    }
  };

  /** Fills in the groups' risks on the paths that end in one node, and returns the mines expected in them all. */
  readonly risksAt = (component: Component, end: number, risks: Float64Array): number => {
    if (end < this.firstEnd || end >= this.firstEnd + LANES) this.countBackward(component, end);
    const { mined, safe, frontier } = this;
    const lane = end - this.firstEnd;
    let expected = 0;
    for (let group = component.firstGroup; group < component.endGroup; group++) {
      risks[group] = share(mined[LANES * group + lane], safe[LANES * group + lane]);
      expected += frontier.sizeOf(group) * risks[group];
    }
    return expected;
  };

  private readonly countBackward = (
    { firstGroup, endGroup, firstNode, endNode }: Component,
    firstEnd: number,
  ): void => {
    const { before, after, edgeWeights, mined, safe } = this;
    const { from, to, mines, layerStart, layerEnd } = this.graph;
    this.firstEnd = firstEnd;
    after.fill(0, LANES * firstNode, LANES * endNode);
    for (let lane = 0; lane < LANES; lane++) after[LANES * (firstEnd + lane) + lane] = 1;
    for (let group = firstGroup; group < endGroup; group++) {
      const size = this.frontier.sizeOf(group);
      let mined0 = 0;
      let mined1 = 0;
      let mined2 = 0;
      let mined3 = 0;
      let safe0 = 0;
      let safe1 = 0;
      let safe2 = 0;
      let safe3 = 0;
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const source = LANES * from[edge];
        const target = LANES * to[edge];
        const weight = edgeWeights[edge];
        const onward0 = weight * after[target];
        const onward1 = weight * after[target + 1];
        const onward2 = weight * after[target + 2];
        const onward3 = weight * after[target + 3];
        after[source] += onward0;
        after[source + 1] += onward1;
        after[source + 2] += onward2;
        after[source + 3] += onward3;
        const withMines = before[from[edge]] * mines[edge];
        const withSafe = before[from[edge]] * (size - mines[edge]);
        mined0 += withMines * onward0;
        mined1 += withMines * onward1;
        mined2 += withMines * onward2;
        mined3 += withMines * onward3;
        safe0 += withSafe * onward0;
        safe1 += withSafe * onward1;
        safe2 += withSafe * onward2;
        safe3 += withSafe * onward3;
      }
      const at = LANES * group;
      mined[at] = mined0;
      mined[at + 1] = mined1;
      mined[at + 2] = mined2;
      mined[at + 3] = mined3;
      safe[at] = safe0;
      safe[at + 1] = safe1;
      safe[at + 2] = safe2;
      safe[at + 3] = safe3;
    }
  };
}
