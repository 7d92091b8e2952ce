import { describe, expect, it } from "vitest";
import { luckEvidence } from "../src/statistics/impossible-luck.js";

/** The chance of each number of hits in some guesses of one risk. */
function binomial(guesses: number, risk: number) {
  let chances = [1];
  for (let guess = 0; guess < guesses; guess++)
    chances = [...chances, 0].map((chance, hits) => chance * (1 - risk) + (chances[hits - 1] ?? 0) * risk);
  return chances;
}

describe("the evidence of impossible luck", () => {
  it.each([0.01, 0.1, 0.5, 0.9])("has a mean of at most 1 for fair guesses at a risk of %s", (risk) => {
    for (const guesses of [1, 10, 100, 700]) {
      const terms = binomial(guesses, risk).map(
        (chance, hits) => chance * luckEvidence(hits, guesses * risk),
      );
      expect(terms.reduce((sum, term) => sum + term)).toBeLessThanOrEqual(1);
    }
  });

  it("passes 10^9 for 50 coin tosses all survived, and for a tenth fewer hits than 10,000", () => {
    expect(luckEvidence(0, 25)).toBeGreaterThan(1e9);
    expect(luckEvidence(9000, 10_000)).toBeGreaterThan(1e9);
    expect(luckEvidence(9800, 10_000)).toBeLessThan(20);
    expect(luckEvidence(0, 1e9)).toBe(Number.POSITIVE_INFINITY);
  });
});
