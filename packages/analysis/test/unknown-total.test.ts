import { PRESETS, squareOf } from "@sweeplab/core";
import { settlePosition } from "@sweeplab/inference";
import { BUILT_IN } from "@sweeplab/solver";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  allLayouts,
  positionOf,
  scatteredPosition,
  smallPositions,
} from "../../inference/test/brute-force.js";
import { analyze, explainAt, hintFor } from "../src/index.js";

const withoutTotal = (position) => ({ ...position, mines: undefined });
const rowsOf = (...rows) => positionOf(rows, undefined);
const covered = ({ width, height }) => rowsOf(...Array(height).fill("H".repeat(width)));

describe("a position with no mine total", () => {
  it("has the odds of every layout of every total, each weighed by the density", () => {
    const percents = fc.constantFrom(0.01, 5, 20, 50, 99.99);
    const property = fc.property(smallPositions(9), percents, (known, density) => {
      const position = withoutTotal(known);
      const layouts = allLayouts(position, undefined, null);
      const weightOf = (some) => some.reduce((sum, { size }) => sum + (density / (100 - density)) ** size, 0);
      const indexes = [...position.squares.keys()].filter((at) => position.squares[at] < 0);
      const withMine = (at) => layouts.filter((mines) => mines.has(at));
      const inAll = (count) =>
        indexes.filter((at) => withMine(at).length === count).map((at) => squareOf(position, at));
      const analysis = analyze(position, { density });
      expect(analysis).toMatchObject({
        mines: null,
        layouts: null,
        winChance: null,
        estimatedWinChance: null,
        density: density / 100,
        safe: inAll(0),
        certainMines: inAll(layouts.length),
      });
      const risks = analysis.probabilities.flat();
      for (const at of indexes) expect(risks[at]).toBeCloseTo(weightOf(withMine(at)) / weightOf(layouts), 10);
      const lowest = Math.min(1, ...indexes.map((at) => risks[at]));
      for (const move of [analysis.best, hintFor(position, [0, 0], density).move])
        expect(move?.risk ?? 1).toBeCloseTo(lowest, 10);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("has proofs that rest on their clues alone, and is refused just where no total fits", () => {
    const property = fc.property(smallPositions(9), fc.nat(), fc.nat(3), (known, nth, number) => {
      const position = withoutTotal(known);
      const indexOf = ([row, col]) => row * position.width + col;
      position.squares[nth % position.squares.length] = number;
      if (allLayouts(position, undefined, null).length === 0)
        return void expect(() => analyze(position)).toThrow(
          expect.objectContaining({ code: "clues-conflict" }),
        );
      const { safe, certainMines } = analyze(position);
      for (const square of [...safe, ...certainMines]) {
        const { verdict, clues, reason } = explainAt(position, square);
        const values = allLayouts(position, clues.map(indexOf), null).map((mines) =>
          mines.has(indexOf(square)),
        );
        expect([...new Set(values)]).toEqual([verdict === "mine"]);
        expect(reason).not.toMatch(/total/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  });

  it("takes the density of its size's preset, or else Expert's, and proves nothing of an untouched board", () => {
    const sizes = [PRESETS.beginner, PRESETS.intermediate, { width: 8, height: 8 }, { width: 1, height: 1 }];
    expect(sizes.map((size) => analyze(covered(size)))).toMatchObject(
      [10 / 81, 40 / 256, 99 / 480, 99 / 480].map((density) => ({
        density,
        safe: [],
        best: { risk: density },
      })),
    );
  });

  it("leaves nothing behind for the next position of its size", () => {
    const known = positionOf(["1HHH", "HHHH"], 1);
    const before = analyze(known);
    expect(analyze(withoutTotal(known)).safe).toEqual([]);
    expect([analyze(known), before.safe.length, before.density]).toEqual([before, 4, null]);
  });

  it("says what the preset's total would add, or that it does not fit", () => {
    const corner = (clue) => rowsOf(`${clue}HHHHHHHH`, ...Array(8).fill("HHHHHHHHH"));
    expect(analyze(corner(1)).ifPresetTotal).toEqual({
      preset: "beginner",
      mines: 10,
      fits: true,
      moreSafe: [],
      moreMines: [],
    });
    expect(analyze(rowsOf("1H1000000", "111000000", ...Array(7).fill("000000000"))).ifPresetTotal.fits).toBe(
      false,
    );
    expect(analyze(rowsOf("1H", "HH")).ifPresetTotal).toBeNull();
  });

  it("proves all that is certain where the clues are too entangled to count", () => {
    const { position, mined } = scatteredPosition(60, 0.3, 0.4, 3);
    const byCount = settlePosition(position, false)
      .probabilities()
      .filter((risk) => risk % 1 === 0);
    const { exact, complete, probabilities } = hintFor(position);
    const proved = [...probabilities.keys()].filter((at) => probabilities[at] % 1 === 0);
    expect([exact, complete, proved.length > byCount.length]).toEqual([false, true, true]);
    expect(proved.filter((at) => probabilities[at] !== mined[at])).toEqual([]);
  });

  it.each([
    [rowsOf("1H", "HH"), { solver: BUILT_IN.deep }, "missing-total"],
    [rowsOf("1H", "HH"), { solver: BUILT_IN.random }, "missing-total"],
    [rowsOf("1H", "HH"), { effort: 2 }, "missing-total"],
    [positionOf(["1H", "HH"], 1), { density: 20 }, "density-beside-total"],
  ])("refuses option %#, which could not be followed", (position, options, code) => {
    expect(() => analyze(position, options)).toThrow(expect.objectContaining({ code }));
  });
});
