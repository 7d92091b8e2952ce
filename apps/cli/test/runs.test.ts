import { describe, expect, it } from "vitest";
import { read, runCli, runJson, startCli, timeless, untilLines, writeContraryModel } from "./run-cli.js";

describe("simulate", () => {
  it("gives the same result on any number of threads, and its rows add up to it", () => {
    const one = runJson("simulate --solver exact --games 3000 --workers 1");
    expect(
      timeless(runJson("simulate --solver exact --games 3000 --workers 3 --games-csv games.csv")),
    ).toEqual(timeless(one));
    expect(one).toMatchObject({
      board: { width: 30, height: 16, mines: 99 },
      firstClick: "safe",
      start: [0, 0],
      seed: 1,
      games: 3000,
      errors: 0,
    });
    const rows = read("games.csv")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
    expect(rows.map(([game]) => Number(game))).toEqual([...Array(3000).keys()]);
    expect(rows.filter((row) => row[5] === "won").length).toBe(one.wins);
    expect(rows.filter((row) => row[5] === "won" && row[6] === "0").length).toBe(one.noGuessWins);
    expect(rows.reduce((sum, row) => sum + Number(row[6]), 0)).toBe(one.guesses);
    expect(one.cpuSeconds).toBeGreaterThan(0);
  });

  it("prints the result so far on Ctrl-C", async () => {
    const run = startCli("simulate --games 1e10 --out long.jsonl --json");
    await untilLines("long.jsonl", 5);
    run.child.kill("SIGINT");
    expect(await run.ended).toBe(130);
    const result = JSON.parse(run.stdout);
    expect([result.ending, result.games > 0]).toEqual(["interrupted", true]);
    expect(timeless(runJson("report long.jsonl"))).toEqual(timeless(result));
  });
});

describe("compare", () => {
  it("pairs the outcomes, and its examples replay", () => {
    const { results, pairs } = runJson("compare pairs exact --board intermediate --games 500");
    const [{ bothWon, onlyA, onlyB, neither, difference, examples }] = pairs;
    expect([bothWon + onlyA, bothWon + onlyB, bothWon + onlyA + onlyB + neither]).toEqual([
      results[0].wins,
      results[1].wins,
      500,
    ]);
    expect(difference).toBeCloseTo(results[1].winRate - results[0].winRate, 12);
    expect(results[1].signature).toBe(
      runJson("simulate --solver exact --board intermediate --games 500").signature,
    );
    for (const { winner, replayA, replayB } of [examples[0], examples.at(-1)]) {
      const outcomes = [replayA, replayB].map((command) => runJson(command.replace("sweeplab ", "")).outcome);
      expect(outcomes).toEqual(winner === "a" ? ["won", "lost"] : ["lost", "won"]);
    }
  });

  it("sets a model from a file against the built-in one", () => {
    const wide = "lookahead:candidates=12,margin=0.3";
    const solver = `${wide},model=${writeContraryModel("Contrary.json")}`;
    const { results, pairs } = runJson(`compare ${wide} ${solver} --board 10x10/20 --games 1500`);
    expect(results[1].revision).toMatch(/^\d+\+[0-9a-f]{12}$/);
    expect([pairs[0].difference < 0, pairs[0].pValue < 0.01]).toEqual([true, true]);
  });

  it("gives its verdict in words", () => {
    expect(runCli("compare exact pairs --games 500").stdout).toMatch(/exact is stronger than pairs/);
    expect(runCli("compare exact exact:fifty=on --games 200").stdout).toMatch(/Cannot tell/);
  });

  it("stops a sequential test at the same game on any number of threads, and when it is resumed", () => {
    const command = "compare pairs exact --board beginner --until-significant --games";
    const one = timeless(runJson(`${command} 1e6 --workers 1`));
    expect([one.ending, one.results[0].games < 20_000, one.pairs[0].pValue <= 0.05]).toEqual([
      "significant",
      true,
      true,
    ]);
    runJson(`${command} 77 --out sequential.jsonl`);
    for (const workers of [4, 2])
      expect(timeless(runJson(`${command} 1e6 --workers ${workers} --out sequential.jsonl`))).toEqual(one);
    expect(timeless(runJson("report sequential.jsonl"))).toEqual(one);
  });
});

describe("sweep", () => {
  it("plays each solver at each mine count, as simulate would", () => {
    const { results } = runJson("sweep --mines 5..15:5,30 --solver single --solver exact --games 300");
    expect(results.map(({ board, solver }) => `${board.mines} ${solver}`).join()).toBe(
      "5 single,5 exact,10 single,10 exact,15 single,15 exact,30 single,30 exact",
    );
    expect(results[5].signature).toBe(
      runJson("simulate --board 10x10/15 --solver exact --games 300").signature,
    );
  });

  it("draws a chart under its table", () => {
    expect(runCli("sweep --games 20").stdout).toMatch(
      /Mines +random +single +pairs +exact[\s\S]*\n +40 [\s\S]*100% \|[\s\S]*\* exact/,
    );
  });
});
