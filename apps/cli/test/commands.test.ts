import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze } from "@sweeplab/analysis";
import { readPosition } from "@sweeplab/formats";
import { describe, expect, it } from "vitest";
import { CLI, fixture, folder, ROOT, runCli, runJson, write } from "./run-cli.js";

const FILES = join(ROOT, "packages/formats/test/fixtures");

describe("every command", () => {
  it.each([
    "simulate",
    "compare",
    "sweep",
    "report",
    "worker",
    "env",
    "solve",
    "analyze",
    "generate",
    "play",
    "lab",
  ])("%s ends its help with examples", (name) => {
    const { status, stdout } = runCli([name, "--help"]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(new RegExp(`Examples:(\n  sweeplab ${name}.*)+\n$`)),
    ]);
  });

  it("is listed under a heading, and so are the flags of a run", () => {
    expect(runCli("--help").stdout).toMatch(
      /Analyse and play:\n {2}analyze[\s\S]*Measure solvers:\n {2}simulate/,
    );
    expect(runCli("simulate --help").stdout).toMatch(
      /Solver:\n {2}--solver[\s\S]*Board:\n {2}--board[\s\S]*Run:\n {2}--games[\s\S]*Output:\n {2}--json/,
    );
  });

  it.each([
    ["simulate --solver exact --solver deep", /--solver takes one value.*compare/],
    [
      `solve ${FILES}/layout/grid.txt --start 0,0 --first-click opening`,
      /--first-click does not go with --start/,
    ],
    ["generate --seed 1 --seed 2", /--seed takes one value/],
    ["play --times --board expert", /--board does not go with --times/],
    [`convert ${FILES}/layout/grid.txt --mines 1`, /--mines cannot change a layout/],
    ["simulate --board 10x10", /no mine count. Add --mines/],
    ["simulate --board 2001x5/1", /from 1 to 2000/],
    ["simulate --board 5x5/17 --first-click opening", /at most 16/],
    ["simulate --board 5x5/22 --first-click opening --start 0,0", /at most 21/],
    ["simulate --games 0", /--games must be/],
    ["simulate --games 10000000001", /--games must be/],
    ["simulate --seed 9007199254740992", /--seed must be/],
    ["simulate --start 16,0", /off the 30x16 board/],
    ["simulate --solver best", /neither built in nor a file/],
    ["simulate --workers none", /--workers must be/],
    ["simulate --shard 0/2", /K from 1/],
    ["simulate --html no/such/page.html", /folder does not exist/],
    ["simulate --gmes 5", /unknown option/],
    ["compare exact", /missing required argument/],
    ["sweep --mines 9..3", /backwards/],
    ["sweep --mines 90..100", /at most 99/],
    ["generate --format png", /one of grid/],
    ["generate --board 2x2/1 --no-guess", /without a guess/],
    ["analyze .", /folder/],
    ["analyze a.mine --board 4x4/4", /--board does not go with a position/],
    ["analyze --first-click any", /--first-click does not go with a position/],
    ["analyze --board 4x4/4 --each", /--each does not go with/],
    ["analyze --board 4x4/4 --effort 0", /--effort must be a number above 0/],
    ["analyze missing.mine", /no such file/],
    [`analyze ${FILES}/layout/grid.txt`, /is a layout/],
    [`analyze ${FILES}/refused/clues-conflict.mine`, /0,0.*1,0 conflict/],
    [`analyze ${FILES}/refused/total-too-high.mine`, /1 to 5/],
    [`analyze ${FILES}/position/plain.mine --explain 0,2`, /already open/],
    [`solve ${FILES}/layout/grid.txt --seed 4`, /does not go with/],
    ["play --resume", /no saved game/],
  ])("refuses %s with its cause", (command, cause) => {
    const { status, stdout, stderr } = runCli(command);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(cause)]);
    expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  });

  it("ends quietly when its reader has seen enough", () => {
    const { stdout, stderr } = spawnSync(
      "sh",
      ["-c", '"$0" "$1" generate --games 1e9 | head -1', process.execPath, CLI],
      { encoding: "utf8" },
    );
    expect([stdout.length, stderr]).toEqual([31, ""]);
  });
});

