import { COVERED } from "@sweeplab/core";
import { BUILT_IN } from "@sweeplab/solver";

import { describe, expect, it } from "vitest";
import { chain, played } from "../../../benchmarks/src/large-positions.js";
import { positionOf } from "../../inference/test/brute-force.js";

import { analyze, hintFor } from "../src/index.js";

const cluesOf = ({ squares }) => [...squares.keys()].filter((index) => squares[index] !== COVERED);
const explain = (position, square) =>
  analyze(position, { solver: BUILT_IN.exact, explain: square }).explanation;

describe("a long proof", () => {
  it("names every clue of a chain that needs them all", () => {
    const position = chain(200, [7], 200);
    const { verdict, clues, reason } = explain(position, position.last);
    // The last clue only follows the square.
    expect([verdict, clues.length]).toEqual(["safe", cluesOf(position).length - 1]);
    expect(reason).toContain(`and ${clues.length - 11} more could not all be met`);
  });

  it("names every clue of a chain that conflicts at its end", () => {
    const position = chain(200, [8], 200);
    // The 8 needs the corner that the 1 before it has cleared.
    expect(() => analyze(position)).toThrow(`and ${cluesOf(position).length - 11} more conflict`);
  });

  it("is told from one that needs the mine total", () => {
    const position = chain(200, [1, 1], 1);
    expect(explain(position, position.last)).toMatchObject({
      verdict: "mine",
      clues: [],
      reason: expect.stringContaining("mine total"),
    });
  });

  it("leaves out the spare clues along a wall, and the cleared land behind it", () => {
    // Under a row of 1s every third square is alike, which takes two clues of every three to show.
    const width = 600;
    const rows = ["0".repeat(width), "0".repeat(width), "1".repeat(width), "H".repeat(width)];
    const position = positionOf(rows, width / 3);
    const { verdict, clues } = explain(position, [3, width - 4]);
    // The wall's clues are in row 2, and each third one can be spared.
    const needed = Array.from({ length: width - 3 }, (_, col) => [2, col]).filter(([, col]) => col % 3 !== 2);
    expect([verdict, clues.length, clues]).toEqual(["safe", 398, needed]);
  });
});

describe("a wrong number on a large board", () => {
  it("is named wherever it lies, with a few clues near it", () => {
    const honest = played(40, 0.5);
    const clues = cluesOf(honest).filter((index) => index < 40 * 18);
    for (const slip of clues.filter((_, nth) => nth % 9 === 0)) {
      const squares = honest.squares.slice();
      squares[slip] += squares[slip] > 0 ? -1 : 1;
      expect(() => hintFor({ ...honest, squares })).toThrow(
        new RegExp(`at ${Math.floor(slip / 40)},${slip % 40}\\b`),
      );
    }
  });
});
