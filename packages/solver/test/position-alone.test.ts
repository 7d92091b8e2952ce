import { FieldView, generateLayout, Minefield, Random, viewOfPosition } from "@sweeplab/core";
import { Reasoner, settlePosition } from "@sweeplab/inference";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInSolver, Guesser, StagedSolver } from "../src/index.js";

/** The same position, with its squares opened in a random order. */
function shuffledView(position, seed) {
  const view = viewOfPosition(position);
  const random = new Random(seed);
  const order = Array.from({ length: view.openedCount }, (_, nth) => [random.fraction(), nth]).sort(
    ([a], [b]) => a - b,
  );
  return {
    ...view,
    openedRow: (nth) => view.openedRow(order[nth][1]),
    openedCol: (nth) => view.openedCol(order[nth][1]),
  };
}

/** Opens a square, or where that is a mine, some safe one. So a game goes on through many guesses. */
function survive(field, row, col) {
  const safe = [...field.position().squares.keys()].filter(
    (at) =>
      field.numberAt(Math.floor(at / field.width), at % field.width) < 0 &&
      !field.isMine(Math.floor(at / field.width), at % field.width),
  );
  const at = field.isMine(row, col) ? safe[(row * 31 + col) % safe.length] : row * field.width + col;
  field.open(Math.floor(at / field.width), at % field.width);
}

const games = fc.record({
  width: fc.constantFrom(4, 6, 9, 16, 30, 31, 45),
  height: fc.integer({ min: 4, max: 16 }),
  density: fc.constantFrom(0.17, 0.21, 0.27),
  seed: fc.integer({ min: 2, max: 999_999 }),
});

function begin({ width, height, density, seed }) {
  const field = new Minefield(
    generateLayout({ width, height, mines: Math.round(width * height * density) }, { seed }),
  );
  field.open(0, 0);
  return field;
}

describe("a guess depends on the position alone", () => {
  it.each([
    ["exact", 120],
    ["lookahead", 60],
    ["deep:narrow=2000,work=200000", 20],
  ])("for %s, in play, afresh, in any order of opening, and in an analysis", (name, numRuns) => {
    const builtIn = builtInSolver(name);
    const [player, other] = [new StagedSolver(builtIn), new StagedSolver(builtIn)];
    let guesses = 0;
    const property = fc.property(games, (game) => {
      const field = begin(game);
      const view = new FieldView(field);
      while (field.status === "playing") {
        const moves = player.nextMoves(view);
        const [{ row, col, risk }] = moves;
        if (risk === 0) {
          // Playing only some of the proved moves changes what is proved next, and when.
          for (const move of moves.slice(0, 1 + (game.seed % 4))) field.open(move.row, move.col);
          continue;
        }
        const position = field.position();
        for (const afresh of [viewOfPosition(position), shuffledView(position, game.seed)]) {
          other.newGame();
          expect(other.nextMoves(afresh)).toEqual(moves);
        }
        const settled = settlePosition(position);
        expect(new Guesser(settled, builtIn.options).guess(false).square).toBe(
          settled.knowledge.squareAt(row, col),
        );
        guesses++;
        survive(field, row, col);
      }
    });
    fc.assert(property, { seed: 23, numRuns });
    expect(guesses).toBeGreaterThan(3 * numRuns);
  });

  it("even where a count passes its budget, since no proof by counting outlasts its position", () => {
    let estimates = 0;
    const property = fc.property(games, (game) => {
      const field = begin(game);
      const view = new FieldView(field);
      const [player, other] = [new Reasoner(field, 24), new Reasoner(field, 24)];
      while (field.status === "playing") {
        player.update(view);
        if (player.findSafe("recount")) {
          field.openAll(player.deducer.safeSquares, player.deducer.safeCount);
          continue;
        }
        other.forget();
        other.update(shuffledView(field.position(), game.seed));
        expect(other.findSafe("recount")).toBe(false);
        const risks = player.probabilities();
        expect(other.probabilities()).toEqual(risks);
        if (player.counter.verdict === "estimate") estimates++;
        const at = risks.indexOf(player.counter.lowestRisk());
        survive(field, Math.floor(at / field.width), at % field.width);
      }
    });
    fc.assert(property, { seed: 24, numRuns: 60 });
    expect(estimates).toBeGreaterThan(50);
  });
});
