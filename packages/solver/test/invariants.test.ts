import { viewOfPosition } from "@sweeplab/core";
import { MINE, SAFE, settlePosition } from "@sweeplab/inference";
import { describe, expect, it } from "vitest";
import { positionOf } from "../../inference/test/brute-force.js";
import { FiftyFifties } from "../src/guess/fifty-fifties.js";
import { Lookahead } from "../src/guess/lookahead/lookahead.js";
import { BUILT_IN, EXACT, Guesser, LOOKAHEAD, StagedSolver } from "../src/index.js";

const POSITION = positionOf(["HHHHHH", "H1H1HH"], 2);

describe("a call out of order fails an assertion:", () => {
  it.each([
    ["a look-ahead", (reasoner) => new Lookahead(reasoner, LOOKAHEAD).rank(true)],
    ["the 50/50 finder", (reasoner) => new FiftyFifties(reasoner.counter).findUnavoidable()],
  ])("%s after a square was proved, with no new count", (_, use) => {
    const reasoner = settlePosition(POSITION);
    reasoner.deducer.prove(reasoner.knowledge.squareAt(0, 5), MINE);
    expect(() => use(reasoner)).toThrow(/an exact count of this position/);
  });

  it("the features of a guess from an earlier count", () => {
    const reasoner = settlePosition(POSITION);
    const lookahead = new Lookahead(reasoner, LOOKAHEAD);
    const [best] = lookahead.rank(true);
    reasoner.count();
    expect(() => lookahead.features.describeGuess(best, best.outlook)).toThrow(/after its own position/);
  });

  it("a guess that leaves a supposition", () => {
    const reasoner = settlePosition(POSITION);
    reasoner.suppose(reasoner.knowledge.squareAt(0, 0), SAFE);
    expect(() => new Guesser(reasoner, EXACT).guess(false)).toThrow(/no supposition standing/);
  });

  it("a guess while a safe square waits", () => {
    const view = viewOfPosition(positionOf(["0HH"], 1));
    const solver = new StagedSolver(BUILT_IN.exact);
    expect(() => solver.guess(solver.think(view), view)).toThrow(/no safe square waits/);
  });
});

it("a view that no layout fits is refused with its code", () => {
  const view = viewOfPosition(positionOf(["2H"], 1));
  const refusal = expect.objectContaining({ code: "impossible-view" });
  expect(() => new StagedSolver(BUILT_IN.exact).nextMoves(view)).toThrow(refusal);
});
