import { describe, expect, it } from "vitest";
import { Resampler, settlePosition } from "../src/index.js";
import { allLayouts, positionOf } from "./brute-force.js";

const ROUNDS = 40_000;

describe("a resampled layout", () => {
  // Two components, of which the left one may hold one mine or two, and an interior.
  const position = positionOf(["H1HHHHH1", "HH1HHHHH"], 4);
  const fitting = allLayouts(position);

  it.each([
    ["beside clues", 1, 1],
    ["of the interior", 0, 4],
    ["that is open, and so as it was drawn,", 0, 1],
  ])("for a square %s draws evenly among the layouts that leave it safe", (_, row, col) => {
    const { counter, knowledge } = settlePosition(position);
    const resampler = new Resampler(7);
    const counts = new Map();
    for (let round = 0; round < ROUNDS; round++) {
      const { mined } = resampler.withSafe(
        resampler.draw(counter, round),
        counter,
        knowledge.squareAt(row, col),
      );
      const key = [...mined.keys()].filter((at) => mined[at]).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const safe = fitting.filter((mines) => !mines.has(row * position.width + col));
    expect([...counts.keys()].sort()).toEqual(safe.map((mines) => [...mines].join()).sort());
    const expected = ROUNDS / safe.length;
    const chiSquare = [...counts.values()].reduce(
      (sum, count) => sum + (count - expected) ** 2 / expected,
      0,
    );
    expect(safe.length).toBeGreaterThan(20);
    expect(chiSquare).toBeLessThan(safe.length + 4 * Math.sqrt(2 * safe.length));
  });
});

it("draws each square as often as its risk, on a board whose weights pass the range of a double", () => {
  // Each pair of 1s holds one mine or two. The total is so low that the count must weight every mine by the same odds.
  const rows = Array.from({ length: 100 }, (_, row) =>
    row % 4 === 1 ? "H1H1HH".repeat(17) : "H".repeat(102),
  );
  const position = positionOf(rows, 500);
  const reasoner = settlePosition(position);
  const risks = reasoner.probabilities();
  const resampler = new Resampler(7);
  const games = 100;
  const between = [...risks.keys()].filter(
    (at) => position.squares[at - 1] === 1 && position.squares[at + 1] === 1,
  );
  let mines = 0;
  for (let game = 0; game < games; game++) {
    const { mined } = resampler.draw(reasoner.counter, game);
    expect(mined.reduce((sum, mine) => sum + mine, 0)).toBe(500);
    mines += between.filter((at) => mined[at]).length;
  }
  expect(reasoner.counter.total.odds).not.toBe(1);
  expect(mines / games / between.length).toBeCloseTo(risks[between[0]], 2);
});
