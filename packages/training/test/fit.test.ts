import { SelfPlayer } from "@sweeplab/analysis";
import { COVERED, generateLayout, Random } from "@sweeplab/core";
import { BUILT_IN_MODEL, DEEP } from "@sweeplab/solver";
import { THIRD_PLY_FEATURES, weightedSum } from "@sweeplab/solver/stages";
import { describe, expect, it } from "vitest";
import { fitThirdPly } from "../src/fit-scores.js";
import { scoreTrials, thirdPlyExample } from "../src/score-trials.js";

/** The examples of the guesses in some small games. What the samples went on to win is for the test to say. */
function examplesOfPlay(games: number) {
  const board = { width: 10, height: 10, mines: 22 };
  const player = new SelfPlayer(generateLayout(board), { ...DEEP, endgame: 0, third: 0, candidates: 4 });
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
  return scoreTrials({ model: BUILT_IN_MODEL, trials }).map(thirdPlyExample);
}

describe("a small fit of the third ply", () => {
  it("recovers known weights from the features of played positions, whatever their samples share", () => {
    const planted = {
      "guess.extraRisk": -0.08,
      "next.clearsOne": 0.05,
      "guess.correction": 0.03,
      "guess.fresh": -0.02,
    };
    const known = Float64Array.from(THIRD_PLY_FEATURES, (name) => planted[name] ?? 0);
    const random = new Random(5);
    const examples = examplesOfPlay(250).map(({ samples, weight }) => {
      const shared = random.fraction();
      return {
        samples: samples.map(({ values }) => ({ values, target: shared + weightedSum(known, values) })),
        weight,
      };
    });
    expect(fitThirdPly(examples, 1e-7)).toEqual([...known].map((weight) => expect.closeTo(weight, 3)));
  });
});
