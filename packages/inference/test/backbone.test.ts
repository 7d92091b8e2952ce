import { viewOfPosition } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { markBackbone, Reasoner, settlePosition } from "../src/index.js";
import { allLayouts, scatteredPosition, smallPositions } from "./brute-force.js";

/** With a budget of one node no component is counted, so all past the two simple rules is left to the search. */
function uncounted(position) {
  const reasoner = new Reasoner(position, 1);
  reasoner.update(viewOfPosition({ ...position, mines: Number.NaN }));
  reasoner.knowledge.density = 0.2;
  reasoner.settle();
  return reasoner;
}

const provedIn = (reasoner) => Array.from(reasoner.probabilities(), (risk) => (risk % 1 === 0 ? risk : null));

const scattered = fc
  .tuple(fc.integer({ min: 15, max: 50 }), fc.integer({ min: 25, max: 60 }), fc.nat())
  .map(([mines, open, seed]) => scatteredPosition(13, mines / 100, open / 100, seed).position);

describe("the backbone", () => {
  it("is the squares on which all layouts agree", () => {
    const property = fc.property(smallPositions(9), (position) => {
      const layouts = allLayouts(position, undefined, null);
      const agreed = Array.from(position.squares, (number, at) => {
        const share = layouts.filter((mines) => mines.has(at)).length / layouts.length;
        return number < 0 && share % 1 === 0 ? share : null;
      });
      const reasoner = uncounted(position);
      expect([markBackbone(reasoner).answer, provedIn(reasoner)]).toEqual(["complete", agreed]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("agrees with a full count on scattered clues, also where one of them is wrong", () => {
    const seen = { proofs: 0, conflicts: 0 };
    const property = fc.property(scattered, fc.nat(), fc.constantFrom(0, 1, -1), (position, nth, error) => {
      const clues = [...position.squares.keys()].filter((at) => position.squares[at] % 8 > 0);
      position.squares[clues[nth % clues.length]] += error;
      const reasoner = uncounted(position);
      if (reasoner.counter.verdict !== "estimate") return;
      const before = reasoner.knowledge.undecidedCount;
      const { answer } = markBackbone(reasoner);
      const counted = settlePosition(position);
      if (counted.counter.verdict === "impossible") {
        expect(answer).toBe("conflict");
        seen.conflicts++;
        return;
      }
      expect([counted.counter.verdict, answer, provedIn(reasoner)]).toEqual([
        "exact",
        "complete",
        provedIn(counted),
      ]);
      seen.proofs += before - reasoner.knowledge.undecidedCount;
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    expect([seen.proofs > 500, seen.conflicts > 2], JSON.stringify(seen)).toEqual([true, true]);
  });

  it("proves only what is true when its work runs out, and says that it did", () => {
    const { position, mined } = scatteredPosition(40, 0.3, 0.4, 2);
    const answers = [0, 3000, undefined].map((work) => {
      const reasoner = uncounted(position);
      const { answer } = markBackbone(reasoner, work);
      expect(provedIn(reasoner).filter((risk, at) => risk !== null && risk !== mined[at])).toEqual([]);
      return answer;
    });
    expect(answers).toEqual(["unknown", "partial", "complete"]);
  });
});
