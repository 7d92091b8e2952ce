// The forward-backward algorithm of path-counts.ts, on a what-if's diagram, which has a root for each branch.
//
// One backward pass serves every branch, and the weight that reaches a root tells how likely its branch is. A forward
// pass from that root alone then gives the branch's risks.
import { CHOICES, choiceOf, minesIn, waysOf } from "./choice.js";
import type { Component, Diagram, Edges } from "./diagram.js";

/** A what-if that needs more edges than this is given up. Nearly all need under two hundred. */
export const WHAT_IF_BUDGET: number = 2 ** 13;

/**
 * One forward pass serves this many roots at once, each in a *lane* of its own. Layers are short, so the cost lies
 * in the loops and not in the sums, and four roots cost little more than one. The pass is written out for four.
 */
export const LANES = 4;

/**
 * It relies on a what-if's nodes and edges being numbered from 0.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class BranchPaths {
  /** By node, the weight of all the paths from it to an end. The caller puts in those of the ends. */
  readonly backward: Float64Array = new Float64Array(WHAT_IF_BUDGET);
  /** By node and lane, the weight of the paths from the lane's root to it. */
  readonly forward: Float64Array = new Float64Array(LANES * (WHAT_IF_BUDGET + LANES));
  /** By choice, the weight of an edge, and the odds that these are for. */
  private readonly weights = new Float64Array(CHOICES);
  private odds = Number.NaN;

  constructor(private readonly edges: Edges) {}

  /** The backward pass, in which each mine multiplies a path's weight by `odds`. */
  readonly countBackward = (
    { layerStart }: Diagram,
    { endGroup, firstEnd }: Component,
    odds: number,
  ): void => {
    const { backward, weights } = this;
    const { source, target, choices } = this.edges;
    if (odds !== this.odds) this.weighChoices(odds);
    for (let node = 0; node < firstEnd; node++) backward[node] = 0;
    for (let edge = layerStart[endGroup] - 1; edge >= 0; edge--)
      backward[source[edge]] += weights[choices[edge]] * backward[target[edge]];
  };

  /**
   * The forward pass from some root and the three after it. For each group and lane it gives `mines` the weight of the paths,
   * each times its mines in that group, from `first` on. A lane past the last root is meaningless.
   */
  readonly countForward = (
    { layerStart }: Diagram,
    { endGroup, firstEnd, endCount }: Component,
    root: number,
    mines: Float64Array,
    first: number,
  ): void => {
    const { forward, backward, weights } = this;
    const { source, target, choices } = this.edges;
    forward.fill(0, 0, LANES * (firstEnd + endCount));
    for (let lane = 0; lane < LANES; lane++) forward[LANES * (root + lane) + lane] = 1;
    for (let group = 0, edge = 0, at = first; group < endGroup; group++, at += LANES) {
      let mines0 = 0;
      let mines1 = 0;
      let mines2 = 0;
      let mines3 = 0;
      for (const end = layerStart[group + 1]; edge < end; edge++) {
        const from = LANES * source[edge];
        const to = LANES * target[edge];
        const weight = weights[choices[edge]];
        const onward = backward[target[edge]] * minesIn(choices[edge]);
        const count0 = weight * forward[from];
        const count1 = weight * forward[from + 1];
        const count2 = weight * forward[from + 2];
        const count3 = weight * forward[from + 3];
        forward[to] += count0;
        forward[to + 1] += count1;
        forward[to + 2] += count2;
        forward[to + 3] += count3;
        mines0 += onward * count0;
        mines1 += onward * count1;
        mines2 += onward * count2;
        mines3 += onward * count3;
      }
      mines[at] = mines0;
      mines[at + 1] = mines1;
      mines[at + 2] = mines2;
      mines[at + 3] = mines3;
    }
  };

  private weighChoices(odds: number): void {
    this.odds = odds;
    for (let mines = 0, power = 1; mines <= 8; mines++, power *= odds) {
      for (let size = mines; size <= 8; size++)
        this.weights[choiceOf(size, mines)] = waysOf(choiceOf(size, mines)) * power;
    }
  }
}
