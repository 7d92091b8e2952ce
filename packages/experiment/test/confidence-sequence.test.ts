import { Random } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { sequentialPValue as normalMixture, sequentialZOf } from "../src/statistics/adjusted.js";
import { pairedDifference } from "../src/statistics/paired.js";
import { isDecided, sequentialDifference, sequentialPValue } from "../src/statistics/sequential.js";

/** A run of at most 4,000 games, which looks after every 50. Each solver wins a game alone with its own chance. */
function stoppedRun(random: Random, chanceA: number, chanceB: number) {
  const counts = { bothWon: 0, onlyA: 0, onlyB: 0, neither: 0 };
  for (let game = 1; game <= 4000; game++) {
    const draw = random.fraction();
    if (draw < chanceA) counts.onlyA++;
    else if (draw < chanceA + chanceB) counts.onlyB++;
    else counts.neither++;
    if (game % 50 === 0 && isDecided(sequentialPValue(counts))) break;
  }
  return counts;
}

describe("the interval of a run that stops early", () => {
  it.each([
    [0.07, 0.07],
    [0.07, 0.08],
    [0.05, 0.08],
    [0.001, 0.01],
    [0.02, 0.4],
  ])("holds the true difference in 95%% of runs with lone wins of %s and %s", (chanceA, chanceB) => {
    const random = new Random(2);
    const runs = Array.from({ length: 400 }, () => stoppedRun(random, chanceA, chanceB));
    const truth = chanceB - chanceA;
    const held = runs
      .map(sequentialDifference)
      .filter(({ interval: [low, high] }) => low <= truth && truth <= high);
    expect(held.length).toBeGreaterThanOrEqual(380);
  });

  it("holds it in many of the early stops where the ordinary interval does not", () => {
    const random = new Random(3);
    const runs = Array.from({ length: 600 }, () => stoppedRun(random, 0.07, 0.08));
    const stopped = runs.filter((counts) => isDecided(sequentialPValue(counts)));
    const misses = (differenceOf) =>
      stopped.filter((counts) => differenceOf(counts).interval[0] > 0.01).length;
    expect(misses(pairedDifference)).toBeGreaterThan(10 + 3 * misses(sequentialDifference));
  });

  it("ends at zero just where the luck-adjusted test decides", () => {
    for (const games of [200, 5000, 1e6]) {
      const value = sequentialZOf({ value: 0, error: 1, games });
      expect(normalMixture({ value, error: 1, games })).toBeCloseTo(0.05, 10);
    }
  });
});
