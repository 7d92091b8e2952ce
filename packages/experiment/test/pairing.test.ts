// The games here are made up from their indexes, so that thousands cost nothing and their figures can be counted apart.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@sweeplab/core";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { joinRunFiles, planPairing, planRun, playRun } from "../src/index.js";
import { RunFile } from "../src/run-file/writer.js";
import { batchResultOf, GameCounter } from "../src/tally/tally.js";

const folder = mkdtempSync(join(tmpdir(), "sweeplab-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Their costs differ, and so do their batches. `single` makes errors. */
const SKILL = { single: 0.3, exact: 0.4, lookahead: 0.45, deep: 0.5 };

function gameOf(solver: string, mines: number, game: number) {
  const [shared, own] = [new Random(mines, game), new Random(100 * SKILL[solver], game)];
  const fate = own.fraction() < 0.8 ? shared.fraction() : own.fraction();
  const guesses = 1 + own.below(4);
  const luck = [0.5 - fate, own.fraction() - 0.5, 0, 0, 0, 0, 0, 0, 0, 0];
  const clicks = { safe: own.below(300), forced: guesses, needless: 0, doomed: 0 };
  const audit = { clicks, estimated: 0, last: "forced", excessRisk: own.fraction(), luck };
  if (solver === "single" && fate > 0.99)
    return { outcome: "error", guesses: 0, audit, error: `${fate > 0.995 ? "fell" : "hung"} at ${game}` };
  return { outcome: fate < SKILL[solver] ? "won" : "lost", guesses, audit };
}

const played = new Set<string>();
const executor = {
  window: 2,
  async play({ solvers, deals }, batch) {
    const games = solvers.map(({ name }) => {
      played.add(name);
      const counter = new GameCounter(batch);
      for (let nth = 0; nth < batch.count; nth++) {
        const game = gameOf(name, deals[batch.deal].board.mines, batch.first + nth);
        counter.add(batch.audit ? game : { ...game, audit: undefined });
      }
      return counter.finish(7 * batch.count);
    });
    return batchResultOf(batch, games);
  },
};

async function run(plan, out?: string) {
  const file = out === undefined ? undefined : await RunFile.open(out, plan);
  file?.beginWriting();
  return playRun({ ...plan, executor, file }).finally(() => file?.close());
}

let files = 0;
const newPath = () => join(folder, `${files++}.jsonl`);

async function store(solvers: string[], options: object, path = newPath()) {
  await run(planRun({ kind: solvers.length > 1 ? "compare" : "simulate", solvers, ...options }), path);
  return path;
}

const direct = (solvers: string[], options: object) => run(planRun({ kind: "compare", solvers, ...options }));

async function pair(solvers: string[], options = {}, out?: string) {
  played.clear();
  return run(await planPairing({ kind: "compare", solvers, ...options }), out);
}

/** What must not depend on where the games came from. */
function figures({ results, pairs, ending }, ...without: string[]) {
  const isLeftOut = (key: string) => key.endsWith("Seconds") || ["stored", ...without].includes(key);
  return JSON.parse(
    JSON.stringify({ results, pairs, ending }, (key, value) => (isLeftOut(key) ? undefined : value)),
  );
}

function rewrite(path: string, change: (lines: string[]) => string[]) {
  const copy = newPath();
  writeFileSync(copy, `${change(readFileSync(path, "utf8").trimEnd().split("\n")).join("\n")}\n`);
  return copy;
}

describe("a comparison with run files", () => {
  it("has the figures of playing all its solvers, whatever the files' lengths and extensions", async () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 6000 }), { minLength: 1, maxLength: 3 });
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 2 }).filter((some) => some.length > 1);
    await fc.assert(
      fc.asyncProperty(lengths, lengths, order, async (ofSingle, ofExact, places) => {
        const paths = [newPath(), newPath()];
        for (const games of ofSingle) await store(["single"], { games }, paths[0]);
        for (const games of ofExact) await store(["exact"], { games }, paths[1]);
        const games = Math.min(...places.map((at) => [Math.max(...ofSingle), Math.max(...ofExact), 1e9][at]));
        const result = await pair(places.map((at) => [...paths, "deep"][at]));
        expect([...played]).toEqual(places.includes(2) ? ["deep"] : []);
        const names = places.map((at) => ["single", "exact", "deep"][at]);
        expect(figures(result)).toEqual(figures(await direct(names, { games })));
      }),
      { seed: 2, numRuns: 8 },
    );
  });

  it("takes every solver of a file, any number of its games, and stops where a sequential test would", async () => {
    const path = await store(["exact", "lookahead"], { games: 9000 });
    for (const options of [{ games: 1234 }, { games: 9000, untilSignificant: true }]) {
      const expected = figures(await direct(["deep", "exact", "lookahead"], options));
      expect(expected.ending).toBe(options.untilSignificant ? "significant" : "complete");
      expect(figures(await pair(["deep", path], options))).toEqual(expected);
    }
  });

  it("judges the games of a sequential test by a sequential test", async () => {
    const path = await store(["exact", "deep"], { games: 9000, untilSignificant: true });
    expect((await pair([path, "lookahead"])).untilSignificant).toBe(true);
    await expect(pair([path, "lookahead"], { untilSignificant: false })).rejects.toThrow(/sequential test/);
  });

  it("joins shards, in any order and even in one file", async () => {
    const parts = [];
    for (const part of [3, 1, 2]) parts.push(await store(["exact"], { games: 3000, shard: { part, of: 3 } }));
    const expected = figures(await direct(["exact", "deep"], { games: 3000 }));
    expect(figures(await pair([parts[0], "deep", parts[1], parts[2]]))).toEqual(expected);
    const joined = rewrite(parts[0], () => parts.map((path) => readFileSync(path, "utf8")));
    expect(figures(await pair([joined, "deep"]))).toEqual(expected);
    await expect(pair(parts)).rejects.toThrow(/only one solver/);
    const other = await store(["lookahead"], { games: 8, shard: { part: 2, of: 3 } });
    await expect(pair([parts[1], other])).rejects.toThrow(/no game in common/);
  });

  it("pairs just the games that a file with gaps holds, and stores a run that is complete", async () => {
    const whole = await store(["exact"], { games: 7000 });
    const path = rewrite(whole, ([header, ...lines]) => [
      header,
      ...lines.filter((_, at) => at % 3 > 0).reverse(),
    ]);
    const batches = readFileSync(path, "utf8")
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line));
    const games = batches.flatMap(([, first, count]) => Array.from({ length: count }, (_, at) => first + at));
    const wins = (solver: string, game: number) => gameOf(solver, 99, game).outcome === "won";
    const out = newPath();
    const result = await pair([path, "deep"], {}, out);
    expect(result).toMatchObject({
      ending: "complete",
      results: [{ games: games.length }, { games: games.length }],
    });
    expect(result.pairs[0]).toMatchObject({
      onlyA: games.filter((game) => wins("exact", game) && !wins("deep", game)).length,
      onlyB: games.filter((game) => !wins("exact", game) && wins("deep", game)).length,
    });
    expect(figures((await joinRunFiles([out]))[0])).toEqual(figures(result));
    await expect(pair([path, "deep"], { games: 100 })).rejects.toThrow(/lacks some of the first 100 games/);
    await pair([whole, "deep"], {}, out);
    expect((await joinRunFiles([out]))[0]).toMatchObject({
      sharedGames: 7000,
      results: [{ games: 7000 }, {}],
    });
  });

  it("is sharded, and stored in a file that can be paired in its turn", async () => {
    const path = await store(["single"], { games: 5000 });
    const parts = [newPath(), newPath()];
    for (const [at, out] of parts.entries())
      await pair([path, "deep"], { shard: { part: at + 1, of: 2 } }, out);
    expect(figures((await joinRunFiles(parts))[0])).toEqual(
      figures(await direct(["single", "deep"], { games: 5000 })),
    );
    expect(figures(await pair([...parts, "exact"]))).toEqual(
      figures(await direct(["single", "deep", "exact"], { games: 5000 })),
    );
  });

  it("takes over an audit, with the very sums of its file and nearly the same adjusted difference", async () => {
    const options = { games: 6000, audit: true };
    const path = await store(["exact"], options);
    const [result, expected] = [await pair([path, "deep"]), await direct(["exact", "deep"], options)];
    expect(figures(result, "adjusted")).toEqual(figures(expected, "adjusted"));
    const [found, wanted] = [result, expected].map(({ pairs }) => pairs[0].adjusted.interval);
    for (const end of [0, 1])
      expect(Math.abs(found[end] - wanted[end])).toBeLessThan((wanted[1] - wanted[0]) / 20);
    const { clicks, losses } = (await direct(["exact", "deep"], { games: 1111, audit: true })).results[0]
      .audit;
    expect((await pair([path, "deep"], { games: 1111 })).results[0].audit).toMatchObject({ clicks, losses });
  });

  it("pairs a sweep on each of its boards, or on the one that is chosen", async () => {
    const board = { width: 30, height: 16 };
    const sweep = (solver: string, mines: number[]) =>
      store([solver], { kind: "sweep", board, mines, games: 700 });
    const paths = [await sweep("exact", [80, 99]), await sweep("deep", [99, 80])];
    const { pairs } = await pair(paths);
    for (const [at, mines] of [80, 99].entries()) {
      const expected = await direct(["exact", "deep"], { board: { ...board, mines }, games: 700 });
      expect(pairs[at]).toEqual(expected.pairs[0]);
      expect(figures(await pair(paths, { mines: [mines] }))).toEqual(figures(expected));
    }
    await expect(pair([paths[0], await sweep("deep", [80, 90])])).rejects.toThrow(
      /its board is .*90, not .*99/,
    );
  });

  it.each([
    [{ seed: 2 }, /seed is 2, not 1/],
    [{ board: { width: 9, height: 9, mines: 10 } }, /is 9x9.*, not 30x16/],
    [{ mines: [98] }, /is (30x16\/)?98, not (30x16\/)?99/],
    [{ firstClick: "any" }, /first-click rule is any, not safe/],
    [{ start: [1, 1] }, /start is 1,1, not 0,0/],
    [{ noGuess: true }, /layout is no-guess, not ordinary/],
  ])("refuses a file of %j beside another, or beside other options", async (options, cause) => {
    const [usual, other] = [
      await store(["exact"], { games: 3 }),
      await store(["deep"], { games: 3, ...options }),
    ];
    await expect(pair([usual, other])).rejects.toMatchObject({
      code: "different-boards",
      text: expect.stringMatching(cause),
    });
    const board = { width: 30, height: 16, mines: 99 };
    const flags = { board, seed: 1, firstClick: "safe", start: [0, 0], noGuess: false };
    await expect(pair([other, "exact"], flags)).rejects.toMatchObject({
      code: "option-against-file",
      text: expect.stringMatching(cause),
    });
    expect((await pair([other, "exact"], options)).ending).toBe("complete");
  });

  it("refuses an audit that a file lacks, and outcomes that are not those of their sums", async () => {
    const path = await store(["exact"], { games: 600 });
    await expect(pair([path, "deep"], { audit: true })).rejects.toMatchObject({ code: "no-stored-audit" });
    const column = /"[\w+/=]+"(?=\]\])/;
    const damaged = rewrite(path, (lines) =>
      lines.with(-2, lines.at(-2).replace(column, column.exec(lines.at(-3))[0])),
    );
    await expect(pair([damaged, "deep"])).rejects.toMatchObject({ code: "damaged-outcomes" });
  });
});
