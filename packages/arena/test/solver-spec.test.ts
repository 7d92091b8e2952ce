import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { solverSpecs } from "../src/players/index.js";

const solverSpec = (name, settings) => solverSpecs([name], settings)[0];
const folder = mkdtempSync(join(tmpdir(), "sweeplab-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "bots"));
vi.stubEnv("DIR", folder);

describe("a program's revision", () => {
  it.each([
    "python3 $DIR/bots/bot.py",
    'python3 -u "$DIR"/bots/bot.py; true',
    "cd $DIR/bots && 2>log python3 bot.py",
    "cd $DIR; python3 -m bots.bot",
    ". $DIR/bots/log && python3 $DIR/bots/bot.py",
    "sh -c 'cd $DIR && python3 bots/bot.py'",
  ])("follows the script of %s", (command) => {
    const [before, after] = ["one", "two"].map((code) => {
      writeFileSync(join(folder, "bots/bot.py"), code);
      writeFileSync(join(folder, "bots/log"), "");
      return solverSpec(`exec:${command}`);
    });
    expect(before.revision).not.toBe(after.revision);
  });

  it("is joined by one that is stated", () => {
    const [blind, stated] = [solverSpec("exec:my-bot"), solverSpec("exec:my-bot", { revision: "v2" })];
    expect(stated.revision).toBe(`${blind.revision}+v2`);
  });
});

describe("a setting", () => {
  it.each([
    ["timeout", "exact", "exec:bot"],
    ["revision", "exact", "exec:bot"],
    ["startup", "exec:bot", "agent:bot"],
  ])("such as %s is refused with only %s, and taken beside %s", (name, other, user) => {
    const settings = { [name]: name === "revision" ? "v2" : 9 };
    expect(() => solverSpecs([other], settings)).toThrow(
      expect.objectContaining({ code: "unused-option", data: { name } }),
    );
    expect(solverSpecs([other, user], settings)).toHaveLength(2);
  });
});
