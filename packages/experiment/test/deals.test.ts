import { boardName, PRESETS } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { BatchPlan, blankResult, planRun } from "../src/index.js";
import { differenceBetween } from "../src/run-file/differences.js";

const { beginner, expert } = PRESETS;
const plan = (request) => planRun({ kind: "sweep", solvers: ["exact"], ...request });

describe("a sweep", () => {
  it("takes a copy of a preset as the preset", () => {
    expect(plan({ board: { width: 9, height: 9, mines: 10 } }).spec.deals).toHaveLength(32);
  });

  it.each([
    [{ board: [beginner, expert, beginner] }, "9x9/10 30x16/99", "9x9/10,30x16/99"],
    [{ board: [beginner] }, "9x9/10", "9x9 --mines 10"],
    [{ board: [beginner, expert], mines: [5, 7] }, "9x9/5 9x9/7 30x16/5 30x16/7", "9x9,30x16 --mines 5..7:2"],
    [
      { board: [beginner, expert], density: [10, 15] },
      "9x9/8 9x9/12 30x16/48 30x16/72",
      "9x9,30x16 --density 10,15",
    ],
    [{ board: { width: 50, height: 30 }, density: [4.1] }, "50x30/62", "50x30 --density 4.1"],
    [{ board: { width: 3, height: 2 } }, "3x2/1 3x2/2", "3x2 --mines 1..2"],
    [{ board: { width: 3, height: 2, mines: 1 }, start: "all" }, "3x2/1 3x2/1", "3x2/1"],
  ])("of %j plays %s", (request, boards, words) => {
    const { spec, origin } = plan(request);
    expect(spec.deals.map(({ board }) => boardName(board)).join(" ")).toBe(boards);
    expect(origin.command).toContain(`--board ${words} --first-click`);
  });

  it("takes a preset for its size", () => {
    expect(plan({ board: beginner }).spec.deals).toHaveLength(32);
  });

  it("has a result for each start square, and plays the first by rows of those that are alike", () => {
    for (let width = 1; width <= 6; width++) {
      for (let height = 1; height <= 6; height++) {
        const run = plan({ board: { width, height, mines: 0 }, start: "all" });
        const squares = Array.from({ length: width * height }, (_, at) => [
          Math.floor(at / width),
          at % width,
        ]);
        const firsts = squares.map(([row, col]) => {
          const mirrors = [row, height - 1 - row].flatMap((r) => [col, width - 1 - col].map((c) => [r, c]));
          const images = width === height ? [...mirrors, ...mirrors.map(([r, c]) => [c, r])] : mirrors;
          return squares[Math.min(...images.map(([r, c]) => r * width + c))];
        });
        expect(blankResult(run).results.map(({ start, playedAs }) => [start, playedAs])).toEqual(
          squares.map((square, at) => [square, firsts[at]]),
        );
        expect(run.spec.deals.map(({ start }) => start)).toEqual([...new Set(firsts)]);
      }
    }
  });

  it("sizes its batches by its largest board, wherever that comes", () => {
    const vast = { width: 2000, height: 2000, mines: 1 };
    const sizes = [[beginner, vast], [vast, beginner], [vast]].map((board) => {
      const batches = new BatchPlan(plan({ board }).spec);
      return batches.firstGame(101) - batches.firstGame(100);
    });
    expect(sizes).toEqual([4, 4, 4]);
  });

  it("is another run if any board's start differs, and the same however its mines were chosen", () => {
    const between = (a, b) => differenceBetween(plan(a).spec, plan(b).spec);
    const openings = { board: [beginner, expert], firstClick: "opening" };
    expect(between(openings, { ...openings, start: [2, 2] })).toBe("its start is 2,2 and 3,3, not 2,2");
    const tiny = { board: { width: 2, height: 2 }, mines: [1] };
    expect(between({ ...tiny, start: "all" }, tiny)).toBe("its start is all, not 0,0");
    expect(between({ density: [10] }, { mines: [10] })).toBe(null);
  });

  it.each([
    [{ board: [beginner, { width: 5, height: 5 }] }, /5x5 board has no mine count/],
    [{ mines: [5], density: [5] }, /density and mines both set the mines/],
    [{ board: { width: 3, height: 2, mines: 1 } }, /not just the 1 of 3x2\/1/],
    [{ board: { width: 2000, height: 2000, mines: 1 }, start: "all" }, /at most 2,000 boards/],
    [{ names: ["a", "b"] }, /2 names for 1 solver/],
    [{ names: [""] }, /empty name/],
    [{ solvers: ["exact", "deep"], names: ["a", "a"] }, /has a twice/],
  ])("refuses %j", (request, cause) => {
    expect(() => plan(request)).toThrow(cause);
  });
});