describe("lab", () => {
  it.each([1, 2])("reproduces transcript %d", (sample) => {
    const [typed, transcript] = ["typed", "transcript"].map((part) =>
      readFileSync(fixture(`lab/sample-${sample}.${part}.txt`), "utf8"),
    );
    const { stdout } = runCli(["lab", "--layout", fixture(`lab/sample-${sample}.layout.txt`)], {
      input: typed,
    });
    const answers = typed.trim().split("\n");
    expect(stdout.replace(/: /g, () => `: ${answers.shift()}\n`)).toBe(transcript);
  });

  it("asks again for a bad bomb count, and takes a word or the end of input as off the board", () => {
    const { status, stdout } = runCli("lab --seed 1", { input: "101 x -1 0\n0 0 left 3" });
    expect(stdout.match(/Number of Bomb/g)).toHaveLength(4);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/100 Squares Opened[\s\S]*Map Uncovered[\s\S]*Bye Bye!\n$/),
    ]);
    expect(runCli("lab --seed 1", { input: "5" }).stdout).toMatch(
      /Column \(invalid to exit\) : \nMap Uncovered/,
    );
  });
});

describe("generate and solve", () => {
  it("make any game of a series by its index, however the board is spelled", () => {
    const boards = runCli("generate --board Beginner --seed 9 --games 3").stdout.split("\n\n");
    expect(runCli("generate --board 9X9x10 --seed 9 --game 2").stdout).toBe(boards[2]);
    expect(runCli("generate --board 9x9 --bombs 10 --seed 9").stdout).toBe(`${boards[0]}\n`);
  });

  it("play a seeded game as they play its file", () => {
    const seeded = runJson("solve --board intermediate --game 7");
    const piped = runJson("solve -", {
      input: runCli("generate --board intermediate --game 7 --format url").stdout,
    });
    expect(seeded.moves[0]).toEqual({ row: 0, col: 0, risk: 0, reason: "start" });
    expect([piped.outcome, piped.moves[0].risk, piped.moves.slice(1)]).toEqual([
      seeded.outcome,
      40 / 256,
      seeded.moves.slice(1),
    ]);
  });

  it.each([
    ["100x100/1", /^$/],
    ["101x2/1", /^LlamaSweeper rejects.*101x2.*\n$/],
    ["2x101/1", /^LlamaSweeper rejects.*2x101.*\n$/],
  ])("note a link only where LlamaSweeper rejects it: %s", (board, stderr) => {
    expect(runCli(`generate --board ${board} --games 2 --format url`)).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^(https:\S+\n){2}$/),
      stderr: expect.stringMatching(stderr),
    });
  });

  it("win 1000x1000 with one mine at the first click", () => {
    const grid = `${`${".".repeat(1000)}\n`.repeat(999)}${".".repeat(999)}*\n`;
    expect(runJson("solve -", { input: grid })).toMatchObject({
      outcome: "won",
      moves: [{ row: 0, col: 0 }],
    });
  });

  it("play a folder of layouts as the seeded run that it came from", () => {
    mkdirSync(join(folder, "set"));
    const boards = runCli("generate --board beginner --games 12 --format hex").stdout.trim().split("\n");
    for (const [game, hex] of boards.entries())
      write(`set/board-${game}.mbf`, Buffer.from(hex.replaceAll(" ", ""), "hex"));
    write("set/README.txt", "Twelve boards");
    const { signature } = runJson("simulate --board beginner --games 12");
    expect(runJson("simulate --layouts set")).toMatchObject({ games: 12, signature });
    expect(runJson("solve set --game 11").moves.slice(1)).toEqual(
      runJson("solve --board beginner --game 11").moves.slice(1),
    );
  });
});

