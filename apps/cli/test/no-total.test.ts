import { describe, expect, it } from "vitest";
import { analyze, hint, readPosition } from "../../../packages/library/src/engine.js";
import { fixture, runCli, runJson } from "./run-cli.js";

const FILE = fixture("no-total.txt");

describe("analyze with no mine total", () => {
  it("proves nothing by the total of the preset of that size", () => {
    const analysis = runJson(["analyze", FILE]);
    expect(analysis).toMatchObject({ mines: null, layouts: null, winChance: null, density: 0.12, safe: [] });
    expect(analysis.ifPresetTotal.moreSafe).toContainEqual([8, 0]);
    expect(runJson(["analyze", FILE, "--mines", "13"]).probabilities[8][0]).toBe(0.5);
  });

  it("says what the odds rest on and how to give the total, in text that reads back with none", () => {
    const { stdout } = runCli(["analyze", FILE, "--explain", "8,0"]);
    expect(stdout).toMatch(
      /density of 12%, as on the lab board.*total of 12 would prove 3 more safe.*--mines 12/s,
    );
    expect(stdout).not.toMatch(/\(safe\)|100%/);
    expect(readPosition(stdout)).toMatchObject({ width: 10, height: 10, mines: undefined });
  });

  it("gives what the library does, for each of many positions, and refuses a density beside a total", () => {
    const rows = ["1HHH", "HHHH"];
    const input = [{ rows }, { rows, mines: 1 }].map((each) => JSON.stringify(each)).join("\n");
    const { status, stdout } = runCli("analyze --each --density 30%", { input });
    const [free, known] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const position = readPosition(rows.join("\n"));
    expect([status, free, known.code]).toEqual([
      2,
      analyze(position, { density: 30 }),
      "density-beside-total",
    ]);
    expect(hint({ ...position, mines: null }, { density: 30 }).risk).toBe(0.3);
  });

  it.each([
    ["--density 100", /--density must be a percentage/],
    ["--density 20 --mines 13", /--density does not go with a known mine total/],
    ["--solver exec:cat", /no mine total.*--mines N/],
  ])("refuses %s", (flags, cause) => {
    const { status, stderr } = runCli(["analyze", FILE, ...flags.split(" ")]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});
