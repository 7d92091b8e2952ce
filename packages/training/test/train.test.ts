import { SelfPlayer } from "@sweeplab/analysis";
import { generateLayout, PRESETS } from "@sweeplab/core";
import { LOOKAHEAD } from "@sweeplab/solver";
import { expect, it } from "vitest";
import { BLANK_MODEL } from "../src/blank-model.js";
import { collect } from "../src/collect.js";
import { scoreTrials } from "../src/score-trials.js";
import { train } from "../src/train.js";

it("trains a model that plays from nothing, on just the stated seeds, and records how", async () => {
  const seeds = [];
  const host = {
    collect: async (job) => seeds.push([job.seed, job.model.madeBy.length]) && collect(job),
    scoreTrials: async (job) => scoreTrials(job),
    onStep() {},
  };
  const model = await train(BLANK_MODEL, { firstSeed: 7, lastSeed: 9, games: 4, rounds: 2 }, host);
  // Each seed is played once, by the model of the round before.
  expect(seeds.map(String)).toEqual(["7,0", "8,1", "9,1"]);
  expect(model.madeBy).toEqual([
    expect.stringMatching(/^round 1: .*seeds 7 to 7$/),
    expect.stringMatching(/^round 2: .*seeds 7 to 9$/),
    expect.stringMatching(/^thirdPly: .*seeds 7 to 9$/),
  ]);
  for (const part of ["quickScore", "lookahead", "thirdPly"])
    expect([model[part].every(Number.isFinite), model[part].some(Boolean)]).toEqual([true, true]);
  const player = new SelfPlayer(generateLayout(PRESETS.expert), { ...LOOKAHEAD, model });
  player.field.open(0, 0);
  expect(player.playToGuess().stage).toBe("lookahead");
});
