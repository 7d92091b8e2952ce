import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FieldView, Geometry, generateLayout, Minefield, mapFromLayout, neighbours } from "./index.js";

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
      expect([...mapFromLayout(layout).squares]).toEqual(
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
      const opened = Array.from({ length: view.openedCount }, (_, nth) => [
        view.openedRow(nth),
        view.openedCol(nth),
      ]);
      expect(opened.map(([row, col]) => [row, col, view.at(row, col)])).toEqual(
        order.map((square) => [...square, near(square)]),
      );
      expect(view.openedRow(view.openedCount)).toBe(-1);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  it("opens a list of squares just as it opens them one by one, and counts the clicks", () => {
    const property = fc.property(
      boards,
      fc.nat(1000),
      fc.array(fc.nat(), { maxLength: 12 }),
      (board, seed, picks) => {
        const layout = generateLayout(board, { firstClick: "any", seed });
        const geometry = new Geometry(board);
        const squares = picks.map((pick) => [pick % board.height, (pick >> 8) % board.width]);
        const [single, together] = [new Minefield(layout), new Minefield(layout)];
        const clicks = squares.filter((square) => single.open(...square) !== 0).length;
        const list = Int32Array.from(squares, (square) => geometry.squareAt(...square));
        expect(together.openAll(list, list.length)).toBe(clicks);
        const stateOf = ({ status, exploded, openedCount, history }) => [
          status,
          exploded,
          history.slice(0, openedCount),
        ];
        expect(stateOf(together)).toEqual(stateOf(single));
      },
    );
    fc.assert(property, { seed: 8, numRuns: 500 });
  });
});
