// Whether some clues can all be met, whatever the mine total. The reasoner counts every layout of a whole position;
// these searches ask only whether one layout exists, and may be given any subset of the clues.
//
// Two searches answer that question. Backtracking is the quick one, and serves most needs. Bucket elimination takes
// linear time on a long, thin run of clues, where backtracking may never finish. The other files build on these two.
//
// Throughout this folder a square is named by its index: row * width + col.
export { findBrokenClue, type Supposition } from "./backtracking.js";
export { findConflict } from "./minimal-conflict.js";
export { type ProvingClues, smallestProofs } from "./smallest-proofs.js";
