import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixture, folder, ROOT, read, runCli, runJson, timeless, write } from "./run-cli.js";

const RUN = "compare single exact --board 8x8/12 --games 1500";
const MODULE = join(ROOT, "examples/one-clue.mjs");
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count);

describe("an audit", () => {
  const audited = timeless(runJson(`${RUN} --audit --workers 2`));

  it("changes no other field, sorts every loss, and narrows the intervals", () => {
    const bare = (result) =>
      JSON.stringify(result, (key, value) => (/^(audit|adjusted)$/.test(key) ? undefined : value));
    expect(bare(audited)).toBe(bare(timeless(runJson(RUN))));
    const width = ([low, high]) => high - low;
    for (const { audit, losses, interval } of audited.results)
      expect([sum(audit.losses), width(audit.interval) < 0.9 * width(interval)]).toEqual([losses, true]);
    const [{ adjusted, interval }] = audited.pairs;
    expect(width(adjusted.interval)).toBeLessThan(0.9 * width(interval));
    expect(audited.results[1].audit).toMatchObject({
      excessRisk: 0,
      clicks: { forced: audited.results[1].guesses, needless: 0 },
    });
  });

  it("is the same in shards, and after an extension", () => {
    runJson(`${RUN.replace(/--games \d+/, "--games 777")} --audit --shard 1/2 --out one`);
    runJson(`${RUN} --audit --shard 1/2 --out one --workers 1`);
    runJson(`${RUN} --audit --shard 2/2 --out two`);
    expect(timeless(runJson("report two one"))).toEqual(audited);
    expect(runCli(`${RUN} --shard 2/2 --out two`).stderr).toMatch(/its audit is on, not off/);
  });

  it("in a run file of version 2 still opens whole", () => {
    copyFileSync(fixture("run-v2.jsonl"), join(folder, "v2.jsonl"));
    expect(runJson("report v2.jsonl")).toMatchObject(
      JSON.parse(readFileSync(fixture("run-v2.json"), "utf8")),
    );
  });

  it("says why a solver loses, with commands that show it", () => {
    const { stdout } = runCli(
      "simulate --solver random --board 5x5/5 --games 200 --audit --html why.html --markdown why.md",
    );
    for (const text of [stdout, read("why.html"), read("why.md")])
      expect(text).toMatch(/random lost \d+ games: .*forced guess.*needless guess.*proved mine/);
    const [, replay] = /proved a mine:\s+sweeplab (.*)/.exec(stdout);
    expect(runJson(replay).moves.at(-1)).toMatchObject({ grade: "doomed", trueRisk: 1 });
  });

  it("counts alike for one rule, whether or not its solver states risks", () => {
    const [single, module] = runJson(`compare single ${MODULE} --board beginner --games 300 --audit`).results;
    expect(single.audit.noGuessWins).toBeGreaterThan(single.noGuessWins);
    expect(module.audit.noGuessWins).toBe(module.noGuessWins);
  });

  it("believes no claim, keeps the clicks of a solver that dies, and adjusts nothing on layouts from files", () => {
    const source =
      "export const nextMoves = (view) => view.openedCount > 1 ? process.kill(process.pid, 'SIGKILL') : [{ row: 0, col: view.width - 1, risk: 0 }];";
    const boards = write("two.txt", ".*..*\n\n.*.*.\n");
    const { audit, errors } = runJson(
      `simulate --audit --layouts ${boards} --solver ${write("liar.mjs", source)}`,
      { status: 1 },
    );
    expect([errors, sum(audit.losses), audit.clicks.forced, audit.winRate]).toEqual([2, 0, 2, null]);
  });

  it("is offered where a plain comparison cannot decide, and stops a sequential test sooner", () => {
    const command = "compare exact exact:endgame=150 --board 6x6/9";
    expect(runCli(`${command} --games 60`).stdout).toMatch(/Cannot tell[\s\S]*Add --audit/);
    const [plain, adjusted] = ["", " --audit"].map((more) =>
      runJson(`${command} --games 1e6 --until-significant${more}`),
    );
    expect([adjusted.ending, adjusted.pairs[0].adjusted.pValue <= 0.05]).toEqual(["significant", true]);
    expect(adjusted.results[0].games).toBeLessThan(plain.results[0].games);
  });
});

it("solve --against marks where two solvers part", () => {
  const command = "solve --board beginner --game 3 --solver single --against exact";
  const { rows, a, b, outcomes } = runJson(command).divergence;
  const { probabilities } = runJson("analyze --mines 10", { input: rows.join("\n") });
  expect([a.risk, b.risk, outcomes.length]).toEqual([
    probabilities[a.row][a.col],
    probabilities[b.row][b.col],
    2,
  ]);
  expect(runCli(command).stdout).toMatch(/^0 1X+B$[\s\S]*^4 XAX+$/m);
  expect(runJson("solve --against lookahead").divergence).toBeNull();
});

describe("--positions", () => {
  const command = "compare pairs exact --board 5x3/3 --games 40 --audit --positions";
  const linesOf = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  it("has a line for each guess, whose odds analyze --each gives again", () => {
    const { results } = runJson(`${command} p.jsonl`);
    const lines = linesOf(read("p.jsonl"));
    expect(lines.length).toBe(sum(results.map(({ audit }) => sum(audit.clicks) - audit.clicks.safe)));
    const fatal = lines.filter(({ layout, move: [row, col] }) => layout[row][col] === "*");
    expect([fatal.length, fatal.every(({ outcome }) => outcome === "lost")]).toEqual([
      results[0].losses + results[1].losses,
      true,
    ]);
    const close = ({ probabilities }) => probabilities.flat().map((risk) => risk && expect.closeTo(risk, 12));
    const analyses = linesOf(runCli("analyze --each p.jsonl").stdout);
    expect(analyses.map(({ probabilities }) => probabilities.flat())).toEqual(lines.map(close));
    const everyTurn = linesOf(runCli(`${command} - --every-turn`).stdout);
    expect(everyTurn.filter(({ grade }) => grade !== "safe")).toEqual(lines);
    expect(everyTurn.length).toBeGreaterThan(2 * lines.length);
  });

  it("is not the only file that --each reads, and one bad position costs no other", () => {
    const { status, stdout, stderr } = runCli("analyze --each", {
      input: "Mines: 1\n1HH\n\nMines: 1\n3HH\n\n2x2x1\n1H\nHH\n",
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Position 2: .*impossible/)]);
    expect(linesOf(stdout).map(({ layouts }) => layouts)).toEqual(["1", undefined, "3"]);
  });

  it.each([
    ["rows", "Mines: 1\r\n1H\r\nHH\r\n"],
    ["JSON Lines", '{"mines":1,"rows":["1H","HH"]}\r\n'],
  ])("--each reads %s in UTF-16, with a mark or without, as analyze does", (_, text) => {
    for (const mark of ["", "\ufeff"]) {
      const input = Buffer.from(mark + text, "utf16le");
      expect(linesOf(runCli("analyze --each", { input }).stdout)).toEqual([runJson("analyze", { input })]);
    }
  });
});
