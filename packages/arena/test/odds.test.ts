import { SharedReasoner } from "@sweeplab/analysis";
import { COVERED, generateLayout, PRESETS, squareOf } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countLayouts, settlePosition } from "../../inference/src/index.js";
import {
  allLayouts,
  around,
  positionOf,
  scatteredPosition,
  smallPositions,
} from "../../inference/test/brute-force.js";
import { Match, solverViewOf } from "../src/index.js";

const risksIn = (position, layouts) =>
  Array.from(position.squares, (number, at) =>
    number === COVERED ? layouts.filter((mines) => mines.has(at)).length / layouts.length : Number.NaN,
  );

const opened = (position, at, number) => ({ ...position, squares: position.squares.with(at, number) });

/** A risk of 0 or 1 must be just that. */
const near = (value) => (value > 0 && value < 1 ? expect.closeTo(value, 12) : value);

function trueBranches(position, layouts, at) {
  const safe = layouts.filter((mines) => !mines.has(at));
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((number) => {
    const showing = safe.filter(
      (mines) => around(position, at).filter((n) => mines.has(n)).length === number,
    );
    if (showing.length === 0) return [];
    const risks = risksIn(opened(position, at, number), showing).filter((risk) => risk >= 0);
    const chance = near(showing.length / safe.length);
    return {
      number,
      chance,
      safe: risks.filter((risk) => risk === 0).length,
      leastRisk: near(Math.min(1, ...risks)),
    };
  });
}

function expectTrueOdds(view, position) {
  const layouts = allLayouts(position);
  for (const [at, number] of position.squares.entries())
    if (number === COVERED)
      expect(view.whatIf(...squareOf(position, at))).toEqual(trueBranches(position, layouts, at));
  expect([...view.risks()]).toEqual(risksIn(position, layouts).map(near));
}

function safestOf(view) {
  const risks = view.risks();
  const [row, col] = squareOf(view, risks.indexOf(Math.min(...risks.filter((risk) => risk >= 0))));
  return { row, col };
}

describe("a view's odds", () => {
  it("are those of brute force, on covered squares of every kind", () => {
    const property = fc.property(smallPositions(12), (position) =>
      expectTrueOdds(solverViewOf(position).view, position),
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it("have a branch for an 8", () => {
    const position = positionOf(["HHHH", "HHHH", "HHHH"], 8);
    expect(solverViewOf(position).view.whatIf(1, 1).at(-1)).toEqual({
      number: 8,
      chance: near(1 / 165),
      safe: 3,
      leastRisk: 0,
    });
  });

  it.each([undefined, new SharedReasoner()])(
    "follow games in play, in which a guess is asked for only when nothing is safe",
    (shared) => {
      const board = { width: 4, height: 3, mines: 3 };
      const matches = [0, 1].map(() => new Match(generateLayout(board), shared));
      let guesses = 0;
      for (let game = 0; game < 60; game += 2) {
        for (const [at, match] of matches.entries())
          match.begin(generateLayout(board, { game: game + at }), { start: [0, 0], startIsSafe: true, game });
        while (matches.some(({ outcome }) => outcome === null)) {
          for (const match of matches) match.openProved();
          for (const match of matches.filter(({ outcome }) => outcome === null)) {
            expectTrueOdds(match.view, match.field.position());
            expect(match.view.risks()).not.toContain(0);
            match.apply([safestOf(match.view)]);
            guesses++;
          }
        }
      }
      expect(guesses).toBeGreaterThan(50);
    },
  );

  const row = [Array(300).fill("H1H1HH").join("")];
  const expert = new Match(generateLayout(PRESETS.expert));
  expert.begin(generateLayout(PRESETS.expert, { game: 4 }), { start: [0, 0], startIsSafe: true, game: 4 });
  expert.openProved();
  const corner = Array.from({ length: 100 }, (_, row) => (row === 0 ? "1" : "H").padEnd(100, "H"));

  it.each([
    ["an Expert position", expert.field.position(), [95, 200, 479]],
    ["a count of thousands of digits", positionOf(corner, 2000), [1, 102, 5050]],
    ["a total that pushes every component up", positionOf(row, 897), [4, 5]],
    ["a total that pushes every component down", positionOf(row, 303), [4, 5]],
  ])("have the chances that whole numbers give, in %s", (_, position, squares) => {
    const { view } = solverViewOf(position);
    for (const at of squares.filter((at) => position.squares[at] === COVERED)) {
      const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => {
        const { counter } = settlePosition(opened(position, at, number));
        return counter.verdict === "exact" ? countLayouts(counter) : 0n;
      });
      const all = counts.reduce((sum, count) => sum + count);
      const chances = counts.flatMap((count, number) =>
        count > 0n ? [[number, near(Number((count * 10n ** 30n) / all) / 1e30)]] : [],
      );
      const branches = view.whatIf(...squareOf(position, at));
      expect(branches.length).toBeGreaterThan(1);
      expect(branches.map(({ number, chance }) => [number, chance])).toEqual(chances);
    }
  });

  it("give equal least risks one value, however they were rounded", () => {
    const match = new Match(generateLayout(PRESETS.expert));
    for (let game = 0; game < 60; game++) {
      match.begin(generateLayout(PRESETS.expert, { game }), { start: [0, 0], startIsSafe: true, game });
      for (match.openProved(); match.outcome === null; match.openProved()) {
        const move = safestOf(match.view);
        expect(safestOf(solverViewOf(match.field.position()).view)).toEqual(move);
        match.apply([move]);
      }
    }
  });

  it("are the caller's to change", () => {
    const position = positionOf(["1HHH", "HHHH"], 2);
    const { view } = solverViewOf(position);
    view.risks().fill(0);
    Object.assign(view.whatIf(0, 3).reverse()[0], { chance: 7 });
    expectTrueOdds(view, position);
  });

  it("say where they cannot be counted, and then give no what-if", () => {
    const { position, mined } = scatteredPosition(80, 0.35, 0.5, 2);
    const { view } = solverViewOf({ ...position, mines: mined.reduce((sum, mine) => sum + mine, 0) });
    const risks = view.risks();
    expect(view.isExact()).toBe(false);
    expect(risks.filter((risk, at) => risk === 1 - mined[at])).toHaveLength(0);
    expect(
      view.whatIf(
        ...squareOf(
          position,
          risks.findIndex((risk) => risk > 0 && risk < 1),
        ),
      ),
    ).toEqual([]);
  });

  it("refuse a what-if of a square that is open or off the board", () => {
    const { view } = solverViewOf(positionOf(["1HHH", "HHHH"], 2));
    expect(() => view.whatIf(0, 0)).toThrow("0,0 is open");
    expect(() => view.whatIf(2, 0)).toThrow("off the 4x2 board");
  });
});
