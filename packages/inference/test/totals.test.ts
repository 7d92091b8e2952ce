import { COVERED, viewOfPosition } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countLayouts, Reasoner, settlePosition, totalsOf } from "../src/index.js";
import { allLayouts, positionOf, smallPositions } from "./brute-force.js";

/** Layouts of 5x3 or less, of which a few safe squares are open: so little follows from one clue or two. */
const sparsePositions = fc
  .tuple(
    fc.integer({ min: 3, max: 5 }),
    fc.array(fc.constantFrom(..."**..ooo"), { minLength: 15, maxLength: 15 }),
  )
  .map(([width, signs]) => {
    const at = (row, col) =>
      row >= 0 && col >= 0 && col < width ? signs.slice(0, 3 * width)[row * width + col] : "";
    const near = (row, col) =>
      [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => at(row + down, col + right)));
    const rows = [0, 1, 2].map((row) =>
      Array.from({ length: width }, (_, col) =>
        at(row, col) === "o" ? near(row, col).filter((sign) => sign === "*").length : "H",
      ).join(""),
    );
    return positionOf(rows, 0);
  });

describe("the totals that clues leave open", () => {
  it("hold every total that fits, and just those where they claim to, however small the budget", () => {
    const seen = { exact: 0, bounded: 0, tight: 0 };
    const positions = fc
      .oneof(smallPositions(10), sparsePositions)
      .filter(({ squares }) => squares.filter((number) => number === COVERED).length <= 11);
    const property = fc.property(
      positions,
      fc.constantFrom(2, 2, 8, 1000),
      fc.nat(),
      fc.nat(40),
      (honest, budget, pick, slip) => {
        const position = {
          ...honest,
          mines: pick % (honest.squares.length + 1),
          squares: honest.squares.slice(),
        };
        if (position.squares[slip] > 0) position.squares[slip]--;
        const fitting = [...new Set(allLayouts(position, undefined, null).map(({ size }) => size))].sort(
          (a, b) => a - b,
        );
        const reasoner = new Reasoner(position, budget);
        reasoner.update(viewOfPosition(position));
        reasoner.deduce();
        reasoner.count();
        if (reasoner.counter.cluesConflict) return void expect(fitting).toEqual([]);
        if (reasoner.counter.verdict === "exact") return;
        const { ranges, areExact } = totalsOf(reasoner.counter);
        const open = ranges.flatMap(([low, high]) =>
          Array.from({ length: high - low + 1 }, (_, more) => low + more),
        );
        expect(open).toEqual(areExact ? fitting : expect.arrayContaining(fitting));
        seen[areExact ? "exact" : "bounded"]++;
        if (!areExact && open[0] === fitting[0] && open.at(-1) === fitting.at(-1)) seen.tight++;
      },
    );
    fc.assert(property, { seed: 11, numRuns: 1200 });
    expect(Math.min(seen.exact, seen.bounded)).toBeGreaterThan(150);
    expect(seen.tight / seen.bounded).toBeGreaterThan(0.95);
  });

  it("leave out the gaps that components make", () => {
    const position = positionOf(["H33H", "HHHH", "2H32"], 0);
    const fitting = new Set(allLayouts(position, undefined, null).map(({ size }) => size));
    const { ranges } = totalsOf(settlePosition(position).counter);
    expect(ranges).toEqual([...fitting].sort().map((total) => [total, total]));
    expect(ranges.length).toBe(2);
  });
});

describe("the count of layouts", () => {
  it("is right to the last digit over hundreds of components", () => {
    // Each "H1H1HH" holds one mine or two, in one way each, and one square of the interior.
    const choose = (n: bigint, k: bigint) => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k);
    const { counter } = settlePosition(positionOf(["H1H1HH".repeat(300)], 550));
    expect(countLayouts(counter)).toBe(choose(600n, 250n));
  });
});
