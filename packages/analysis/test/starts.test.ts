import { dealOf, FIRST_CLICK_RULES, protectedSquares, squareOf } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { allLayouts, perfectWins, positionOf, readCases } from "../../inference/test/brute-force.js";
import { analyze, coveredPosition, examineStarts } from "../src/index.js";

describe("perfect play by start square", () => {
  it.each(readCases("optima"))("matches the known optima of $width x $height with $mines mines", (known) => {
    const { startWinChance, layouts } = examineStarts(dealOf(known));
    expect(layouts).toBe(BigInt(known.layouts));
    expect(startWinChance).toEqual(known.wins.map((row) => row.map((wins) => wins / known.layouts)));
  });

  it.each(FIRST_CLICK_RULES)(
    "matches brute force on small boards at every density, under the rule %s",
    (firstClick) => {
      for (const [width, height] of [
        [1, 1],
        [5, 1],
        [2, 2],
        [2, 4],
        [3, 3],
      ]) {
        for (let mines = 0; mines <= width * height; mines++) {
          const board = { width, height, mines };
          const position = coveredPosition(board);
          const every = allLayouts(position);
          const starts = [...position.squares.keys()].map((index) => {
            const start = squareOf(board, index);
            const spared = protectedSquares(board, firstClick, start);
            const layouts = every.filter((layout) => !spared.some((square) => layout.has(square)));
            return {
              start,
              layouts,
              chance: layouts.length === 0 ? null : perfectWins(position, layouts, index) / layouts.length,
            };
          });
          const last = starts.findLast(({ chance }) => chance !== null);
          if (last === undefined) continue;
          const { start, layouts, chance } = last;
          const found = examineStarts(dealOf(board, { firstClick, start }));
          expect(found.startWinChance.flat()).toEqual(starts.map((each) => each.chance));
          expect(found).toMatchObject({
            winChance: chance,
            layouts: BigInt(layouts.length),
            best: { row: start[0], col: start[1] },
          });
          expect(starts.map((each) => found.riskAt(...each.start))).toEqual(
            starts.map((_, index) => layouts.filter((layout) => layout.has(index)).length / layouts.length),
          );
        }
      }
    },
  );

  it("gives nulls on a large board, unless it has one layout", () => {
    const chances = (mines: number, firstClick) =>
      examineStarts(dealOf({ width: 30, height: 16, mines }, { firstClick, start: [0, 0] })).startWinChance;
    for (const rule of FIRST_CLICK_RULES) expect(chances(99, rule).flat()).toEqual(Array(480).fill(null));
    expect(chances(0, "safe").flat()).toEqual(Array(480).fill(1));
    expect(
      chances(474, "opening")
        .flat()
        .filter((chance) => chance === 1),
    ).toHaveLength(2 * 28 + 2 * 14);
  });

  it("gives a start only if the effort allows for its layouts", () => {
    const deal = dealOf({ width: 4, height: 4, mines: 4 }, { firstClick: "opening" });
    const [little, ample] = [0.001, 1].map((effort) => examineStarts(deal, effort).startWinChance);
    expect([little[0][0], little[1][1]]).toEqual([null, ample[1][1]]);
    expect(ample.flat()).not.toContain(null);
  });
});

it("effort multiplies the budget for a position", () => {
  const position = positionOf(["HHHH", "HHHH", "HHHH", "HHHH"], 4);
  const chances = [0.01, 1].map((effort) => analyze(position, { effort }).winChance);
  expect(chances).toEqual([null, 961 / 1820]);
});
