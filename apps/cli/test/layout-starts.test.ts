import { describe, expect, it } from "vitest";
import { read, runCli, runJson, write } from "./run-cli.js";

const generate = (flags: string) => runCli(`generate --no-guess --board beginner --seed 3 ${flags}`);
const firstMove = ({ moves: [{ row, col }] }) => [row, col];

describe("a no-guess layout", () => {
  const file = write("no-guess.txt", generate("--start 4,5 --games 3").stdout);

  it("is solved from its start, unless another is given", () => {
    const game = runJson(`solve ${file} --game 2`);
    expect([firstMove(game), game.outcome]).toEqual([[4, 5], "won"]);
    expect(firstMove(runJson(`solve ${file} --game 2 --start 1,1`))).toEqual([1, 1]);
  });

  it("is played from its start", () => {
    const played = (flags: string) =>
      runCli(`play --plain --layout ${file} --game 1 ${flags}`.trim(), { input: "" }).stdout;
    expect(played("")).toBe(played("--start 4,5"));
    expect(played("")).toMatch(/^4 .{5}[.\d]/m);
  });

  it("keeps its start through convert, and says so where MBF cannot", () => {
    const link = runCli("convert --format url", {
      input: generate("--start 4,5 --format json").stdout,
    }).stdout;
    expect(link).toMatch(/&start=4,5\n$/);
    expect(runCli(["convert", link.trim(), "--format", "hex"]).stderr).toMatch(/--start 4,5/);
    expect(generate("--start 4,5 --format hex").stderr).toMatch(/--start 4,5/);
  });
});

describe("a run on layouts with different starts", () => {
  const file = write(
    "starts.txt",
    ["4,5", "8,0", "2,7"].map((start) => generate(`--start ${start} --games 4`).stdout).join("\n"),
  );

  it("begins each at its own", () => {
    const { stdout } = runCli(
      `simulate --layouts ${file} --solver exact --every-turn --positions starts.jsonl`,
    );
    expect(stdout).toMatch(/each from its own start[\s\S]*100\.00%/);
    const starts = read("starts.jsonl")
      .trim()
      .split("\n")
      .map((line) => String(JSON.parse(line).start));
    expect(new Set(starts)).toEqual(new Set(["4,5", "8,0", "2,7"]));
  });

  it("begins all at the start that is given, which its replay commands name", () => {
    const { stdout } = runCli(`simulate --layouts ${file} --solver random --start 0,0 --audit --json`);
    expect(stdout).toMatch(/sweeplab solve \S+ --start 0,0 /);
  });
});
