import { settlePosition, UNDECIDED } from "@sweeplab/inference";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allLayouts, around, smallPositions } from "../../inference/test/brute-force.js";
import { snapshot } from "../../inference/test/snapshot.js";
import { Forecaster } from "../src/guess/lookahead/forecaster.js";
import { Lookahead } from "../src/guess/lookahead/lookahead.js";
import { ChanceTree } from "../src/guess/third-ply/chance-tree.js";
import { ThirdPlyFeatures } from "../src/guess/third-ply/features.js";
import { DEEP } from "../src/options.js";

const undecidedIn = (knowledge) =>
  [...knowledge.state.keys()].filter((square) => knowledge.state[square] === UNDECIDED);

describe("a chance tree", () => {
  it("opens only safe squares, and gives each leaf the chance that brute force does", () => {
    let longLines = 0;
    const property = fc.property(smallPositions(12), fc.nat(), (position, pick) => {
      const reasoner = settlePosition(position);
      const { knowledge, counter } = reasoner;
      const undecided = undecidedIn(knowledge);
      const layouts = allLayouts(position);
      // With a small interior the what-ifs are exact, and with few layouts no number is too rare to follow.
      if (undecided.length === 0 || counter.interior > 5 || layouts.length > 50) return;
      const indexOf = (square) => knowledge.rowOf(square) * position.width + knowledge.colOf(square);
      const stillNeeded = new Set(undecided.map(indexOf));
      const guess = undecided[pick % undecided.length];
      if (knowledge.undecided[guess] === 0) return;
      const survivors = layouts.filter((mines) => !mines.has(indexOf(guess)));
      const forecaster = new Forecaster(reasoner, true);
      let total = 0;
      const tree = new ChanceTree(reasoner, forecaster, (chance) => {
        const { opened } = reasoner;
        let fitting = survivors;
        for (const square of opened) {
          expect(fitting.some((mines) => mines.has(indexOf(square)))).toBe(false);
          const neighbours = around(position, indexOf(square)).filter((near) => stillNeeded.has(near));
          fitting = fitting.filter(
            (mines) => neighbours.filter((near) => mines.has(near)).length === knowledge.need[square],
          );
        }
        expect(chance).toBeCloseTo(fitting.length / survivors.length, 9);
        total += chance;
        if (opened.length > 2) longLines++;
      });
      expect(tree.explore(guess)).toBe(true);
      expect(total).toBeCloseTo(1, 9);
    });
    fc.assert(property, { seed: 5, numRuns: 800 });
    expect(longLines).toBeGreaterThan(30);
  });

  it("leaves the knowledge and the count as they were, and gives finite features", () => {
    let described = 0;
    const property = fc.property(smallPositions(14), (position) => {
      const reasoner = settlePosition(position);
      const { knowledge } = reasoner;
      if (knowledge.undecidedCount === 0) return;
      const before = snapshot(knowledge);
      const lookahead = new Lookahead(reasoner, DEEP);
      const risks = reasoner.probabilities();
      for (const values of new ThirdPlyFeatures(reasoner, lookahead).describe(lookahead.rank(true))) {
        expect(values.every(Number.isFinite)).toBe(true);
        described++;
      }
      expect(reasoner.probabilities()).toEqual(risks);
      expect(snapshot(knowledge)).toEqual(before);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
    expect(described).toBeGreaterThan(100);
  });
});
