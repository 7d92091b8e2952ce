// A decision diagram holds every way to lay mines on a component, as the paths through a layered graph.
//
// Each *layer* of edges assigns one group its number of mines, with an edge for each number. A clue is *active* while
// some of its groups are assigned and some are not. A *node* records how many mines each active clue still needs, and
// how many mines have been laid. Here the groups are assigned in the order A, B, C:
//
//     A A B C C x                   A: 0                     B: 1                      C: 0
//     A 1 B 1 C x          root --+-----> left clue needs 1 -----> right clue needs 0 -----> end with 1 mine
//                                 |
//                                 +-----> left clue needs 0 -----> right clue needs 1 -----> end with 2 mines
//                                   A: 1                     B: 0                      C: 1
//
// What can follow a node depends only on what it records, and not on how that came about. So paths that leave the same
// record meet in one node. That is what makes counting quick. A long frontier has vastly many layouts, but few of its
// clues are active at once, so each layer has few nodes.
//
// This file holds a finished diagram. diagram-builder.ts makes it, and path-counts.ts counts its paths.
import type { Frontier } from "./frontier.js";

/** Groups that clues link together, and their part of the diagram. */
export interface Component {
  /** Its groups are those from `firstGroup` up to, but not including, `endGroup`. */
  readonly firstGroup: number;
  readonly endGroup: number;
  /** The node where its paths start. Its other nodes follow, layer by layer. */
  readonly root: number;
  /**
   * Paths end in the `endCount` nodes from `firstEnd` on: the first with `fewestMines`, and each after it with one more.
   * There are none if the clues conflict. An end between the first and the last may have no path.
   */
  readonly firstEnd: number;
  readonly endCount: number;
  readonly fewestMines: number;
}

/** An edge is an index into these arrays. */
export class Edges {
  readonly source: Int32Array;
  readonly target: Int32Array;
  /** How many mines an edge lays in its layer's group, with the size of that group: see choice.ts. */
  readonly choices: Uint8Array;

  constructor(length: number) {
    this.source = new Int32Array(length);
    this.target = new Int32Array(length);
    this.choices = new Uint8Array(length);
  }
}

/** The numbers from `first` up to, but not including, `end`. A diagram takes those of its nodes and its edges from one. */
export interface Range {
  readonly first: number;
  readonly end: number;
}

/**
 * The diagrams of all the components of a frontier, one after another. Each edge lies on a path from a root, but a few lead
 * to no end.
 */
export class Diagram {
  /** A group's layer has the edges from its start up to, but not including, that of the next group. */
  readonly layerStart: Int32Array = new Int32Array(this.frontier.squares.length + 1);
  /** The numbers that the next node and the next edge will get. */
  nextNode: number = this.range.first;
  nextEdge: number = this.range.first;
  /** How many edges were made for components that then proved too large. */
  edgesWasted = 0;

  constructor(
    readonly frontier: Frontier,
    readonly edges: Edges,
    readonly range: Range,
  ) {}

  /** How many edges the last count made, which measures its work. */
  get edgesMade(): number {
    return this.nextEdge - this.range.first + this.edgesWasted;
  }

  clear(): void {
    this.nextNode = this.range.first;
    this.nextEdge = this.range.first;
    this.edgesWasted = 0;
  }
}
