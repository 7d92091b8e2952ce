import { FieldView, generateLayout, Minefield } from "@sweeplab/core";
import { expect, it } from "vitest";
import { BUILT_IN, StagedSolver } from "../src/index.js";

it("a solver that caches early guesses makes the moves of one that has never played", () => {
  const veteran = new StagedSolver(BUILT_IN.lookahead);
  for (let game = 0; game < 120; game++) {
    const field = new Minefield(generateLayout({ width: 6, height: 6, mines: 9 + (game % 2) }, { game }));
    const [view, novice] = [new FieldView(field), new StagedSolver(BUILT_IN.lookahead)];
    field.open(0, 0);
    veteran.newGame();
    while (field.status === "playing") {
      const moves = veteran.nextMoves(view);
      expect(moves).toEqual(novice.nextMoves(view));
      for (const { row, col } of moves) field.open(row, col);
    }
  }
});