describe("analyze", () => {
  it("maps perfect play by start square, and spends the effort that it is given", () => {
    const command = "analyze --board 3x3/2 --first-click safe --start 1,1";
    const { startWinChance, probabilities, winChance } = runJson(command);
    expect([startWinChance[0], probabilities[1], winChance]).toEqual([
      [23 / 28, 24 / 28, 23 / 28],
      [0.25, 0, 0.25],
      17 / 28,
    ]);
    expect(runCli(command).stdout).toMatch(/\n1 +85\.71% +60\.71% +85\.71%\n.*Best start: 0,1 /s);
    expect(runJson(`${command} --effort 1e-9`).winChance).toBeNull();
    expect(runJson("analyze --mines 2 --effort 1e-9", { input: "HHH\nHHH\nHHH" }).winChance).toBeNull();
  });

  it("gives the known answer, and its own heat map reads back", () => {
    const known = JSON.parse(readFileSync(`${FILES}/position.json`, "utf8"));
    const analysis = runJson(`analyse ${FILES}/position/powershell-utf16.txt`);
    const rounded = (rows) => rows.flat().map((risk) => risk?.toFixed(12));
    expect(rounded(analysis.probabilities)).toEqual(rounded(known.probabilities));
    expect(analysis).toMatchObject({
      width: 8,
      height: 6,
      mines: 9,
      exact: true,
      layouts: known.layouts,
      best: { risk: 0 },
    });
    expect(runJson("analyze -", { input: runCli(`analyze ${FILES}/position/plain.mine`).stdout })).toEqual(
      analysis,
    );
  });

  it("reads the board that solve prints, and agrees on the risk of the last guess", () => {
    const game = [...Array(20).keys()].find((index) => runJson(`solve --game ${index}`).outcome === "lost");
    const { row, col, risk } = runJson(`solve --game ${game}`).moves.at(-1);
    const text = runCli("analyze -", { input: runCli(`solve --game ${game}`).stdout }).stdout;
    expect(runJson("analyze -", { input: text }).probabilities[row][col]).toBeCloseTo(risk, 12);
  });

  it("prints in pieces just what the library returns, and a long count by its first digits", () => {
    const input = `120x90x2000\n${["F1H", "111", "00H"].map((row) => row.padEnd(120, "H")).join("\n")}\n${`${"H".repeat(120)}\n`.repeat(87)}`;
    const analysis = analyze(readPosition(input), { explain: [0, 0] });
    expect(runJson("analyze - --explain 0,0", { input })).toEqual(analysis);
    const { layouts, safe, certainMines } = analysis;
    expect(runCli("analyze -", { input }).stdout).toContain(
      `about ${layouts[0]}.${layouts.slice(1, 4)}e${layouts.length - 1}, a number of ${layouts.length.toLocaleString("en-US")} digits\n` +
        `Proved safe (${safe.length}): ${safe.join(" ")}\nProved mines (${certainMines.length}): ${certainMines.join(" ")}\n`,
    );
  });

  it("says so where it is not known that a layout fits", () => {
    const input = `80x80x1100\n${`${"H".repeat(80)}\n${"H2".repeat(40)}\n`.repeat(40)}`;
    const { stdout, stderr } = runCli("analyze - --json", { input });
    expect(JSON.parse(stdout)).toMatchObject({ exact: false, provedPossible: false });
    expect(stderr).toContain("not known that any layout fits");
    expect(runCli("analyze -", { input }).stdout).toContain("not known that any layout fits");
  });

  it("shows wrong flags, proofs and runners-up in words", () => {
    expect(runCli("analyze - --mines 1 --explain 0,2", { input: "F1H1" }).stdout).toMatch(
      /Wrong flags.*0,0[\s\S]*0,2 is a mine.*the 1 at 0,3/,
    );
    expect(runCli("analyze - --mines 3", { input: "1HHH\nHHHH\nHHHH" }).stdout).toMatch(
      /runner-up[\s\S]*perfect play: \d/,
    );
  });
});
