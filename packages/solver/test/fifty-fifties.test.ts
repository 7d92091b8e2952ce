import { settlePosition } from "@sweeplab/inference";
import { describe, expect, it } from "vitest";
import { positionOf } from "../../inference/test/brute-force.js";
import { FiftyFifties } from "../src/guess/fifty-fifties.js";
import { Threats } from "../src/guess/lookahead/threats.js";

/** The pair under the two clues is a 50/50 if the bottom right corner is a mine. */
const ONE_WALL_SHORT = positionOf(["13H", "HHH", "HHH"], 4);

describe("the 50/50 finder", () => {
  it.each([
    ["a pair between six mines", ["2H33H2", "3HHHH3", "2H33H2"], 7, ["1,2", "1,3"]],
    ["a pair between the edges of the board", ["1H1", "1H1"], 1, ["0,1", "1,1"]],
    ["a chain of four squares", ["H1H1H1H"], 2, ["0,0", "0,2", "0,4", "0,6"]],
  ])("finds %s", (_, rows, mines, members) => {
    const { counter, knowledge } = settlePosition(positionOf(rows, mines));
    expect(members).toContain(knowledge.nameOf(new FiftyFifties(counter).findUnavoidable()));
  });

  it("passes over a pair that a square yet to be opened could settle", () => {
    expect(new FiftyFifties(settlePosition(ONE_WALL_SHORT).counter).findUnavoidable()).toBeNull();
  });
});

describe("a threat", () => {
  it("sinks half the chance that its 50/50 forms in the wall that it lacks", () => {
    const reasoner = settlePosition(ONE_WALL_SHORT);
    const wall = reasoner.knowledge.squareAt(2, 2);
    const threats = new Threats(reasoner.counter);
    threats.weighAll();
    expect([reasoner.riskAt(wall), threats.asWall[wall]]).toEqual([
      expect.closeTo(1 / 3),
      expect.closeTo(1 / 6),
    ]);
  });
});
