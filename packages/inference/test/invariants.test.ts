import { viewOfPosition } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { countLayouts, JointChance, MINE, OPEN, Reasoner, SAFE, settlePosition } from "../src/index.js";
import { positionOf } from "./brute-force.js";

const POSITION = positionOf(["HHHHHH", "H1H1HH"], 2);
const LIMITS = { layouts: 100, work: 1e6 };

function settled(position = POSITION) {
  const reasoner = new Reasoner(position);
  reasoner.update(viewOfPosition(position));
  reasoner.settle();
  return reasoner;
}

describe("a call out of order fails an assertion:", () => {
  // biome-ignore format: one misuse a line
  it.each([
    ["supposing a square twice", (r, a) => { r.suppose(a, SAFE); r.suppose(a, MINE); }, /only an undecided square/],
    ["undoing nothing", (r) => r.undo(), /only a supposition that stands/],
    ["undoing under a later supposition", (r, a) => { r.suppose(a, SAFE); r.countSupposed().suppose(a + 1, SAFE); r.undo(); }, /undone first/],
    ["a number for no square", (r) => r.supposeClue(1), /supposed open can be given/],
    ["deducing under a supposition", (r, a) => { r.suppose(a, MINE); r.deduce(); }, /nothing may be proved/],
    ["counting under one", (r, a) => { r.suppose(a, MINE); r.count(); }, /nothing may be proved/],
    ["seeking a safe square under one", (r, a) => { r.suppose(a, MINE); r.findSafe("one-clue"); }, /nothing may be proved/],
    ["counting before deducing", (r, a) => { r.knowledge.markMine(a); r.count(); }, /one-clue rule lists the clues/],
    ["copying one", (r, a) => { r.suppose(a, MINE); settled().copy(r); }, /cannot be copied/],
    ["a what-if of a covered square", (r, a) => r.whatIf.count([a]), /needs a square that is supposed open/],
    ["a branch with no what-if", (r) => r.whatIf.select(0), /only a branch/],
    ["a search of an old count", (r, a) => { r.knowledge.markMine(a); r.endgame.solveBoard(LIMITS); }, /exact count of this position/],
    ["a joint chance of an old count", (r, a) => { r.knowledge.markMine(a); new JointChance(r.counter).take(); }, /exact count of this position/],
    ["a search after the next began", (r, a) => { const old = r.endgame.searchBoard(LIMITS); r.endgame.solveBoard(LIMITS); old.winsAfter(a); }, /ends when the next one begins/],
    ["the layouts of an impossible position", () => countLayouts(settled({ ...POSITION, mines: 9 }).counter), /only an exact count/],
    ["the proofs of an impossible position", (r) => settled({ ...POSITION, mines: 9 }).counter.markCertainSquares(r.deducer), /has no risks/],
  ])("%s", (_, misuse, rule) => {
    const reasoner = settled();
    expect(() => misuse(reasoner, reasoner.knowledge.squareAt(0, 0))).toThrow(rule);
  });
});

describe("a supposed count", () => {
  it("writes nothing into the frontier of the real one", () => {
    const reasoner = settled();
    const before = reasoner.counter.frontier.clues.slice();
    reasoner.suppose(reasoner.knowledge.squareAt(0, 5), OPEN);
    reasoner.supposeClue(1);
    expect(reasoner.countSupposed().counter.total.layouts).toBeCloseTo(8, 9);
    expect(reasoner.counter.frontier.clues).toEqual(before);
  });
});

describe("a settled position", () => {
  it("throws once a later one has taken its reasoner, and never answers for that one", () => {
    const first = settlePosition(POSITION);
    const { knowledge } = first;
    const square = knowledge.squareAt(0, 2);
    const second = settlePosition({ ...POSITION, mines: 1 });
    expect(second.riskAt(square)).toBe(0.5);
    for (const read of [() => first.riskAt(square), () => first.counter, () => knowledge.state])
      expect(read).toThrow(/after a later position/);
  });

  it("stays valid where the later one had no use for its reasoner", () => {
    const first = settlePosition(POSITION);
    settlePosition(positionOf(["1H"], 1));
    expect(first.riskAt(first.knowledge.squareAt(0, 2))).toBeCloseTo(2 / 13, 12);
  });
});
