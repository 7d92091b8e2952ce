import type { Size, Square } from "../board.js";

/** Files, pictures, and the positions in them. */
export interface FileCodes {
  "missing-total": Size;
  /** The clues that conflict. There are none where they are too entangled to tell. */
  "clues-conflict": { clues: readonly Square[] };
  "impossible-total": { mines: number };
  "square-is-open": { square: Square };
  // Notes on how a file was read.
  "read-as": object;
  "dropped-labels": object;
  "skipped-text": { lines: number };
  "assumed-total": { mines: number };
  "total-replaced": { mines: number; stated: number };
}
