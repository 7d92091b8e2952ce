import { PRESETS, Random } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BatchPlan } from "../src/plan/batches.js";
import { playRun } from "../src/run.js";
import { Ledger } from "../src/tally/ledger.js";
import { batchResultOf, GameCounter } from "../src/tally/tally.js";

const deal = { board: PRESETS.expert, firstClick: "safe", start: [0, 0], seed: 1 };
const specOf = (deals: number, ...names: string[]) => ({
  kind: "compare",
  deals: Array(deals).fill(deal),
  solvers: names.map((name) => ({ name, revision: "1" })),
});

/** Made-up games: the second solver wins more of them than the first. */
function pretend(range, solvers = 2) {
  const played = Array.from({ length: solvers }, (_, solver) => {
    const counter = new GameCounter(range);
    for (let game = range.first; game < range.first + range.count; game++) {
      const isWon = new Random(solver, game).fraction() < 0.4 + 0.05 * solver;
      counter.add({ outcome: isWon ? "won" : "lost", guesses: game % 5, wasSettled: false });
    }
    return counter.finish(range.count);
  });
  return { ...range, ...batchResultOf(range, played) };
}

describe("batches", () => {
  it("cover every game of every deal once, among any number of shards", () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 60_000 }),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 3 }),
      (games, of, deals) => {
        const plan = new BatchPlan(specOf(deals, "deep"));
        const shards = Array.from({ length: of }, (_, at) => [...plan.ranges(games, { part: at + 1, of })]);
        const next = Array(deals).fill(0);
        for (const range of shards.flat().sort((a, b) => a.first - b.first))
          next[range.deal] += range.first === next[range.deal] ? range.count : Number.NaN;
        expect(next).toEqual(Array(deals).fill(games));
        expect(shards.map((_, at) => plan.gamesIn(games, { part: at + 1, of }))).toEqual(
          shards.map((ranges) => ranges.reduce((sum, { count }) => sum + count, 0)),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("keep the boundaries that run files of version 1 rely on", () => {
    const starts = (...names: string[]) =>
      [9, 30, 100].map((batch) => new BatchPlan(specOf(1, ...names)).firstGame(batch));
    expect([starts("exact"), starts("lookahead"), starts("exact", "deep"), starts("Exact")]).toEqual([
      [10, 384, 212_992],
      [10, 384, 61_440],
      [10, 384, 32_768],
      [10, 384, 32_768],
    ]);
  });
});

describe("a ledger", () => {
  it("counts each game once, however runs of different lengths overlap and in whatever order they come", () => {
    const spec = specOf(1, "exact", "deep");
    const property = fc.property(
      fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 4 }),
      fc.nat(),
      (lengths, seed) => {
        const extended = new Ledger(spec);
        const entries = lengths.flatMap((games) => {
          const fresh = [...extended.plan.ranges(games)];
          const missing = fresh
            .flatMap((range) => extended.missingFrom(range) ?? [])
            .map((range) => pretend(range));
          for (const entry of missing) extended.add(entry);
          return [...missing, ...fresh.map((range) => pretend(range))];
        });
        const shuffled = new Ledger(spec);
        const random = new Random(seed);
        while (entries.length > 0) shuffled.add(entries.splice(random.below(entries.length), 1)[0]);
        const { tallies, pairs } = pretend({ deal: 0, first: 0, count: Math.max(...lengths) });
        expect([extended.totals(), shuffled.totals()]).toEqual([[{ tallies, pairs }], [{ tallies, pairs }]]);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

describe("a sequential run", () => {
  it("stops at the same game in whatever order its batches come back", async () => {
    const stops = [];
    for (const window of [1, 3, 16]) {
      const random = new Random(window);
      const play = (_, batch) =>
        new Promise((resolve) => setTimeout(resolve, random.below(4), pretend(batch)));
      const { ending, results } = await playRun({
        spec: { ...specOf(1, "exact", "deep"), untilSignificant: true },
        games: 1e6,
        origin: {},
        executor: { window, play },
      });
      stops.push([ending, results[0].games, results[1].signature]);
    }
    expect(stops[0][0]).toBe("significant");
    expect(stops).toEqual([stops[0], stops[0], stops[0]]);
  });
});
