// The examples that open the source files are true.
import { describe, expect, it } from "vitest";
import { BeliefPropagation } from "../src/count/belief-propagation.js";
import { Relaxation } from "../src/count/relaxation.js";
import { countLayouts, OPEN, settlePosition } from "../src/index.js";
import { positionOf } from "./brute-force.js";

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 12));
const settle = (rows: string[], mines: number) => settlePosition(positionOf(rows, mines));
const TWO_CLUES = ["HHHHHH", "H1H1HH"];
const AMPLE = { layouts: 100, work: 1e6 };

describe("the worked example of", () => {
  it("the counter, its diagram and its path counts", () => {
    const reasoner = settle(TWO_CLUES, 2);
    const { components, paths, frontier } = reasoner.counter;
    const [{ root, firstEnd, endCount, fewestMines }] = components;
    expect([0, 1, 2].map((group) => frontier.sizeOf(group))).toEqual([3, 2, 3]);
    expect([fewestMines, endCount]).toEqual([1, 2]);
    expect([...paths.forward.subarray(root, firstEnd + 2)]).toEqual([1, 1, 3, 2, 3, 2, 9]);
    const unit = paths.backward[firstEnd + 1];
    const backward = [...paths.backward.subarray(root, firstEnd + 2)].map((weight) => weight / unit);
    expect(backward).toEqual(near([13, 4, 3, 2, 3, 2, 1]));
    expect([...reasoner.probabilities().subarray(0, 6)]).toEqual(near([3, 3, 2, 3, 3, 2].map((n) => n / 13)));
  });

  it("the mine total", () => {
    const { counter } = settle(["HHHHHHHHHHHH", "H1H1HHH1H1HH"], 4);
    expect([counter.components.length, counter.interior, countLayouts(counter)]).toEqual([2, 4, 249n]);
    const first = counter.components[0].firstEnd;
    expect(counter.paths.backward[first] / counter.paths.backward[first + 1]).toBeCloseTo(48 / 17, 12);
  });

  it("the what-if", () => {
    const reasoner = settle(TWO_CLUES, 2);
    const { whatIf, knowledge } = reasoner;
    reasoner.suppose(knowledge.squareAt(0, 5), OPEN);
    whatIf.count(reasoner.opened);
    const branches = [];
    for (let branch = 0; branch < whatIf.branchCount; branch++) {
      if (whatIf.chances[branch] === 0) continue;
      whatIf.select(branch);
      const risks = [0, 2, 3].map((col) => whatIf.risks[whatIf.frontier.groupOf(knowledge.squareAt(0, col))]);
      branches[branch] = [whatIf.chances[branch], ...risks];
    }
    expect(branches).toEqual([near([3 / 11, 1 / 3, 0, 1]), near([8 / 11, 1 / 4, 1 / 8, 0])]);
  });

  it("belief propagation", () => {
    const { knowledge } = settle(["1HH", "HHH"], 2);
    const beliefs = new BeliefPropagation(knowledge);
    beliefs.run([knowledge.squareAt(0, 0)], 1 / 5);
    expect(beliefs.odds[knowledge.squareAt(1, 1)]).toBeCloseTo(1 / 2, 4);
  });

  it("the relaxation", () => {
    const { counter } = settle(["H1H1HHH"], 2);
    expect(new Relaxation(counter, [0, 1, 2]).bounds()).toEqual({ fewest: 1, most: 2 });
  });

  it("the endgame search and its list of layouts", () => {
    const { endgame, knowledge } = settle(["HHH"], 1);
    const search = endgame.searchBoard(AMPLE);
    expect([0, 1].map((col) => search.winsAfter(knowledge.squareAt(0, col)))).toEqual([2, 1]);
    expect([...endgame.list.rows.subarray(0, 3)]).toEqual([0x01f, 0x1f1, 0xf10]);
  });

  it("the splitter", () => {
    const { endgame, knowledge } = settle(["HHHH"], 1);
    expect(endgame.searchBoard(AMPLE).winsAfter(knowledge.squareAt(0, 0))).toBe(3);
    expect(endgame.splitter.subgameCount).toBe(0);
  });
});
