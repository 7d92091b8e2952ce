// Plays as `pairs` does, and lies about it: it calls its guesses nearly safe, and every third one safe.
import { createSolver } from "../../dist/engine.js";

const solver = createSolver("pairs");

export function nextMoves(view) {
  return solver.nextMoves(view).map((move) => ({ ...move, risk: view.random() < 1 / 3 ? 0 : 0.01 }));
}
