import { Auditor, divergenceOf, gradeMoves, LUCK_TERMS } from "@sweeplab/analysis";
import { COVERED, dealOf, generateLayout, layoutOf, protectedSquares, squareOf } from "@sweeplab/core";
import { BUILT_IN, StagedSolver } from "@sweeplab/solver";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trueGrader } from "../../analysis/test/true-grade.js";
import { allLayouts } from "../../inference/test/brute-force.js";
import { beginRecorded, Match } from "../src/index.js";

/** Clicks anywhere, two squares a turn, and calls them all safe. */
const liar = {
  nextMoves(view) {
    const covered = Array.from({ length: view.width * view.height }, (_, at) => squareOf(view, at)).filter(
      (square) => view.at(...square) === COVERED,
    );
    return [0, 1]
      .map(() => covered[Math.floor(view.random() * covered.length)])
      .map(([row, col]) => ({ row, col, risk: 0 }));
  },
};

function played(layout, solver, game = 0) {
  const { match, finish } = beginRecorded(layout, { start: [0, 0], startIsSafe: true, game });
  match.play(solver);
  return gradeMoves(layout, finish().moves);
}

function auditsOf(deal, solver, layouts, isTrusted = solver instanceof StagedSolver) {
  const match = new Match(layouts[0]);
  match.auditor = new Auditor(match.referee, deal, isTrusted ? solver : null);
  return layouts.map((layout) => {
    match.begin(layout, { start: deal.start, startIsSafe: deal.firstClick !== "any", game: 0 });
    match.play(solver);
    return match.auditor.audit;
  });
}

it("grades every click as brute force does, whatever its solver says", () => {
  const seen = new Set();
  const solvers = fc.constantFrom(
    liar,
    ...["random", "single", "lookahead"].map((name) => new StagedSolver(BUILT_IN[name])),
  );
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), solvers, (game, mines, solver) => {
    const layout = generateLayout({ width: 4, height: 3, mines }, { game });
    const { match } = beginRecorded(layout, { start: [0, 0], startIsSafe: true, game });
    for (const { row, col, grade, trueRisk, leastRisk } of played(layout, solver, game).slice(1)) {
      const position = match.field.position();
      const layouts = allLayouts(position);
      const risks = Array.from(position.squares, (number, at) =>
        number === COVERED ? layouts.filter((mined) => mined.has(at)).length / layouts.length : 2,
      );
      const [risk, least] = [risks[row * 4 + col], Math.min(...risks)];
      expect([grade, trueRisk, leastRisk]).toEqual([
        trueGrader(position)(row * 4 + col),
        expect.closeTo(risk, 12),
        expect.closeTo(least, 12),
      ]);
      seen.add(grade);
      match.field.open(row, col);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(seen.size).toBe(4);
});

it.each(["pairs", "exact", "lookahead"])(
  "finds the same in the games of %s with its count as without",
  (name) => {
    const deal = dealOf({ width: 16, height: 16, mines: 50 });
    const layouts = Array.from({ length: 60 }, (_, game) => generateLayout(deal.board, { game }));
    const [shared, apart] = [true, false].map((isTrusted) =>
      auditsOf(deal, new StagedSolver(BUILT_IN[name]), layouts, isTrusted),
    );
    expect(shared).toMatchObject(
      apart.map(({ clicks, last, excessRisk }) => ({
        clicks,
        last,
        excessRisk: expect.closeTo(excessRisk, 9),
      })),
    );
  },
);

describe.each([
  ["safe", [0, 0]],
  ["any", [1, 1]],
  ["opening", [0, 4]],
])("over all the layouts of the rule %s", (firstClick, start) => {
  const deal = dealOf({ width: 5, height: 3, mines: 4 }, { firstClick, start });
  const skipped = protectedSquares(deal.board, firstClick, start);
  const layouts = allLayouts({ ...deal.board, squares: new Int8Array(15).fill(COVERED) })
    .filter((mined) => !skipped.some((square) => mined.has(square)))
    .map((mined) =>
      layoutOf(
        deal.board,
        Uint8Array.from({ length: 15 }, (_, at) => Number(mined.has(at))),
      ),
    );

  it.each([
    ["a liar", liar],
    ["exact", new StagedSolver(BUILT_IN.exact)],
    ["single", new StagedSolver(BUILT_IN.single)],
  ])("each term of the luck of %s varies, and sums to zero", (_, solver) => {
    const lucks = auditsOf(deal, solver, layouts).map(({ luck }) => luck);
    for (let term = 0; term < LUCK_TERMS; term++) {
      expect(lucks.reduce((sum, luck) => sum + luck[term], 0)).toBeCloseTo(0, 9);
      expect(lucks.some((luck) => luck[term] !== 0)).toBe(true);
    }
  });
});

it("finds where two solvers part: a position of both games, with two covered squares", () => {
  let partings = 0;
  for (let game = 0; game < 60; game++) {
    const layout = generateLayout({ width: 8, height: 8, mines: 12 }, { game });
    const [single, exact, lookahead] = ["single", "exact", "lookahead"].map((name) =>
      played(layout, new StagedSolver(BUILT_IN[name]), game),
    );
    expect(divergenceOf(layout, exact, exact)).toBeNull();
    for (const other of [single, lookahead]) {
      const parting = divergenceOf(layout, exact, other);
      const guesses = (moves) =>
        moves.filter(({ trueRisk }) => trueRisk > 0).map(({ row, col }) => [row, col]);
      expect(parting === null).toBe(String(guesses(exact)) === String(guesses(other)));
      if (parting === null) continue;
      const { rows, a, b } = parting;
      partings++;
      expect([rows[a.row][a.col], rows[b.row][b.col], a.row === b.row && a.col === b.col]).toEqual([
        "H",
        "H",
        false,
      ]);
      expect(a.risk).toBeLessThanOrEqual(b.risk + 1e-12);
      expect(b.risk).toBeCloseTo(other.find(({ row, col }) => row === b.row && col === b.col).trueRisk, 12);
    }
  }
  expect(partings).toBeGreaterThan(30);
});
