import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clueCol, clueNumber, clueRow, FieldView, generateLayout, Minefield, neighbours } from "./index.js";

// Widths on both sides of a word's four squares, from empty to full.
const boards = fc
  .tuple(
    fc.integer({ min: 1, max: 13 }),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(0, 0.1, 0.2, 0.6, 1),
  )
  .map(([width, height, density]) => ({ width, height, mines: Math.floor(density * width * height) }));

describe("a minefield", () => {
  it("numbers its squares and floods breadth first, as the definitions do, whatever game came before", () => {
    const property = fc.property(boards, fc.nat(1000), fc.nat(), (board, seed, pick) => {
      const { width, height } = board;
      const layout = generateLayout(board, { firstClick: "any", seed });
      const isMine = ([row, col]) => layout.mined[row * width + col] === 1;
      const near = ([row, col]) => neighbours(board, row, col).filter(isMine).length;
      const squares = Array.from({ length: width * height }, (_, at) => [Math.floor(at / width), at % width]);
      const field = new Minefield(generateLayout(board, { firstClick: "any", seed, game: 1 }));
      field.open(0, 0);
      field.reset(layout);
      expect([...field.map.squares]).toEqual(
        squares.map((square) => (isMine(square) ? -9 : 0 - near(square))),
      );

      const start = squares[pick % squares.length];
      const order = isMine(start) ? [] : [start];
      for (const square of order) {
        if (near(square) > 0) continue;
        const around = neighbours(board, ...square).map(String);
        order.push(...squares.filter((other) => around.includes(String(other)) && !order.includes(other)));
      }
      field.open(...start);
      const view = new FieldView(field);
      const clues = Array.from({ length: view.openedCount }, (_, nth) => FieldView.openedClue(view, nth));
      expect(clues.map((clue) => [clueRow(clue), clueCol(clue), clueNumber(clue)])).toEqual(
        order.map((square) => [...square, near(square)]),
      );
      expect(FieldView.openedClue(view, view.openedCount)).toBe(-1);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });
});
