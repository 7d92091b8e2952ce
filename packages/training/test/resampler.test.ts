import { settlePosition } from "@sweeplab/inference";
import { describe, expect, it } from "vitest";
import { allLayouts, positionOf } from "../../inference/test/brute-force.js";
import { Resampler } from "../src/resampler.js";

const ROUNDS = 40_000;

describe("a resampled layout", () => {
  // Two components, of which the left one may hold one mine or two, and an interior.
  const position = positionOf(["H1HHHHH1", "HH1HHHHH"], 4);
  const fitting = allLayouts(position);

  it.each([
    ["beside clues", 1, 1],
    ["of the interior", 0, 4],
  ])("for a square %s draws evenly among the layouts that leave it safe", (_, row, col) => {
    const { counter, knowledge } = settlePosition(position);
    const resampler = new Resampler(7);
    const counts = new Map();
    const first = { ...position, mined: Uint8Array.from(position.squares, (_, at) => +fitting[0].has(at)) };
    for (let round = 0; round < ROUNDS; round++) {
      const { mined } = resampler.withSafe(
        resampler.beginGame(first, counter),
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
