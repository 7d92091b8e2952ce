/** The edges of a layered graph. An edge is an index into these arrays, and those of one layer lie together. */
export class Edges {
  readonly source: Int32Array;
  readonly target: Int32Array;
  /** How many mines an edge lays in the group that its layer decides. */
  readonly mines: Uint8Array;
  /** Each layer has the edges from its start up to, but not including, its end. */
  readonly layerStart: Int32Array;
  readonly layerEnd: Int32Array;

  constructor(mostEdges: number, mostLayers: number) {
    this.source = new Int32Array(mostEdges);
    this.target = new Int32Array(mostEdges);
    this.mines = new Uint8Array(mostEdges);
    this.layerStart = new Int32Array(mostLayers);
    this.layerEnd = new Int32Array(mostLayers);
  }
}
