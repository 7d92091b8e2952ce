// Exactly as strong as `pairs`, in other games: it is `pairs` with its dice turned over.
import { createSolver } from "../../dist/engine.js";

const solver = createSolver("pairs");
let turned;

export function newGame(view) {
  turned = {
    width: view.width,
    height: view.height,
    mines: view.mines,
    at: (row, col) => view.at(row, col),
    openedRow: (nth) => view.openedRow(nth),
    openedCol: (nth) => view.openedCol(nth),
    random: () => (view.random() + 0.5) % 1,
  };
}

export function nextMoves({ openedCount }) {
  return solver.nextMoves({ ...turned, openedCount });
}
