import { COVERED, generateLayout, mapFromLayout } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { JointChance } from "../src/count/joint-chance.js";
import { MINE, OPEN, SAFE, UNDECIDED } from "../src/deduce/knowledge.js";
import { Reasoner } from "../src/reasoner.js";
import { settlePosition } from "../src/settle-position.js";
import { allLayouts, around, positionOf, readCases, smallPositions } from "./brute-force.js";
import { snapshot } from "./snapshot.js";

function expectRisk(actual: number, expected: number) {
  if (expected === 0 || expected === 1) expect(actual).toBe(expected);
  else expect(actual).toBeCloseTo(expected, 9);
}

/** Every safe square at an odd row and column is open, which makes one very wide component. */
function lattice(side: number, mines: number, seed: number) {
  const layout = generateLayout({ width: side, height: side, mines }, { seed });
  const squares = mapFromLayout(layout).squares.map((value, index) => {
    const isOdd = (index % side) % 2 === 1 && Math.floor(index / side) % 2 === 1;
    return isOdd && !layout.mined[index] ? -value : COVERED;
  });
  return { layout, position: { ...layout, squares } };
}

describe("counting", () => {
  it.each(readCases("positions"))("matches the known answer for $name", ({ rows, mines, probabilities }) => {
    const settled = settlePosition(positionOf(rows, mines));
    expect(settled.counter.verdict).toBe("exact");
    const actual = settled.probabilities();
    probabilities.flat().forEach((expected: number | null, index: number) => {
      if (expected === null) expect(actual[index]).toBeNaN();
      else expectRisk(actual[index], expected);
    });
  });

  it("matches brute force, also where a wrong total or clue makes the position impossible", () => {
    const twists = fc.tuple(fc.constantFrom(0, 0, 1, -1, 2), fc.option(fc.nat(), { freq: 2 }));
    const property = fc.property(smallPositions(13), twists, (honest, [extra, twisted]) => {
      const position = { ...honest, mines: Math.min(honest.mines + extra, honest.squares.length) };
      const at = (twisted ?? 0) % position.squares.length;
      if (twisted !== null && position.squares[at] !== COVERED)
        position.squares[at] = (position.squares[at] + 1) % 9;
      const layouts = allLayouts(position);
      const settled = settlePosition(position);
      expect(settled.counter.verdict).toBe(layouts.length > 0 ? "exact" : "impossible");
      if (layouts.length === 0) return;
      expect(Math.round(settled.counter.total.layouts)).toBe(layouts.length);
      settled.probabilities().forEach((risk, index) => {
        if (position.squares[index] !== COVERED) return;
        expectRisk(risk, layouts.filter((mines) => mines.has(index)).length / layouts.length);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 1200 });
  });

  it("does not overflow where the count has thousands of digits", () => {
    const rows = Array.from({ length: 100 }, (_, row) => (row === 0 ? "1" : "H").padEnd(100, "H"));
    const risks = settlePosition(positionOf(rows, 2000)).probabilities();
    expect(risks[1]).toBeCloseTo(1 / 3, 14);
    expect(risks[9999]).toBeCloseTo(1999 / 9996, 14);
  });

  it("stays exact, and certain of nothing, where the total pushes hundreds of components to one extreme", () => {
    // Each "H1H1H" holds one mine in one way, or two in one way, and the total leaves room for one single.
    const rows = [Array(300).fill("H1H1HH").join("")];
    const settled = settlePosition(positionOf(rows, 899));
    const risks = settled.probabilities();
    expect(settled.counter.verdict).toBe("exact");
    expect(risks[2]).toBeCloseTo(1 / 600, 12);
    expect(risks[5]).toBeCloseTo(599 / 600, 12);
    expect(settlePosition(positionOf(rows, 600)).probabilities()[2]).toBeCloseTo(0.5, 12);
  });

  it("estimates past its budget, close to the truth, and calls nothing certain that is not", () => {
    const { layout, position } = lattice(16, 60, 3);
    const settled = settlePosition(position);
    expect(settled.counter.verdict).toBe("exact");
    const starved = new Reasoner(settled, 64);
    starved.count();
    expect(starved.counter.verdict).toBe("estimate");
    const errors: number[] = [];
    settled.knowledge.state.forEach((state, square) => {
      if (state !== UNDECIDED) return;
      expect(starved.riskAt(square) % 1).toBeGreaterThan(0);
      errors.push(Math.abs(starved.riskAt(square) - settled.counter.riskAt(square)));
    });
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.03);
    settled.probabilities().forEach((risk, index) => {
      if (risk === 0 || risk === 1) expect(layout.mined[index]).toBe(risk);
    });
  });

  it("marks a frontier that is too wide, and proves only what is true", () => {
    const { layout, position } = lattice(80, 1800, 1);
    const settled = settlePosition(position, false);
    expect(settled.counter.verdict).toBe("estimate");
    settled.probabilities().forEach((risk, index) => {
      if (position.squares[index] === COVERED) expect(Math.abs(risk - layout.mined[index])).toBeLessThan(1);
    });
  });
});

describe("counts under a supposition", () => {
  const indexOf = (knowledge, square: number) =>
    knowledge.rowOf(square) * knowledge.width + knowledge.colOf(square);

  it("match brute force however they are stacked, and undo leaves no trace", () => {
    const seen = { exact: 0, impossible: 0 };
    const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(SAFE, MINE, OPEN), fc.nat(2)), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(smallPositions(12), steps, (position, supposed) => {
      const reasoner = settlePosition(position);
      const { knowledge } = reasoner;
      const before = [snapshot(knowledge), reasoner.probabilities()];
      const undecided = () =>
        [...knowledge.state.keys()].filter((square) => knowledge.state[square] === UNDECIDED);
      let layouts = allLayouts(position);
      for (const [pick, state, mines] of supposed) {
        const square = undecided()[pick % undecided().length];
        if (square === undefined) break;
        const index = indexOf(knowledge, square);
        const near = undecided()
          .map((other) => indexOf(knowledge, other))
          .filter((other) => around(position, index).includes(other));
        reasoner.suppose(square, state);
        if (state === OPEN) reasoner.supposeClue(mines);
        layouts = layouts.filter(
          (mined) =>
            mined.has(index) === (state === MINE) &&
            (state !== OPEN || near.filter((other) => mined.has(other)).length === mines),
        );
        const counted = reasoner.countSupposed();
        expect(counted.counter.verdict).toBe(layouts.length > 0 ? "exact" : "impossible");
        seen[counted.counter.verdict]++;
        for (const other of layouts.length > 0 ? undecided() : [])
          expectRisk(
            counted.riskAt(other),
            layouts.filter((mined) => mined.has(indexOf(knowledge, other))).length / layouts.length,
          );
      }
      if (reasoner.depth > 0) reasoner.undo();
      reasoner.undo(0);
      expect([snapshot(knowledge), reasoner.probabilities()]).toEqual(before);
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
    expect(Math.min(seen.exact, seen.impossible)).toBeGreaterThan(50);
  });

  it("give each number's chance and the risks after it, as brute force does", () => {
    let compared = 0;
    const property = fc.property(smallPositions(12), fc.nat(), (position, pick) => {
      const reasoner = settlePosition(position);
      const { knowledge, counter } = reasoner;
      const undecided = [...knowledge.state.keys()].filter((square) => knowledge.state[square] === UNDECIDED);
      if (undecided.length === 0 || counter.interior > 5) return;
      const square = undecided[pick % undecided.length];
      const index = indexOf(knowledge, square);
      const safe = allLayouts(position).filter((mines) => !mines.has(index));
      const parts = Array.from({ length: 9 }, (_, number) =>
        safe.filter((mines) => around(position, index).filter((near) => mines.has(near)).length === number),
      ).filter((part) => part.length > 0);
      const { whatIf } = reasoner;
      reasoner.suppose(square, OPEN);
      expect(whatIf.count([square])).toBe(true);
      const squares = [...whatIf.frontier.squares.subarray(0, whatIf.frontier.squareCount)];
      const text = (values: number[]) => values.map((value) => (value + 1e-9).toFixed(6)).join();
      const actual = [...whatIf.chances.subarray(0, whatIf.branchCount)].flatMap((chance, number) => {
        if (chance === 0) return [];
        whatIf.select(number);
        return text([chance, ...squares.map((other) => whatIf.risks[whatIf.frontier.groupOf(other)])]);
      });
      const expected = parts.map((part) => {
        const risks = squares.map(
          (other) => part.filter((mines) => mines.has(indexOf(knowledge, other))).length / part.length,
        );
        return text([part.length / safe.length, ...risks]);
      });
      expect(actual.sort()).toEqual(expected.sort());
      compared++;
    });
    fc.assert(property, { seed: 2, numRuns: 600 });
    expect(compared).toBeGreaterThan(100);
  });

  it("beside a large interior, give nearly the risks that a count of the new position does", () => {
    const rows = ["1H1", "HH2", "2HH"]
      .map((row) => row.padEnd(30, "H"))
      .concat(Array(13).fill("H".repeat(30)));
    const reasoner = settlePosition(positionOf(rows, 99));
    const { knowledge } = reasoner;
    const { whatIf } = reasoner;
    reasoner.suppose(knowledge.squareAt(2, 2), OPEN);
    expect(whatIf.count([knowledge.squareAt(2, 2)])).toBe(true);
    const squares = [...whatIf.frontier.squares.subarray(0, whatIf.frontier.squareCount)];
    const branches = [...Array(whatIf.branchCount).keys()]
      .filter((number) => whatIf.chances[number] > 0)
      .map((number) => {
        whatIf.select(number);
        return {
          shown: number,
          risks: squares.map((square) => whatIf.risks[whatIf.frontier.groupOf(square)]),
        };
      });
    expect(branches.length).toBeGreaterThan(3);
    const indexes = squares.map((square) => indexOf(knowledge, square));
    for (const { shown, risks } of branches) {
      const exact = settlePosition(
        positionOf(rows.with(2, `2H${shown}`.padEnd(30, "H")), 99),
      ).probabilities();
      indexes.forEach((index, at) => {
        const risk = exact[index];
        expect(Math.abs(risks[at] - risk)).toBeLessThanOrEqual(risk * (1 - risk) * 0.1);
      });
    }
  });

  it("give the joint chance of squares in one component, as brute force does", () => {
    let compared = 0;
    const property = fc.property(
      smallPositions(13),
      fc.array(fc.nat(2), { minLength: 13 }),
      (position, roles) => {
        const { knowledge, counter } = settlePosition(position);
        if (counter.components.length === 0) return;
        const { squares, groupStart } = counter.frontier;
        const supposed = [...squares.subarray(0, groupStart[counter.components[0].endGroup])]
          .map((square, i) => ({ square, isMine: roles[i] === 1, role: roles[i] }))
          .filter(({ role }) => role > 0)
          .slice(0, 3);
        const joint = new JointChance(counter);
        for (const { square, isMine } of supposed) joint.add(square, isMine);
        const layouts = allLayouts(position);
        const fitting = layouts.filter((mines) =>
          supposed.every(({ square, isMine }) => mines.has(indexOf(knowledge, square)) === isMine),
        );
        expect(joint.take()).toBeCloseTo(fitting.length / layouts.length, 9);
        compared++;
      },
    );
    fc.assert(property, { seed: 3, numRuns: 600 });
    expect(compared).toBeGreaterThan(100);
  });
});
