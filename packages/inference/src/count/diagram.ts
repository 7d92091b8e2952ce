// A decision diagram holds every way to lay mines on a component, as the paths through a layered graph.
//
// Each *layer* of edges assigns one group its number of mines, with an edge for each number. The layers go from the
// highest-numbered group down to the lowest. A clue is *active* while some of its groups are assigned and some are not,
// and a *node* records how many mines each active clue still needs. Here the groups are assigned in the order C, B, A:
//
//     A A B C C x                   C: 0                      B: 1                     A: 0
//     A 1 B 1 C x          root --+-----> right clue needs 1 -----> left clue needs 0 -----+--> end
//                                 |                                                        |
//                                 +-----> right clue needs 0 -----> left clue needs 1 -----+
//                                   C: 1                      B: 0                     A: 1
//
// What can follow a node depends only on those needs, and not on how they came about. So paths that leave the same
// needs meet in one node, as the two above do at the end, where no clue is active. That is what makes counting quick.
// A long frontier has vastly many layouts, but few of its clues are active at once, so each layer has few nodes.
//
// This file holds a finished diagram. diagram-builder.ts makes it, and path-counts.ts counts its paths.
import { ClueSlots } from "./clue-slots.js";
import { Edges } from "./edges.js";
import type { Frontier } from "./frontier.js";

/** How many edges are reserved for each node. A node has under two on average. */
export const EDGES_PER_NODE = 3;

/** Groups that clues link together, and their part of the diagram. */
export interface Component {
  /** Its groups are those from `firstGroup` up to, but not including, `endGroup`. */
  readonly firstGroup: number;
  readonly endGroup: number;
  /** The node where every path starts. Its other nodes follow, layer by layer. */
  readonly root: number;
  /**
   * Paths end in the `endCount` nodes from `firstEnd` on. An ordinary count has one such node, or none if the clues
   * conflict. A what-if has one for each number that its square could show.
   */
  readonly firstEnd: number;
  readonly endCount: number;
  /** An upper bound on its pairs of a node and a number of mines, which path-counts.ts must have room for. */
  readonly entryBound: number;
}

/** The diagrams of all the components of a frontier, one after another. Every node lies on a path to an end. */
export class Diagram {
  /** The most nodes that may be made for one position, those that are then pruned included. */
  readonly budget: number;
  /** A layer is found by the number of the group that it assigns. */
  readonly edges: Edges;
  /** For each node, the fewest and the most mines that a path lays on the way to it. */
  readonly fewestMines: Int32Array;
  readonly mostMines: Int32Array;
  /** For an end of a what-if, how many mines its paths lay around the supposed square. */
  readonly supposedMines: Uint8Array;
  /** Where the builder plans the component at hand. */
  readonly slots: ClueSlots;
  /** How much of the budget is spent, and how many nodes were made for components that then proved too large. */
  nodesUsed = 0;
  edgesUsed = 0;
  nodesWasted = 0;

  constructor(
    readonly frontier: Frontier,
    budget: number,
  ) {
    const mostGroups = frontier.squares.length;
    this.budget = budget;
    this.edges = new Edges(budget * EDGES_PER_NODE, mostGroups);
    this.fewestMines = new Int32Array(budget);
    this.mostMines = new Int32Array(budget);
    this.supposedMines = new Uint8Array(budget);
    this.slots = new ClueSlots(frontier, Math.min(mostGroups, budget));
  }

  clear(): void {
    this.nodesUsed = 0;
    this.edgesUsed = 0;
    this.nodesWasted = 0;
  }
}
