import { COVERED, FieldView, generateLayout, Minefield, squareOf } from "@sweeplab/core";
import { BUILT_IN, StagedSolver } from "@sweeplab/solver";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  allLayouts,
  perfectWins,
  positionOf,
  scatteredPosition,
  smallPositions,
} from "../../inference/test/brute-force.js";
import { Sample } from "../src/chance/sample.js";
import { analyze, coveredPosition, isCostly, priceMove, WinChances } from "../src/index.js";

const UNSEARCHED = { exact: true, winChance: null };
const coveredIn = (position) => [...position.squares.keys()].filter((at) => position.squares[at] === COVERED);
const solver = new StagedSolver(BUILT_IN.lookahead, false);

/** Whether `lookahead` wins a layout in a plain game, once some squares are open. */
function wins(layout, opened) {
  const field = new Minefield(layout);
  const view = new FieldView(field);
  for (const square of opened) field.open(...square);
  while (field.status === "playing") for (const { row, col } of solver.nextMoves(view)) field.open(row, col);
  return field.status === "won";
}

/** The share of all the layouts of a position that it wins. */
function trueChance(position, first = []) {
  const open = [...position.squares.keys()]
    .filter((at) => position.squares[at] !== COVERED)
    .map((at) => squareOf(position, at));
  const layouts = allLayouts(position).map((mines) => ({
    ...position,
    mined: Uint8Array.from(position.squares, (_, at) => +mines.has(at)),
  }));
  return layouts.filter((layout) => wins(layout, [...open, ...first])).length / layouts.length;
}

describe("the measured chance to win", () => {
  const position = positionOf(["1HHHHHH", "HHH2HHH", "HHHHHHH"], 4);

  it("is the share of all layouts that lookahead wins, from the position and after any move", () => {
    const chances = new WinChances(position, UNSEARCHED, 10);
    const { estimatedWinChance, estimateInterval } = chances.estimate();
    expect(estimateInterval[1] - estimateInterval[0]).toBeLessThan(0.01);
    expect(Math.abs(estimatedWinChance - trueChance(position))).toBeLessThan(0.007);
    for (const square of [
      [0, 1],
      [0, 3],
      [2, 6],
    ])
      expect(Math.abs(chances.after(square).winChance - trueChance(position, [square]))).toBeLessThan(0.015);
  });

  it.each([
    [5, 40, 30, 2000],
    [10, 10, 28, 1000],
  ])("agrees with plain games on %ix%i/%i", (width, height, mines, games) => {
    const board = { width, height, mines };
    let won = 0;
    for (let game = 0; game < games; game++)
      won += +wins(generateLayout(board, { seed: 3, game, firstClick: "any" }), [[0, 0]]);
    const rate = won / games;
    const { winChance, interval } = new WinChances(coveredPosition(board), UNSEARCHED).after([0, 0]);
    expect(interval[1] - interval[0]).toBeLessThan(0.035);
    expect(Math.abs(winChance - rate)).toBeLessThan(3 * Math.sqrt((rate * (1 - rate)) / games) + 0.015);
  });

  it("is the same on every call, and the same as that after the solver's own guess", () => {
    const { estimatedWinChance, estimateGames, winChance, triedBest } = analyze(position, {
      effort: 0.02,
      try: [],
    });
    expect([winChance, triedBest.winChance]).toEqual([null, estimatedWinChance]);
    expect(analyze(position, { effort: 0.02 })).toMatchObject({ estimatedWinChance, estimateGames });
  });

  it("is of the position as it was given, though it is worked out later", () => {
    const copy = { ...position, squares: position.squares.slice() };
    const analysis = analyze(copy, { effort: 0.02 });
    copy.squares[0] = 3;
    expect(analysis.estimatedWinChance).toBe(analyze(position, { effort: 0.02 }).estimatedWinChance);
  });

  it("is null where the search finishes, no fair draw can be made, or the board is huge", () => {
    const { position: scattered, mined } = scatteredPosition(40, 0.2, 0.5, 2);
    const entangled = { ...scattered, mines: mined.reduce((sum, mine) => sum + mine) };
    const none = { estimatedWinChance: null, estimateInterval: null, estimateGames: null };
    expect(analyze(positionOf(["1H", "HH"], 1))).toMatchObject({ winChance: 1 / 3, ...none });
    expect(new WinChances(entangled, { exact: false, winChance: null }).estimate()).toEqual(none);
    const huge = new WinChances(coveredPosition({ width: 700, height: 700, mines: 70_000 }), UNSEARCHED);
    expect([huge.estimate(), huge.after([0, 0]).winChance]).toEqual([none, null]);
  });

  it("keeps a width where every game ends alike", () => {
    const sample = new Sample(0, 1);
    for (let game = 0; game < 200; game++) sample.add(1);
    expect([sample.mean, ...sample.interval]).toEqual([1, expect.closeTo(0.977, 3), 1]);
  });
});

describe("where the search finishes", () => {
  it("a tried square has the chance of perfect play after it, and costs the rest", () => {
    const work = { search: 1e8, rollouts: 1e5 };
    const property = fc.property(smallPositions(9), (position) => {
      const layouts = allLayouts(position);
      const covered = coveredIn(position);
      const most = perfectWins(position, layouts) / layouts.length;
      const { tried } = analyze(position, { try: covered.map((at) => squareOf(position, at)) });
      covered.forEach((at, nth) => {
        const chance = perfectWins(position, layouts, at) / layouts.length;
        expect(tried[nth]).toMatchObject({ winChance: chance, interval: [chance, chance], exact: true });
        expect(priceMove(position, [squareOf(position, at)], null, work).cost).toMatchObject({
          winChance: most,
          cost: expect.closeTo(most - chance, 12),
          exact: true,
        });
      });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("the cost of a move, by rollouts", () => {
  const position = positionOf(["1HHHHHH", "HHH2HHH", "HHHHHHH"], 4);
  const work = { search: 0, rollouts: 2e6 };
  const own = solverMove(position);

  function solverMove(shown) {
    const { row, col } = analyze(shown, { effort: 1e-6 }).best;
    return [row, col];
  }

  it.each([
    ["a guess", [[0, 1]]],
    [
      "a chord",
      [
        [0, 1],
        [1, 0],
      ],
    ],
  ])("of %s lies around the true difference", (_, move) => {
    const { cost } = priceMove(position, move, own, work);
    const truth = trueChance(position) - trueChance(position, move);
    expect([cost.exact, isCostly(cost)]).toEqual([false, true]);
    expect(Math.abs(cost.cost - truth)).toBeLessThan(0.02);
  });

  it("is nothing for the solver's own guess", () => {
    expect(priceMove(position, [own], own, work).cost).toMatchObject({ cost: 0, costInterval: [0, 0] });
  });
});

it.each([
  [[0, 0], 1, "square-is-open"],
  [[5, 5], 1, "off-board"],
  [[1, 1], undefined, "missing-total"],
])("refuses to try %j with the total %s", (square, mines, code) => {
  expect(() => analyze(positionOf(["1H", "HH"], mines), { try: [square] })).toThrow(
    expect.objectContaining({ code }),
  );
});
