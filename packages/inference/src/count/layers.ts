/** A node has under two edges on average. */
export const EDGES_PER_NODE = 3;

/** The edges and nodes of a `Graph`, which a sweeper fills in. */
export class Layers {
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The mines that an edge lays in its group. */
  readonly mines: Uint8Array;
  /** The range of each group's edges. Later groups come first. */
  readonly layerStart: Int32Array;
  readonly layerEnd: Int32Array;
  /** The fewest and the most mines on a path to each node. */
  readonly fewest: Int32Array;
  readonly most: Int32Array;
  /** For a node of a last layer, the mines around the supposed clue. */
  readonly supposedMines: Uint8Array;

  constructor(squares: number, capacity: number) {
    this.from = new Int32Array(capacity * EDGES_PER_NODE);
    this.to = new Int32Array(capacity * EDGES_PER_NODE);
    this.mines = new Uint8Array(capacity * EDGES_PER_NODE);
    this.layerStart = new Int32Array(squares);
    this.layerEnd = new Int32Array(squares);
    this.fewest = new Int32Array(capacity);
    this.most = new Int32Array(capacity);
    this.supposedMines = new Uint8Array(capacity);
  }
}
