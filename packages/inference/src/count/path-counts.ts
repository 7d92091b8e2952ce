// The forward-backward algorithm on a decision diagram, which gives every group's risk in two passes.
//
// - The *forward* count of a node is the number of ways to lay the mines that lead to it.
// - The *backward* weight of a node is the number of ways to finish the whole board from it, in any fixed unit.
// - An edge that lays m mines in a group of n squares does so in C(n, m) ways. So the layouts that use an edge weigh
//   forward(source) x ways x backward(target).
//
// This is the diagram of diagram.ts. The backward weights of its two ends come from mine-total.ts: with 2 mines in all,
// the interior can be finished in 2 ways and in 1. Below are its two paths. Each column is an edge, with the counts of
// the node that the edge leads to.
//
//     path with one mine   root    A: 0    B: 1    C: 0        path with two   root    A: 1    B: 0    C: 1
//     ways                            1       2       1                                   3       1       3
//     forward                 1       1       2       2                           1       3       3       9
//     backward               13       4       2       2                          13       3       3       1
//
// The edge "B: 1" weighs 1 x 2 x 2 = 4, with one of B's squares mined and one safe. "B: 0" weighs 3 x 1 x 3 = 9, with
// two safe. So B's mined squares weigh 4, its safe ones weigh 4 x 1 + 9 x 2 = 22, and its risk is 4/26 = 2/13.
import { choiceOf, minesIn, waysOf } from "./choice.js";
import type { Component, Diagram } from "./diagram.js";

/** More ways than this could overflow in the sums that follow. */
const MOST_WAYS = 1e290;
/** A group has at most 256 ways, and 256^100 is far below `MOST_WAYS`. So a shorter component needs no check. */
const FEWEST_GROUPS_TO_OVERFLOW = 100;

const JUST_UNDER_ONE: number = 1 - 2 ** -53;

/** A risk from the weights for a mine and against one. It is 0 or 1 only if a weight is 0, and never by rounding. */
export function riskOf(mined: number, safe: number): number {
  const risk = mined / (mined + safe);
  if (risk > 0 && risk < 1) return risk;
  if (mined === 0) return 0;
  if (safe === 0) return 1;
  return risk === 0 ? Number.MIN_VALUE : JUST_UNDER_ONE;
}

/**
 * The counts of a diagram's nodes, and the risks that follow from them.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class PathCounts {
  /** By node. Forward counts are whole numbers, so 0 means that no path leads there. */
  readonly forward: Float64Array = new Float64Array(this.diagram.range.end);
  readonly backward: Float64Array = new Float64Array(this.diagram.range.end);
  /** By group. */
  readonly risks: Float64Array = new Float64Array(this.diagram.frontier.squares.length);
  /** The forward counts of `jointChance`, which must leave the real ones alone. */
  private readonly restricted = new Float64Array(this.diagram.range.end);

  constructor(readonly diagram: Diagram) {}

  /** The forward pass, which also clears the backward weights. Says whether the counts stayed in a double's range. */
  readonly countForward = ({ firstGroup, endGroup, root, firstEnd, endCount }: Component): boolean => {
    const { forward, backward } = this;
    const { layerStart } = this.diagram;
    const { source, target, choices } = this.diagram.edges;
    const endNode = firstEnd + endCount;
    // On stretches as short as these, a loop beats a call to `fill`.
    for (let node = root; node < endNode; node++) forward[node] = backward[node] = 0;
    forward[root] = 1;
    for (let edge = layerStart[firstGroup], end = layerStart[endGroup]; edge < end; edge++)
      forward[target[edge]] += waysOf(choices[edge]) * forward[source[edge]];
    if (endGroup - firstGroup < FEWEST_GROUPS_TO_OVERFLOW) return true;
    return forward.subarray(root, endNode).every((count) => count <= MOST_WAYS);
  };

  /** The backward pass. From the weights that the caller has put on the ends, it fills in the rest, and the risks. */
  readonly countBackward = ({ firstGroup, endGroup }: Component): void => {
    const { forward, backward, risks } = this;
    const { layerStart } = this.diagram;
    const { source, target, choices } = this.diagram.edges;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const size = this.diagram.frontier.sizeOf(group);
      let mined = 0;
      let safe = 0;
      for (let edge = layerStart[group], end = layerStart[group + 1]; edge < end; edge++) {
        const node = source[edge];
        const laid = minesIn(choices[edge]);
        const onward = waysOf(choices[edge]) * backward[target[edge]];
        const layouts = forward[node] * onward;
        backward[node] += onward;
        mined += layouts * laid;
        safe += layouts * (size - laid);
      }
      risks[group] = riskOf(mined, safe);
    }
  };

  /**
   * The chance that in each group from `low` to `high`, `mined[group]` given squares are all mines and `safe[group]`
   * others all safe. It repeats the forward pass on just those layers, with only the ways that agree on each edge.
   */
  readonly jointChance = (
    component: Component,
    low: number,
    high: number,
    mined: Uint8Array,
    safe: Uint8Array,
  ): number => {
    const { forward, backward, restricted } = this;
    const { layerStart } = this.diagram;
    const { source, target, choices } = this.diagram.edges;
    for (let edge = layerStart[low]; edge < layerStart[high]; edge++) restricted[target[edge]] = 0;
    let layouts = 0;
    for (let group = low; group <= high; group++) {
      const free = this.diagram.frontier.sizeOf(group) - mined[group] - safe[group];
      const counts = group === low ? forward : restricted;
      for (let edge = layerStart[group]; edge < layerStart[group + 1]; edge++) {
        if (minesIn(choices[edge]) < mined[group]) continue;
        const count = waysOf(choiceOf(free, minesIn(choices[edge]) - mined[group])) * counts[source[edge]];
        if (group === high) layouts += count * backward[target[edge]];
        else restricted[target[edge]] += count;
      }
    }
    return layouts / backward[component.root];
  };
}
