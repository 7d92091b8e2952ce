import { COVERED, generateLayout, Random } from "@sweeplab/core";
import { BUILT_IN_MODEL, DEEP } from "@sweeplab/solver";
import { THIRD_PLY_FEATURES, weightedSum } from "@sweeplab/solver/stages";
import { describe, expect, it } from "vitest";
import { fitThirdPly } from "../src/fit-scores.js";
import { Player } from "../src/player.js";
import { forThirdPly, study } from "../src/study.js";

/** The lessons of the guesses in some small games. What the rivals went on to win is for the test to say. */
function lessonsOfPlay(games: number) {
  const board = { width: 10, height: 10, mines: 22 };
  const player = new Player(generateLayout(board), { ...DEEP, endgame: 0, third: 0, candidates: 4 });
  const { knowledge } = player.counter;
  const trials = [];
  for (let game = 0; game < games; game++) {
    player.begin(generateLayout(board, { seed: 2, game }));
    player.field.open(0, 0);
    for (let guess = player.playToGuess(); guess !== null; guess = player.playToGuess()) {
      const squares = Array.from(player.field.position().squares, (number) =>
        number === COVERED ? "?" : number,
      ).join("");
      const worths = guess.candidates
        ?.slice(0, 4)
        .map(({ square }) => [knowledge.rowOf(square), knowledge.colOf(square), 1]);
      if (worths?.length > 1) trials.push({ ...board, squares, worths });
      player.open(guess.square);
    }
  }
  return study({ model: BUILT_IN_MODEL, trials }).map(forThirdPly);
}

describe("a small fit of the third ply", () => {
  it("recovers known weights from the features of played positions, whatever their rivals share", () => {
    const planted = {
      "guess.extraRisk": -0.08,
      "next.clearsOne": 0.05,
      "guess.correction": 0.03,
      "guess.fresh": -0.02,
    };
    const known = Float64Array.from(THIRD_PLY_FEATURES, (name) => planted[name] ?? 0);
    const random = new Random(5);
    const lessons = lessonsOfPlay(250).map(({ rivals, weight }) => {
      const shared = random.fraction();
      return {
        rivals: rivals.map(({ values }) => ({ values, target: shared + weightedSum(known, values) })),
        weight,
      };
    });
    expect(fitThirdPly(lessons, 1e-7)).toEqual([...known].map((weight) => expect.closeTo(weight, 3)));
  });
});
