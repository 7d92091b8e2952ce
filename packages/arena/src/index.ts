// The part of the arena that needs no Node. The players, which start processes, are in players/index.ts.
export * from "./match.js";
export type * from "./solver.js";
export { solverViewOf } from "./solver-view.js";
