import { Random } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  gamesToTell,
  isDecided,
  pairedDifference,
  sequentialPValue,
  wilsonInterval,
} from "../src/statistics/index.js";

const counts = (onlyA: number, onlyB: number, games = onlyA + onlyB) => ({
  bothWon: 0,
  onlyA,
  onlyB,
  neither: games - onlyA - onlyB,
});

function expectDigits(actual: number, expected: number, digits: number) {
  expect(actual / expected).toBeCloseTo(1, digits);
}

/** Paired games in which only A wins with chance `a`, and only B with chance `b`. */
function draw(random: Random, games: number, a: number, b: number) {
  let [onlyA, onlyB] = [0, 0];
  for (let game = 0; game < games; game++) {
    const value = random.fraction();
    if (value < a) onlyA++;
    else if (value < a + b) onlyB++;
  }
  return counts(onlyA, onlyB, games);
}

function shareOf(trials: number, happens: (random: Random) => boolean) {
  return (
    Array.from({ length: trials }, (_, trial) => happens(new Random(7, trial))).filter(Boolean).length /
    trials
  );
}

// Worked examples of Fagerland, Lydersen and Laake, as their R package contingencytables pins them.
describe("published values", () => {
  const fourPlaces = (interval: readonly number[]) => interval.map((end) => end.toFixed(4));

  it("Wilson's interval for 13 of 16", () => {
    expect(fourPlaces(wilsonInterval(13, 16))).toEqual(["0.5699", "0.9341"]);
  });

  it("Tango's interval and McNemar's exact test for the table of Cavo et al.", () => {
    const { difference, interval, pValue } = pairedDifference({
      bothWon: 59,
      onlyA: 16,
      onlyB: 6,
      neither: 80,
    });
    expect(fourPlaces([difference, ...interval])).toEqual(["-0.0621", "-0.1240", "-0.0054"]);
    expect(pValue).toBeCloseTo(0.052479, 6);
  });

  it("Tango's interval where one side wins all of three", () => {
    expect(fourPlaces(pairedDifference(counts(0, 3)).interval)).toEqual(["-0.1230", "1.0000"]);
    expect(fourPlaces(pairedDifference(counts(3, 0)).interval)).toEqual(["-1.0000", "0.1230"]);
  });
});

describe("wilsonInterval", () => {
  it.each([
    [81, 263, 0.2552885198782742, 0.36620957698280004],
    [1, 29, 0.006113214292762667, 0.17175521879320282],
    [3_843_000_000, 1e10, 0.38429046620442836, 0.38430953388446293],
  ])("matches SciPy for %d of %d", (wins, games, low, high) => {
    expectDigits(wilsonInterval(wins, games)[0], low, 12);
    expectDigits(wilsonInterval(wins, games)[1], high, 12);
  });

  it("reaches exactly 0 and 1, and knows nothing without games", () => {
    expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.161125158, 9)]);
    expect(wilsonInterval(20, 20)).toEqual([expect.closeTo(0.838874842, 9), 1]);
    expect(wilsonInterval(0, 0)).toEqual([0, 1]);
  });

  it("holds the true rate 95% of the time", () => {
    const coverage = shareOf(4000, (random) => {
      const [low, high] = wilsonInterval(draw(random, 500, 0.38, 0).onlyA, 500);
      return low <= 0.38 && 0.38 <= high;
    });
    expect(Math.abs(coverage - 0.95)).toBeLessThan(0.012);
  });
});

