import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { CLI, runCli } from "./run-cli.js";

describe("env", () => {
  it("deals seed 2 by default, and so none of the boards that runs play", () => {
    const dealt = (flags: string) => runCli(`env${flags}`, { input: '{"reset":[0,1,2,3]}' }).stdout;
    const usual = dealt("");
    expect(usual).toBe(dealt(" --seed 2"));
    expect(usual).not.toBe(dealt(" --seed 1"));
  });

  it.each([
    "--seed 2",
    "--seed 5 --first-click any --start 3,4",
    "--seed 6 --first-click opening --mines 30",
  ])("deals the no-guess layouts of generate, which the proved moves alone win: %s", (more) => {
    const flags = `--no-guess --board 9x8/12 ${more}`;
    const { stdout, stderr } = runCli(`env --guesses-only ${flags}`, { input: '{"reset":[0,1,2,3]}' });
    const { games } = JSON.parse(stdout);
    expect(games.map(({ outcome }) => outcome)).toEqual(["won", "won", "won", "won"]);
    expect(
      games.flatMap(({ rows }) => rows.map((row) => row.replace(/\d/g, ".").replaceAll("H", "*"))),
    ).toEqual(runCli(`generate --games 4 ${flags}`).stdout.match(/^[.*]+$/gm));
    expect(stderr).toMatch(/every game is won as it is reset/);
  });

  it("refuses a board that has no no-guess layout before it reads a line", () => {
    expect(runCli("env --no-guess --board 2x2/1", { input: "" })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/without a guess/),
    });
  });

  it("refuses huge lines in a small heap, and goes on", () => {
    const lines = [
      `{"reset":[${"-1,".repeat(8e6)}0]}`,
      `{"reset":[${"-1,".repeat(2e5)}0]}`,
      `{"moves":[{"id":0,"open":[${"[1],".repeat(2e5)}0]}]}`,
      "[".repeat(8e6),
      '{"reset":[0]}',
      `{"moves":[{"id":0,"open":[${"[0,0],".repeat(2e6)}[0,0]]}]}`,
    ];
    const words = ["--max-old-space-size=150", CLI, "env"];
    const { stdout } = spawnSync(process.execPath, words, { input: lines.join("\n"), encoding: "utf8" });
    const replies = stdout.trim().split("\n");
    expect(replies.map((reply) => JSON.parse(reply).code)).toEqual([
      ...["line-too-long", "invalid-value", "invalid-value", "line-too-long"],
      ...[undefined, undefined],
    ]);
  });
});
