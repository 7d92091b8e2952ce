import { COVERED } from "@sweeplab/core";
import { BUILT_IN } from "@sweeplab/solver";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  allLayouts,
  perfectWins,
  positionOf,
  readCases,
  smallPositions,
} from "../../inference/test/brute-force.js";
import { analyze, examine, hintFor } from "../src/index.js";

describe("analyze", () => {
  it("counts the layouts of the known positions to the last digit", () => {
    for (const { name, rows, mines, layouts } of readCases("positions")) {
      expect(analyze(positionOf(rows, mines), { solver: BUILT_IN.exact }).layouts, name).toBe(layouts);
    }
  });

  it("counts layouts far past a double", () => {
    const rows = Array.from({ length: 100 }, (_, row) => (row === 0 ? "1" : "H").padEnd(100, "H"));
    let expected = 3n;
    for (let i = 1n; i <= 1999n; i++) expected = (expected * (9997n - i)) / i;
    expect(analyze(positionOf(rows, 2000))).toMatchObject({
      exact: true,
      layouts: String(expected),
      winChance: null,
    });
  });

  it("finds a best move and the chance of winning in the known endgames", () => {
    for (const { rows, mines, layouts, layoutsWon, bestMoves } of readCases("endgames")) {
      const { best, winChance, runnersUp, scoredBy } = analyze(positionOf(rows, mines));
      expect(bestMoves).toContainEqual([best.row, best.col]);
      expect([winChance, best.score, scoredBy]).toEqual([layoutsWon / layouts, layoutsWon / layouts, "wins"]);
      expect(runnersUp.length > 0 && runnersUp.every(({ score }) => score <= winChance)).toBe(true);
    }
  });

  it("claims no perfect play for the move of a narrowed search", () => {
    const position = positionOf(["1H11H", "HH3HH", "HHHHH", "HHHHH", "HHHHH"], 6);
    const { best, winChance, scoredBy } = analyze(position, { solver: BUILT_IN.deep, effort: 0.01 });
    expect([best.row, best.col, winChance, scoredBy]).toEqual([1, 0, null, "outlook"]);
    expect(best.reason).toMatch(/narrowed search: it wins at least \d+ of the 990 layouts/);
  });

  it("gives the chance of perfect play where safe squares are still to be opened too", () => {
    const property = fc.property(smallPositions(9), (position) => {
      const layouts = allLayouts(position);
      expect(analyze(position).winChance).toBeCloseTo(perfectWins(position, layouts) / layouts.length, 12);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("explains a certain square by clues that are all needed, or else by the total", () => {
    const seen = { clues: 0, total: 0 };
    const property = fc.property(smallPositions(9), fc.nat(), (position, pick) => {
      const { safe, certainMines } = analyze(position);
      const certain = [...safe, ...certainMines];
      if (certain.length === 0) return;
      const indexOf = ([row, col]) => row * position.width + col;
      const square = certain[pick % certain.length];
      const { verdict, clues, reason } = analyze(position, { explain: square }).explanation;
      const proves = (some?: number[]) =>
        allLayouts(position, some, null).every(
          (mines) => mines.has(indexOf(square)) === (verdict === "mine"),
        );
      expect(verdict).toBe(safe.includes(square) ? "safe" : "mine");
      seen[clues.length > 0 ? "clues" : "total"]++;
      if (clues.length === 0)
        expect([proves(), reason]).toEqual([false, expect.stringContaining("mine total")]);
      else expect(proves(clues.map(indexOf))).toBe(true);
      for (const spared of clues)
        expect(proves(clues.filter((clue) => clue !== spared).map(indexOf))).toBe(false);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
    expect(Math.min(seen.clues, seen.total)).toBeGreaterThan(10);
  });

  it.each([
    [["0H", "1H"], 1, /the 0 at 0,0 and the 1 at 1,0 conflict/],
    [["4H", "HH"], 3, /the 4 at 0,0 has too few covered neighbours/],
    [["H1H1HHHH"], 6, /total of 1 to 5/],
    [["1H", "HH"], 0, /total of 1\./],
  ])("names why %j with %d mines is impossible", (rows, mines, cause) => {
    expect(() => analyze(positionOf(rows, mines))).toThrow(cause);
  });

  it.each([5, 63, 132, 300, 400])(
    "refuses %d mines by its bounds, where the clues are too entangled to count",
    (mines) => {
      const rows = Array.from({ length: 16 }, (_, row) => (row % 2 ? "H2" : "HH").repeat(15));
      expect(() => hintFor(positionOf(rows, mines))).toThrow(/rule out every total outside 64 to 131, and/);
    },
  );

  it("gives findings that stay true after another position of that size is examined", () => {
    const findings = examine(positionOf(["H1H1"], 1));
    examine(positionOf(["1H1H"], 1));
    expect([findings.riskAt(0, 0), findings.riskAt(0, 1), [...findings.proved(1)]]).toEqual([
      0,
      Number.NaN,
      [[0, [2]]],
    ]);
  });

  it("ignores flags, and points out one on a safe square", () => {
    const analysis = analyze({ ...positionOf(["H1H1"], 1), flags: [[0, 0]] });
    expect(analysis).toMatchObject({ certainMines: [[0, 2]], safe: [[0, 0]], wrongFlags: [[0, 0]] });
  });

  it("has no move for a game that is won, and one for a board that is all covered", () => {
    expect(analyze(positionOf(["1H"], 1))).toMatchObject({ best: null, winChance: 1 });
    const untouched = { width: 30, height: 16, mines: 99, squares: new Int8Array(480).fill(COVERED) };
    expect(analyze(untouched).best).toMatchObject({ row: 0, col: 0, risk: 99 / 480 });
  });
});

describe("a hint", () => {
  it("is the nearest of the squares that are equally easy", () => {
    const position = positionOf(["H0HHHH0H"], 1);
    expect([
      hintFor(position, [0, 0]).move.col,
      hintFor(position, [0, 7]).move.col,
      hintFor(position).move,
    ]).toEqual([0, 7, null]);
  });
});
