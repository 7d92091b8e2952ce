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
    ["counting before deducing", (r, a) => { r.deducer.prove(a, MINE); r.count(); }, /one-clue rule lists the clues/],
    ["copying one", (r, a) => { r.suppose(a, MINE); settled().copy(r); }, /cannot be copied/],
    ["a what-if of a covered square", (r, a) => r.whatIf.count([a]), /needs a square that is supposed open/],
    ["a branch with no what-if", (r) => r.whatIf.select(0), /only a branch/],
    ["a search of an old count", (r, a) => { r.deducer.prove(a, MINE); r.endgame.solveBoard(LIMITS); }, /exact count of this position/],
    ["a joint chance of an old count", (r, a) => { r.deducer.prove(a, MINE); new JointChance(r.counter).take(); }, /exact count of this position/],
    ["a search after the next began", (r, a) => { const old = r.endgame.searchBoard(LIMITS); r.endgame.solveBoard(LIMITS); old.winsAfter(a); }, /ends when the next one begins/],
    ["the layouts of an impossible position", () => countLayouts(settled({ ...POSITION, mines: 9 }).counter), /only an exact count/],
    ["the proofs of an impossible position", () => settled({ ...POSITION, mines: 9 }).counter.squaresWithRisk(0), /has no risks/],
  ])("%s", (_, misuse, rule) => {
    const reasoner = settled();
    expect(() => misuse(reasoner, reasoner.knowledge.squareAt(0, 0))).toThrow(rule);
  });
});

describe("a supposed count", () => {
  it("leaves the real one as it was, and so does a what-if, though they share a workspace", () => {
    const reasoner = settled();
    const { counter, knowledge } = reasoner;
    const readCount = () => {
      const joint = new JointChance(counter);
      joint.add(knowledge.squareAt(0, 0), true);
      joint.add(knowledge.squareAt(0, 4), true);
      return [joint.take(), countLayouts(counter), [...counter.clues.subarray(0, counter.clueCount)]];
    };
    const before = readCount();
    reasoner.suppose(knowledge.squareAt(0, 5), OPEN);
    expect(reasoner.whatIf.count(reasoner.opened)).toBe(true);
    reasoner.supposeClue(1);
    expect(reasoner.countSupposed().counter.total.layouts).toBeCloseTo(8, 9);
    reasoner.undo();
    expect(before.slice(0, 2)).toEqual([expect.closeTo(1 / 13, 12), 13n]);
    expect(readCount()).toEqual(before);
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
