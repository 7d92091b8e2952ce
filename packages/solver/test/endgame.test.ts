import { settlePosition } from "@sweeplab/inference";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  allLayouts,
  perfectWins,
  positionOf,
  readCases,
  smallPositions,
} from "../../inference/test/brute-force.js";
import { FiftyFifties } from "../src/guess/fifty-fifties.js";

const AMPLE = { layouts: 10_000, work: 1e9 };

describe("the endgame search", () => {
  it.each(readCases("endgames"))("matches the known answer for $name", (known) => {
    const { knowledge, endgame } = settlePosition(positionOf(known.rows, known.mines));
    const { layouts, moves } = endgame.solveBoard(AMPLE, 255);
    const best = moves
      .filter(({ wins }) => wins === moves[0].wins)
      .map(({ square }) => knowledge.nameOf(square));
    expect([layouts, moves[0].wins]).toEqual([Number(known.layouts), known.layoutsWon]);
    expect(best.sort()).toEqual(known.bestMoves.map(String).sort());
  });

  it("wins no more when it is narrowed, and sometimes less", () => {
    let shortfalls = 0;
    const property = fc.property(smallPositions(10), fc.integer({ min: 1, max: 2 }), (position, breadth) => {
      const { knowledge, endgame, counter, deducer } = settlePosition(position);
      if (knowledge.undecidedCount === 0 || deducer.safeCount > 0) return;
      const layouts = allLayouts(position);
      const [square] = [...counter.interiorSquares(), counter.frontier.squares[0]];
      const most = perfectWins(
        position,
        layouts,
        knowledge.rowOf(square) * position.width + knowledge.colOf(square),
      );
      expect(endgame.searchBoard(AMPLE).winsAfter(square)).toBe(most);
      const wins = endgame.searchBoard({ ...AMPLE, breadth }).winsAfter(square);
      expect(wins).toBeLessThanOrEqual(most);
      if (wins < most) shortfalls++;
    });
    fc.assert(property, { seed: 6, numRuns: 250 });
    expect(shortfalls).toBeGreaterThan(0);
  });

  it("gives up when its work runs out", () => {
    const { endgame } = settlePosition(positionOf(["1HHH", "HHHH", "HHHH"], 4));
    expect(endgame.solveBoard({ ...AMPLE, work: 500 })).toBeNull();
  });

  it("wins as much as exhaustive search, and so do early 50/50s", () => {
    const seen = { board: 0, fifty: 0 };
    const property = fc.property(smallPositions(10), (position) => {
      const settled = settlePosition(position);
      const { knowledge, counter, endgame } = settled;
      if (knowledge.undecidedCount === 0 || settled.probabilities().includes(0)) return;
      const layouts = allLayouts(position);
      const most = perfectWins(position, layouts);
      const [best] = endgame.solveBoard(AMPLE).moves;
      expect(best.wins).toBe(most);
      const choices = {
        board: best.square,
        fifty: new FiftyFifties(counter).findUnavoidable(),
      };
      for (const [stage, square] of Object.entries(choices)) {
        if (square === null) continue;
        const index = knowledge.rowOf(square) * position.width + knowledge.colOf(square);
        expect(perfectWins(position, layouts, index), stage).toBe(most);
        seen[stage]++;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });
});
