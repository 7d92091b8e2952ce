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
