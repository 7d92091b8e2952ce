import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as answered } from "node:timers/promises";
import { hintFor } from "@sweeplab/analysis";
import { Records, Session } from "@sweeplab/app";
import { generateLayout, PRESETS } from "@sweeplab/core";
import { readLayout } from "@sweeplab/formats";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve } from "../../../packages/library/src/engine.js";
import { inFolders } from "../src/commands/play/json-folder.js";
import { PlayApp } from "../src/commands/play/play-app.js";
import { WatchApp } from "../src/commands/solve/watch-app.js";
import { folder } from "./run-cli.js";

const ASCII = { unicode: false, colours: 0 } as const;
const linesOf = (app, width = 80, height = 24) =>
  app.draw({ width, height }, ASCII).map((line) => line.map(({ text }) => text).join(""));

/** A game with a clock that the test moves, and no terminal. */
function sitDown(
  board,
  ask = async (position, near) => hintFor(position, near),
  data = join(folder, "data"),
) {
  const time = { now: 0 };
  const layout = typeof board === "string" ? readLayout(board) : null;
  const origin = layout
    ? { kind: "file", path: "a.txt", board: layout, game: 0, start: null }
    : { kind: "seeded", board, firstClick: "opening", noGuess: false, seed: 4, game: 0, start: null };
  const clock = () => time.now;
  const app = new PlayApp(
    Session.begin(origin, layout, clock),
    new Records(inFolders(() => {}, data)),
    ask,
    clock,
  );
  const press = async (...keys: string[]) => {
    for (const key of keys) app.press(key);
    await answered();
    return linesOf(app).join("\n");
  };
  return { app, time, press };
}

