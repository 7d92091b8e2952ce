import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkOutputs } from "../src/commands/run/check-outputs.js";
import { SWEEP_FLAGS } from "../src/commands/run/sweep-flags.js";
import { folder, read, runCli, runJson, timeless, write } from "./run-cli.js";

function readCsv(name: string) {
  const [names, ...rows] = read(name)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [names[at], cell])));
}

describe("a sweep over start squares", () => {
  const SWEEP = "sweep --board 4x3/2,3x3/1 --start all --solver single --solver exact --workers 1 --games";

  it("plays every start square with a user's solver, which may favour one side", () => {
    const solver = write(
      "leftmost.mjs",
      "export const nextMoves = (view) => [[0, [0, 1, 2, 3, 4].find((col) => view.at(0, col) < 0)]];",
    );
    const run = `--board 5x1/1 --games 60 --solver ${solver}`;
    const { results } = runJson(`sweep ${run} --start all`);
    expect(results.map(({ playedAs }) => playedAs[1])).toEqual([0, 1, 2, 3, 4]);
    expect(results[4].signature).toBe(runJson(`simulate ${run} --start 0,4`).signature);
  });

  it("gives each square the games of the first one alike, through shards, a resume and its own command", () => {
    const whole = runJson(`${SWEEP} 60 --games-csv games.csv --csv all.csv --markdown all.md`);
    expect(whole.results).toHaveLength(2 * (12 + 9));
    const alone = runJson("simulate --board 4x3/2 --start 0,1 --solver exact --games 60 --workers 1");
    const { ending, ...figures } = timeless(alone);
    expect(timeless(whole.results[2 * 10 + 1])).toEqual({ ...figures, start: [2, 2], playedAs: [0, 1] });
    expect(readCsv("all.csv")[21]).toMatchObject({
      startRow: "2",
      playedRow: "0",
      playedCol: "1",
      baseline: "single",
    });
    const games = readCsv("games.csv");
    const won = games.filter(
      (row) => [row.solver, row.width, row.startRow, row.startCol, row.outcome].join() === "exact,4,0,1,won",
    );
    expect([games.length, won.length]).toEqual([2 * (4 + 3) * 60, alone.wins]);

    runJson(`${SWEEP} 25 --shard 1/2 --out 1.jsonl`);
    for (const part of [1, 2]) runJson(`${SWEEP} 60 --shard ${part}/2 --out ${part}.jsonl`);
    expect(timeless(runJson("report 2.jsonl 1.jsonl"))).toEqual(timeless(whole));
    expect(timeless(runJson(/^ {4}sweeplab (.*)$/m.exec(read("all.md"))[1]))).toEqual(timeless(whole));
  });
});

it("reads densities with fractions, to the end of their range", () => {
  expect(SWEEP_FLAGS.density.parse("0.1..0.3:0.1, 12.5%,20..30:5")).toEqual([
    0.1, 0.2, 0.3, 12.5, 20, 25, 30,
  ]);
  expect(
    ["101", "-1", "5..", "1..2:0", ""].filter((text) => SWEEP_FLAGS.density.safeParse(text).success),
  ).toEqual([]);
});

describe("named runs", () => {
  const COMPARE = "compare single exact --board beginner --games 100 --workers 1";

  it("show their labels to people, and keep the real solvers for programs and replays", () => {
    const { stdout } = runCli(
      `${COMPARE} --names Old,=New<b> --out a.jsonl --csv a.csv --svg a/b --html a/a.html`,
    );
    expect(stdout).toMatch(/=New<b> is stronger than Old.*--solver single\n/s);
    expect(readdirSync(join(folder, "a/b"))).toEqual(["differences.svg", "win-rate-by-time.svg"]);
    for (const name of ["a/a.html", "a/b/differences.svg"])
      expect(read(name)).toContain("=New&lt;b&gt;</text>");
    const { results, pairs } = runJson("report a.jsonl");
    expect(results.map(({ solver, label }) => `${solver} ${label}`)).toEqual(["single Old", "exact =New<b>"]);
    const [{ onlyA, onlyB, difference, interval, pValue }] = pairs;
    const pair = Object.entries({ onlyA, onlyB, difference, differenceLow: interval[0], pValue });
    expect(readCsv("a.csv")).toMatchObject([
      { solver: "single", label: "Old", baseline: "", pValue: "" },
      {
        solver: "exact",
        label: "'=New<b>",
        baseline: "single",
        ...Object.fromEntries(pair.map(([key, value]) => [key, String(value)])),
      },
    ]);
  });

  it("are reported together only on request, with shards joined", () => {
    for (const part of [1, 2])
      runJson(
        `simulate --solver exact --board lab --games 50 --workers 1 --shard ${part}/2 --out b${part}.jsonl`,
      );
    const files = "b1.jsonl a.jsonl b2.jsonl";
    expect(runCli(`report ${files}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/add --together/),
    });
    const rows = (names) =>
      runJson(`report --together ${files} --names ${names}`).results.map(({ label, games }) => label + games);
    expect([rows("a,b,c"), rows("e,s")]).toEqual([
      ["a50", "b100", "c100"],
      ["e50", "s100", "e100"],
    ]);
    expect(runCli(`report --together ${files} --names x`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/1 name for 2 solvers/),
    });
  });
});

describe("--svg", () => {
  write("kept.jsonl", '{"format":"sweeplab-run","version":1}\n');
  mkdirSync(join(folder, "linked"));
  symlinkSync("../kept.jsonl", join(folder, "linked/win-rate-by-time.svg"));

  const at = (name: string) => join(folder, name);

  it.each([
    [{ svg: "-" }, /a file of its own/],
    [{ svg: at("kept.jsonl/charts") }, /kept.jsonl is a file/],
    [{ svg: at("linked") }, /is a run file/],
    [{ svg: at("new/charts"), csv: at("new") }, /--svg needs it as a folder/],
  ])("refuses %j", (flags, cause) => {
    expect(() => checkOutputs(flags, [], [join(flags.svg, "win-rate-by-time.svg")])).toThrow(cause);
  });

  it("is checked before any game, and before its folder is made", () => {
    const { status, stderr } = runCli("simulate --games 1e9 --svg new --out new/win-rate-by-time.svg");
    expect([status, stderr, existsSync(at("new"))]).toEqual([
      2,
      expect.stringMatching(/--out goes there/),
      false,
    ]);
  });
});
