import { FieldView, Minefield, Random, viewOfPosition } from "@sweeplab/core";
import { SOLVER_NAMES } from "@sweeplab/solver";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settlePosition } from "../../inference/src/index.js";
import { positionOf } from "../../inference/test/brute-force.js";
import { COVERED, createSolver, generateLayout, InputError, PRESETS, solve } from "../src/engine.js";

/** The same size with other totals, and another size. */
const BOARDS = [
  { width: 8, height: 6, mines: 9 },
  { width: 8, height: 6, mines: 12 },
  { width: 4, height: 4, mines: 4 },
];

/** The engine's own view, another program's live one, and a snapshot whose squares come in another order. */
const VIEWS = [({ view }) => view, ({ foreign }) => foreign, ({ field }) => viewOfPosition(field.position())];

function table(board, seed) {
  const field = new Minefield(generateLayout(board));
  const view = new FieldView(field);
  const foreign = {
    ...board,
    get openedCount() {
      return view.openedCount;
    },
    at: (row, col) => view.at(row, col),
    openedRow: (nth) => view.openedRow(nth),
    openedCol: (nth) => view.openedCol(nth),
    random: () => view.random(),
  };
  let game = 0;
  const deal = () => {
    const layout = generateLayout(board, { seed, game: game++ });
    field.reset(layout);
    if (game % 5 > 0) field.open(0, 0);
    return layout;
  };
  return { field, view, foreign, deal, layout: deal() };
}

describe.each(SOLVER_NAMES)("%s", (name) => {
  it("is right with any of its moves played, foreign moves between them, and games switched without notice", () => {
    const solver = createSolver(name);
    const counts = SOLVER_NAMES.indexOf(name) >= SOLVER_NAMES.indexOf("exact");
    const turns = fc.array(
      fc.record({ at: fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 2), redeal: fc.nat(14), foreign: fc.nat(3) }),
      { minLength: 30, maxLength: 40 },
    );
    const property = fc.property(fc.nat(), fc.constantFrom(...VIEWS), turns, (seed, viewOf, script) => {
      const random = new Random(seed);
      const tables = BOARDS.map((board) => table(board, seed));
      for (const { at, redeal, foreign } of script) {
        const now = tables[at];
        const { field } = now;
        if (redeal === 0 || field.status !== "playing") now.layout = now.deal();
        if (field.status !== "playing") continue;
        const risks = settlePosition(field.position()).probabilities();
        const moves = solver.nextMoves(viewOf(now));
        expect(moves.length).toBeGreaterThan(0);
        for (const { row, col, risk } of moves) {
          expect(now.view.at(row, col)).toBe(COVERED);
          if (counts || risk === 0) expect(risks[row * field.width + col]).toBeCloseTo(risk, 12);
          if (counts) expect(risk === 0).toBe(risks.includes(0));
        }
        for (const { row, col } of moves) if (random.below(2) === 0) field.open(row, col);
        const index = random.below(now.layout.mined.length);
        if (foreign === 0 && !now.layout.mined[index])
          field.open(Math.floor(index / field.width), index % field.width);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it("plays the same games without newGame, and finishes those in which only its first move is played", () => {
    const [usual, untold, hurried] = [createSolver(name), createSolver(name), createSolver(name)];
    for (let game = 0; game < 30; game++) {
      const layout = generateLayout(PRESETS.intermediate, { game });
      const record = solve(layout, { solver: usual, game });
      expect(solve(layout, { solver: { nextMoves: untold.nextMoves }, game })).toEqual(record);
      const { outcome } = solve(layout, {
        solver: { nextMoves: (view) => hurried.nextMoves(view).slice(0, 1) },
        game,
      });
      expect(outcome).toMatch(record.moves.slice(1).every(({ risk }) => risk === 0) ? /won/ : /won|lost/);
    }
  });

  it("has no move in a game that is won, and needs no fair dice", () => {
    expect(createSolver(name).nextMoves(viewOfPosition(positionOf(["1H"], 1)))).toEqual([]);
    const [move] = createSolver(name).nextMoves({
      ...viewOfPosition(positionOf(["1H", "HH"], 1)),
      random: () => 0,
    });
    expect(move.row + move.col).toBeGreaterThan(0);
  });

  it("refuses a view that it can tell no layout fits", () => {
    const position = name === "random" ? positionOf(["1H", "1H"], 3) : positionOf(["0H", "1H"], 1);
    expect(() => createSolver(name).nextMoves(viewOfPosition(position))).toThrow(InputError);
  });
});