describe("pairedDifference", () => {
  it("has the p-value that Pascal's triangle gives, for every split of up to 80 games", () => {
    let row = [1n];
    for (let n = 0; n <= 80; n++) {
      for (let k = 0; k <= n; k++) {
        const asUneven = row.filter((_, j) => Math.abs(2 * j - n) >= Math.abs(2 * k - n));
        const expected = Number(asUneven.reduce((sum, ways) => sum + ways)) / 2 ** n;
        expectDigits(pairedDifference(counts(k, n - k, 100)).pValue, expected, 11);
      }
      row = [...row, 0n].map((ways, j) => ways + (row[j - 1] ?? 0n));
    }
  });

  it.each([
    [480, 560, 0.014259079095385853],
    [10_000, 11_000, 5.385393269677369e-12],
    [999_950_000, 1_000_050_000, 0.02534878318787173],
    [4_999_900_000, 5_000_100_000, 0.04550134372092478],
  ])("has SciPy's p-value for %d against %d", (onlyA, onlyB, pValue) => {
    expectDigits(pairedDifference(counts(onlyA, onlyB)).pValue, pValue, 8);
  });

  // From mpmath at 50 digits, maximising the likelihood by search in place of the closed form.
  it.each([
    [0, 0, 10, -0.2775327998628892, 0.2775327998628892],
    [0, 3, 50, -0.01562845508136024, 0.16217091688838173],
    [480, 560, 10_000, 0.0016821779019447027, 0.014338063710090384],
    [2, 9, 1e10, 6.085137070956947e-11, 1.533135703830205e-9],
    [999_950_000, 1_000_050_000, 1e10, 1.2347745952162618e-6, 1.8765225412466657e-5],
  ])("has the score interval for %d against %d in %d games", (onlyA, onlyB, games, low, high) => {
    const { interval } = pairedDifference(counts(onlyA, onlyB, games));
    expectDigits(interval[0], low, 9);
    expectDigits(interval[1], high, 9);
  });

  it("mirrors when the solvers swap, and excludes 0 whenever the test rejects it", () => {
    const count = fc.oneof(fc.nat(12), fc.nat(3000), fc.nat(3e9));
    const property = fc.property(count, count, count, (a, b, rest) => {
      const { difference, interval, pValue } = pairedDifference(counts(a, b, a + b + rest));
      const swapped = pairedDifference(counts(b, a, a + b + rest));
      const ordered = [-1, interval[0], difference, interval[1], 1];
      expect(ordered).toEqual(ordered.toSorted((x, y) => x - y));
      expect(swapped.interval[0]).toBeCloseTo(-interval[1], 9);
      expect(swapped.pValue).toBeCloseTo(pValue, 12);
      if (pValue <= 0.05) expect(interval[0] * interval[1]).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([40, 1000])("keeps its error rates over %d games", (games) => {
    const coverage = shareOf(3000, (random) => {
      const [low, high] = pairedDifference(draw(random, games, 0.06, 0.09)).interval;
      return low <= 0.03 && 0.03 <= high;
    });
    expect(Math.abs(coverage - 0.95)).toBeLessThan(0.02);
    const falseAlarms = shareOf(
      3000,
      (random) => pairedDifference(draw(random, games, 0.1, 0.1)).pValue <= 0.05,
    );
    expect(falseAlarms).toBeLessThan(0.05);
  });
});

describe("gamesToTell", () => {
  it.each([1, 3])("names a number of games that tells four times in five, among %d pairs", (comparisons) => {
    const games = gamesToTell(counts(6, 10, 100), comparisons) as number;
    const power = shareOf(2000, (random) => {
      return pairedDifference(draw(random, games, 0.06, 0.1)).pValue <= 0.05 / comparisons;
    });
    expect(Math.abs(power - 0.8)).toBeLessThan(0.03);
  });

  it("has no answer for a tie", () => {
    expect(gamesToTell(counts(5, 5, 100))).toBeNull();
    expect(gamesToTell(counts(0, 0))).toBeNull();
  });
});

describe("the sequential test", () => {
  it.each([
    [0, 30, 0.03557023245547662],
    [400, 520, 0.0027020211425062344],
    [999_900_000, 1_000_100_000, 0.20152769899505588],
  ])("matches mpmath's beta function for %d against %d", (onlyA, onlyB, pValue) => {
    expectDigits(sequentialPValue(counts(onlyA, onlyB)), pValue, 9);
  });

  /** Plays solvers with these win rates, and looks at every pair after every 20 games. */
  function everDecides(
    random: Random,
    rates: number[],
    decides: (table: ReturnType<typeof counts>) => boolean,
  ) {
    const pairs = rates.flatMap((_, b) => rates.slice(0, b).map((_, a) => ({ a, b, onlyA: 0, onlyB: 0 })));
    for (let game = 1; game <= 3000; game++) {
      const won = rates.map((rate) => random.fraction() < rate);
      for (const pair of pairs) {
        if (won[pair.a] !== won[pair.b]) pair[won[pair.a] ? "onlyA" : "onlyB"]++;
        if (game % 20 === 0 && decides(counts(pair.onlyA, pair.onlyB, game))) return true;
      }
    }
    return false;
  }

  it("seldom parts equal solvers under repeated looks, where the fixed test often does", () => {
    const sequential = shareOf(1000, (random) =>
      everDecides(random, [0.4, 0.4], (t) => isDecided(sequentialPValue(t))),
    );
    const fixed = shareOf(100, (random) =>
      everDecides(random, [0.4, 0.4], (t) => pairedDifference(t).pValue <= 0.05),
    );
    expect(sequential).toBeLessThan(0.05);
    expect(fixed).toBeGreaterThan(0.2);
  });

  it("shares the error rate among the six pairs of four solvers", () => {
    const rates = [0.4, 0.4, 0.4, 0.4];
    const alarms = (comparisons: number) =>
      shareOf(400, (random) =>
        everDecides(random, rates, (t) => isDecided(sequentialPValue(t), comparisons)),
      );
    expect(alarms(6)).toBeLessThan(0.05);
    expect(alarms(1)).toBeGreaterThan(0.05);
  });

  it("finds a real difference", () => {
    const power = shareOf(200, (random) =>
      everDecides(random, [0.4, 0.46], (t) => isDecided(sequentialPValue(t))),
    );
    expect(power).toBeGreaterThan(0.9);
  });
});
