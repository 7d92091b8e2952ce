import { Random } from "@sweeplab/core";
import { expect, it } from "vitest";
import { adjustedMean, normalPValue, sequentialPValue } from "../src/statistics/adjusted.js";
import { addMoments, momentsOf, UNIT } from "../src/statistics/moments.js";

/** A value with the given mean, three quarters of whose variance goes with a term. Two more terms add nothing. */
function sample(random, games, mean) {
  const sign = () => 2 * random.below(2) - 1;
  const rows = Array.from({ length: games }, () => {
    const term = sign();
    return [mean + Math.sqrt(0.75) * term + 0.5 * sign(), term, 0, -2 * term];
  });
  return rows.flat().map((value) => Math.round(value * UNIT));
}

it("sums come out the same however the games are split, past what a double holds", () => {
  const rows = sample(new Random(1), 9000, 30);
  expect(addMoments(momentsOf(rows.slice(404), 4), momentsOf(rows.slice(0, 404), 4))).toEqual(
    momentsOf(rows, 4),
  );
});

it("the adjusted mean has the error that theory gives it, and its interval covers", () => {
  const random = new Random(2);
  const estimates = Array.from({ length: 1000 }, () => adjustedMean(momentsOf(sample(random, 400, 0), 4)));
  expect(estimates[0].error).toBeCloseTo(0.5 / 20, 3);
  const misses = estimates.filter((estimate) => normalPValue(estimate) < 0.05).length;
  expect([misses > 30, misses < 70]).toEqual([true, true]);
  expect(normalPValue({ value: -2.575829, error: 1 })).toBeCloseTo(0.01, 6);
  expect(normalPValue({ value: 9, error: 1 }) / 2.257176811907681e-19).toBeCloseTo(1, 9);
});

it("the sequential test seldom stops between equals however often it looks, and soon between others", () => {
  const random = new Random(3);
  const stops = (mean) =>
    Array.from({ length: 100 }).filter(() => {
      let moments = momentsOf([], 4);
      return Array.from({ length: 40 }).some(() => {
        moments = addMoments(moments, momentsOf(sample(random, 100, mean), 4));
        return sequentialPValue(adjustedMean(moments)) <= 0.05;
      });
    }).length;
  expect([stops(0) <= 5, stops(0.05) >= 95]).toEqual([true, true]);
});
