import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { solverSpec } from "../src/index.js";
import { Paces } from "../src/paces.js";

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
    expect([before.revision === after.revision, after.notes]).toEqual([false, []]);
  });

  it("says that it covers no file, unless one is stated", () => {
    const [blind, stated] = [solverSpec("exec:my-bot"), solverSpec("exec:my-bot", { revision: "v2" })];
    expect(blind.notes).toEqual([expect.stringMatching(/covers no file.*--revision/)]);
    expect([stated.revision, stated.notes]).toEqual([`${blind.revision}+v2`, []]);
  });
});

it("the steady pace leaves out warm-up, wherever it was, and a lucky game", () => {
  const paces = new Paces();
  const batches = [
    [0, 1, 1],
    [1, 511, 900],
    [512, 256, 300],
    [768, 256, 60],
    [1024, 512, 200],
  ];
  for (const [first, count, micros] of batches)
    paces.add({ deal: 0, first, count, tallies: [{ cpuMicros: count * micros }] });
  expect(paces.microsPerGame(0, 0)).toBe(60);
});