describe("the full-screen game", () => {
  it("opens, flags, marks, chords and undoes from the keys", async () => {
    const { press, time } = sitDown("*..*.");
    expect(await press("H", "l", " ", "h", "f", "L", "?")).toMatch(
      /Mines left 1 [\s\S]* F {2}1 {2}# {2}# \[\?\]/,
    );
    time.now = 3500;
    expect(await press("H", "RIGHT", "ENTER")).toMatch(/Time 3 [\s\S]* F \[1\] 1 {2}# {2}\?/);
    expect(await press("u")).toMatch(/ F \[1\] # {2}# {2}\?/);
    expect(await press("y")).toMatch(/ F \[1\] 1 {2}# {2}\?/);
    expect(await press("u", " ", "END", " ")).toMatch(/WON[\s\S]*3\.500 s.*With undo/);
  });

  it("takes all three mouse buttons", async () => {
    const { app, press } = sitDown("*..*.");
    const y = linesOf(app).findIndex((line) => line.includes("#"));
    const x = linesOf(app)[y].indexOf("#");
    app.click("left", x + 3, y);
    app.click("right", x, y);
    app.click("middle", x + 3, y);
    expect(await press()).toMatch(/ F \[1\] 1 {2}# {2}#/);
  });

  it("shows the mines, the wrong flags and the safe square after a loss", async () => {
    expect(await sitDown(".*...*").press("H", " ", "l", "l", "l", "f", "h", "h", " ")).toMatch(
      /LOST[\s\S]*\[@\] # {2}X {2}# {2}\*[\s\S]*Not only bad luck/,
    );
    expect(await sitDown(".*..").press("H", " ", "l", " ")).toMatch(
      /\[@\] o {2}o[\s\S]*Not bad luck.*0,2 was safe/,
    );
  });

  it("gives a hint, the odds and the proved moves", async () => {
    const { app, press } = sitDown(PRESETS.expert);
    expect(await press("t")).toMatch(/any square is safe/);
    expect(await press(" ", "t")).toMatch(/\d+,\d+ is safe: the \d at /);
    const before = app.session.game.openedCount;
    expect(await press("a")).toMatch(/Opened \d+ proved squares/);
    expect(hintFor(app.session.game.position()).probabilities).not.toContain(0);
    expect(await press("p", "t")).toMatch(/Guess \d+,\d+, at a risk/);
    await press("u");
    expect(app.session.game.openedCount).toBe(before);
  });

  it("takes keys while a hint is on its way, and drops a hint that comes too late", async () => {
    const answer = { now: () => {} };
    const slowly = (position, near) =>
      new Promise((resolve) => Object.assign(answer, { now: () => resolve(hintFor(position, near)) }));
    const { press } = sitDown(".*...", slowly);
    expect(await press("H", " ", "t")).toMatch(/Thinking/);
    expect(await press("l", "f")).toMatch(/\[F\]/);
    answer.now();
    expect(await press()).not.toMatch(/is safe/);
  });

  it("retries the same board, and deals another for a new game", async () => {
    const { app, press } = sitDown(PRESETS.beginner);
    expect(await press(" ")).toContain("sweeplab play --board beginner --seed 4 --start 4,4");
    await press("r");
    expect(app.session.layout).toEqual(
      generateLayout(PRESETS.beginner, { firstClick: "opening", seed: 4, start: [4, 4] }),
    );
    expect(await press("n", " ")).toContain("--seed 4 --game 1");
  });

  it.each(["n", "r"])("keeps the game in progress resumable after %s", async (key) => {
    const data = join(folder, `left-by-${key}`);
    const saves = () => readdirSync(join(data, "saves"));
    const { app, time, press } = sitDown(PRESETS.expert, undefined, data);
    await press(" ", "H", "f");
    time.now = 2000;
    const left = app.session.progress;
    expect(await press(key)).toContain("The game that you left is saved");
    expect(await press(key)).not.toContain("saved");

    const records = new Records(inFolders(() => {}, data));
    const resumed = new Session(records.resume(), () => 0);
    expect(resumed.progress).toEqual({
      ...left,
      layout: expect.objectContaining({ mined: left.layout.mined }),
    });
    const again = new PlayApp(
      resumed,
      records,
      async (position, near) => hintFor(position, near),
      () => 0,
    );
    for (const pressed of ["K", "f", key]) again.press(pressed);
    expect([saves().length, records.resume().turns.length]).toEqual([1, left.turns.length + 1]);
  });

  it("fits any window after any keys, in ASCII, with the cursor in sight", async () => {
    const keys = fc.array(fc.constantFrom(..."hjklHJKL f?tpaunr", "PAGE_DOWN"), { maxLength: 25 });
    const property = fc.asyncProperty(
      keys,
      fc.integer({ min: 1, max: 110 }),
      fc.integer({ min: 1, max: 30 }),
      async (pressed, width, height) => {
        const { app, press } = sitDown(PRESETS.expert);
        for (const key of pressed) await press(key);
        const lines = linesOf(app, width, height);
        expect(lines.length).toBeLessThanOrEqual(height);
        for (const line of lines) expect(line).toMatch(new RegExp(`^[ -~]{0,${width}}$`));
        const board = app.draw({ width, height }, ASCII).slice(height > 1 ? 1 : 0);
        expect(board.flat().filter(({ inverse }) => inverse)).toHaveLength(1);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe("watching a solver", () => {
  it("plays by the clock, pauses, steps both ways and changes speed", () => {
    const layout = generateLayout(PRESETS.beginner, { game: 3 });
    const time = { now: 0 };
    const app = new WatchApp(layout, solve(layout), "lookahead", "", () => time.now);
    const after = (millis: number, ...keys: string[]) => {
      for (const key of keys) app.press(key);
      time.now += millis;
      app.tick();
      return linesOf(app).join("\n");
    };
    expect(after(1200)).toMatch(/Move 1 [\s\S]*Next \d,\d \((safe|risk [\d.]+%)\): \w+/);
    expect(after(9000, " ")).toMatch(/Move 1 .*paused/);
    expect(after(0, "s", "s", "b")).toMatch(/Move 2 /);
    expect(after(60_000, "+", " ")).toMatch(/10\/s[\s\S]*The solver (won|lost)/);
  });
});
