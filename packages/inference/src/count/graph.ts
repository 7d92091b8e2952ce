import { NO_CLUE } from "../deduce/deducer.js";
import type { Knowledge } from "../deduce/knowledge.js";
import type { Frontier } from "./frontier.js";
import { EDGES_PER_NODE, Layers } from "./layers.js";
import { SweepPlan } from "./sweep-plan.js";
import { type Sweeper, sweeperFor } from "./sweeper.js";

/** Groups that clues link together, and their part of the graph. Each range excludes its end. */
export interface Component {
  readonly firstGroup: number;
  readonly endGroup: number;
  /** Where every path starts. */
  readonly firstNode: number;
  /** Paths end in the nodes from here on: one, none if the clues conflict, or one for each number of a what-if. */
  readonly lastLayer: number;
  readonly endNode: number;
  /** That of its draft, by which it is budgeted. */
  readonly spread: number;
}

/**
 * Every way to lay mines on a component, as paths through layers. Each layer decides how many mines one group
 * holds. A node is what the half-finished clues still need, and paths that leave the same needs merge. So the
 * graph's size follows the frontier's width, where the number of layouts grows with its length.
 * Every node lies on a path to the last layer.
 */
export class Graph extends Layers {
  /** The most nodes that it may draft. */
  readonly capacity: number;
  private readonly plan: SweepPlan;
  private readonly sweeper: Sweeper;
  private nodeCount = 0;
  private edgeCount = 0;
  /** Nodes made for components that then proved too large. */
  private wasted = 0;

  constructor(knowledge: Knowledge, frontier: Frontier, capacity: number) {
    const squares = knowledge.width * knowledge.height;
    super(squares, capacity);
    this.capacity = capacity;
    this.plan = new SweepPlan(knowledge, frontier, Math.min(squares, capacity));
    this.sweeper = sweeperFor(capacity);
  }

  clear(): void {
    this.nodeCount = 0;
    this.edgeCount = 0;
    this.wasted = 0;
  }

  /** Adds the graph of a range of groups. Null where it would pass the capacity. */
  build(firstGroup: number, endGroup: number, supposed: number = NO_CLUE): Component | null {
    const { capacity, plan, sweeper } = this;
    if (this.nodeCount >= capacity || this.wasted > 2 * capacity) return null;
    if (!plan.make(firstGroup, endGroup, supposed)) return null;
    const draft = sweeper.draft(plan, capacity - this.nodeCount, capacity * EDGES_PER_NODE - this.edgeCount);
    if (!draft.fits) {
      this.wasted += draft.nodes;
      return null;
    }
    this.nodeCount += draft.nodes;
    this.edgeCount += draft.edges;
    const endNode = this.nodeCount;
    const firstNode = sweeper.keep(draft, plan, this, firstGroup, endNode, this.edgeCount);
    return {
      firstGroup,
      endGroup,
      firstNode,
      lastLayer: endNode - draft.ends,
      endNode,
      spread: draft.spread,
    };
  }

  /** The mines around the supposed clue at one of the end nodes. */
  supposedMinesAt(node: number): number {
    return this.supposedMines[node];
  }
}
