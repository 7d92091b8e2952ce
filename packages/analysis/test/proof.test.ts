import { COVERED, Game, generateLayout, PRESETS } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allLayouts, positionOf, smallPositions } from "../../inference/test/brute-force.js";
import { analyze, hintFor } from "../src/index.js";

function* subsets(items: number[], size: number, from = 0) {
  if (size === 0) yield [];
  else
    for (let at = from; at < items.length; at++)
      for (const rest of subsets(items, size - 1, at + 1)) yield [items[at], ...rest];
}

describe("a hint's proof", () => {
  it("has the fewest clues that prove any safe square, as brute force shows", () => {
    const sizes = new Set();
    const property = fc.property(smallPositions(8), (position) => {
      const { move, clues } = hintFor(position, [0, 0]);
      if (move?.risk !== 0 || clues.length === 0 || clues.length > 3) return;
      const indexOf = ([row, col]) => row * position.width + col;
      const squares = [...position.squares.keys()];
      const safeBy = (some: number[]) => {
        const layouts = allLayouts(position, some, null);
        return squares.filter(
          (at) => position.squares[at] === COVERED && layouts.every((mines) => !mines.has(at)),
        );
      };
      expect(safeBy(clues.map(indexOf))).toContain(indexOf([move.row, move.col]));
      const open = squares.filter((at) => position.squares[at] !== COVERED);
      for (const fewer of subsets(open, clues.length - 1)) expect(safeBy(fewer)).toEqual([]);
      sizes.add(clues.length);
    });
    fc.assert(property, { seed: 8, numRuns: 150 });
    expect([...sizes].sort()).toEqual([2, 3]);
  });

  it("cites two clues where the nearest safe square needs seven", () => {
    const game = new Game(generateLayout(PRESETS.expert, { seed: 4, firstClick: "opening", start: [8, 15] }));
    for (const [row, col] of [
      [8, 15],
      [0, 0],
      [0, 29],
    ])
      game.open(row, col);
    expect(hintFor(game.position(), [0, 0]).clues).toHaveLength(2);
  });

  it.each([
    ["1-1", ["HHHHH", "11HHH"], [0, 2], /^by the 1-1 pattern, .*the 1 at 1,0 .* the 1 at 1,1/],
    ["1-2", ["HHHH", "1221"], [0, 2], /^by the 1-2 pattern, .* 0,2 is a mine$/],
    ["1-2-1", ["HHHHHHH", "H11211H", "H10001H", "H11111H", "HHHHHHH"], [0, 3], /1-2-1 pattern/],
  ])("names the %s pattern", (pattern, rows, square, words) => {
    const { explanation } = analyze(positionOf(rows, rows.length > 2 ? 5 : 2), { explain: square });
    expect([explanation.pattern, explanation.reason]).toEqual([pattern, expect.stringMatching(words)]);
  });
});
