// Weighted model counting: a quicker forward-backward than that of path-counts.ts, for use beside a large interior.
//
// Each mine that a path lays is one that the interior need not hold. An interior of 400 squares has C(400, 80) ways to
// hold 80 mines. It has 80/321 = 0.249 times as many for 79 mines, and 79/322 = 0.245 times as many again for 78.
// Both are close to its odds on a mine, 80/320. So each mine simply multiplies a path's weight by those odds. Then
// the mines need not be counted, and a node has one weight where an exact count needs one for each number of mines.
import { waysInGroup } from "./binomial.js";
import type { Component, Diagram } from "./diagram.js";
import { riskOf } from "./path-counts.js";

/**
 * One backward pass serves this many ends at once, each in a *lane* of its own. Layers are short, so the cost lies
 * in the loops and not in the sums, and four ends cost little more than one. The pass is written out for four.
 */
const LANES = 4;

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class WeightedPaths {
  /** By node, the weight of all the paths that lead to it. */
  readonly forward: Float64Array = new Float64Array(this.diagram.budget);
  /** By node and lane, the weight of the paths from it to the lane's end. */
  private readonly backward = new Float64Array(LANES * (this.diagram.budget + LANES));
  /** By group and lane, the weight of the group's mined squares and of its safe ones. */
  private readonly mined = new Float64Array(LANES * this.diagram.budget);
  private readonly safe = new Float64Array(LANES * this.diagram.budget);
  /** The end that lane 0 holds. The other lanes hold the ends after it. */
  private endInFirstLane = 0;
  private readonly edgeWeights = new Float64Array(this.diagram.edges.source.length);
  /** The odds to the power of each number of mines that a group can hold. */
  private readonly powers = new Float64Array(9);

  constructor(private readonly diagram: Diagram) {}

  readonly countForward = (component: Component, odds: number): void => {
    const { firstGroup, endGroup, root, firstEnd, endCount } = component;
    const { forward, edgeWeights, powers } = this;
    const { source, target, mines, layerStart, layerEnd } = this.diagram.edges;
    for (let i = 0, power = 1; i < powers.length; i++, power *= odds) powers[i] = power;
    for (let node = root; node < firstEnd + endCount; node++) forward[node] = 0;
    forward[root] = 1;
    // No lane holds an end of this diagram yet.
    this.endInFirstLane = -LANES;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = this.diagram.frontier.sizeOf(group);
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const weight = waysInGroup(size, mines[edge]) * powers[mines[edge]];
        edgeWeights[edge] = weight;
        forward[target[edge]] += weight * forward[source[edge]];
      }
    }
  };

  /** Fills in the groups' risks on the paths that lead to one end, and returns the mines expected in them all. */
  readonly risksAt = (component: Component, end: number, risks: Float64Array): number => {
    if (end < this.endInFirstLane || end >= this.endInFirstLane + LANES) this.countBackward(component, end);
    const { mined, safe } = this;
    const lane = end - this.endInFirstLane;
    let expected = 0;
    for (let group = component.firstGroup; group < component.endGroup; group++) {
      risks[group] = riskOf(mined[LANES * group + lane], safe[LANES * group + lane]);
      expected += this.diagram.frontier.sizeOf(group) * risks[group];
    }
    return expected;
  };

  /** The backward pass of path-counts.ts, from four ends at once. */
  private readonly countBackward = (component: Component, endInFirstLane: number): void => {
    const { firstGroup, endGroup, root, firstEnd, endCount } = component;
    const { forward, backward, edgeWeights, mined, safe } = this;
    const { source, target, mines, layerStart, layerEnd } = this.diagram.edges;
    this.endInFirstLane = endInFirstLane;
    backward.fill(0, LANES * root, LANES * (firstEnd + endCount));
    for (let lane = 0; lane < LANES; lane++) backward[LANES * (endInFirstLane + lane) + lane] = 1;
    for (let group = firstGroup; group < endGroup; group++) {
      const size = this.diagram.frontier.sizeOf(group);
      let mined0 = 0;
      let mined1 = 0;
      let mined2 = 0;
      let mined3 = 0;
      let safe0 = 0;
      let safe1 = 0;
      let safe2 = 0;
      let safe3 = 0;
      for (let edge = layerStart[group], end = layerEnd[group]; edge < end; edge++) {
        const from = LANES * source[edge];
        const to = LANES * target[edge];
        const weight = edgeWeights[edge];
        const onward0 = weight * backward[to];
        const onward1 = weight * backward[to + 1];
        const onward2 = weight * backward[to + 2];
        const onward3 = weight * backward[to + 3];
        backward[from] += onward0;
        backward[from + 1] += onward1;
        backward[from + 2] += onward2;
        backward[from + 3] += onward3;
        const withMines = forward[source[edge]] * mines[edge];
        const withSafe = forward[source[edge]] * (size - mines[edge]);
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
