import { hintFor } from "@sweeplab/analysis";
import { generateLayout, PRESETS } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answered, testApp } from "../../../packages/app/test/test-app.js";
import { solve } from "../../../packages/library/src/engine.js";
import { AppScreen } from "../src/commands/play/app-screen.js";
import { WatchScreen } from "../src/commands/solve/watch-screen.js";
import { REMEDIES } from "../src/remedies/index.js";
import { styleEscape } from "../src/screen/style.js";

const ASCII = { unicode: false, colours: 0 } as const;
const linesOf = (app, width = 80, height = 24) =>
  app.draw({ width, height }, ASCII).map((line) => line.map(({ text }) => text).join(""));

/** A game with a clock that the test moves, and no terminal. */
function openGame(board) {
  let app: AppScreen | undefined;
  const { begin, play, time, ...test } = testApp({ remedies: REMEDIES, onChange: () => app?.invalidate() });
  void begin(typeof board === "string" ? board : { board });
  app = new AppScreen(test.app);
  const press = async (...keys: string[]) => {
    for (const key of keys) app.press(key);
    await answered();
    return linesOf(app).join("\n");
  };
  return { app, play, time, press };
}

describe("the full-screen game", () => {
  it("opens, flags, marks, chords and undoes from the keys", async () => {
    const { press, time } = openGame("*..*.");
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
    const { app, press } = openGame("*..*.");
    const y = linesOf(app).findIndex((line) => line.includes("#"));
    const x = linesOf(app)[y].indexOf("#");
    app.click("left", x + 3, y);
    app.click("right", x, y);
    app.click("middle", x + 3, y);
    expect(await press()).toMatch(/ F \[1\] 1 {2}# {2}#/);
  });

  it("shows the mines, the wrong flags and the safe square after a loss", async () => {
    expect(await openGame(".*...*").press("H", " ", "l", "l", "l", "f", "h", "h", " ")).toMatch(
      /LOST[\s\S]*\[@\] # {2}X {2}# {2}\*[\s\S]*Not only bad luck/,
    );
    expect(await openGame(".*..").press("H", " ", "l", " ")).toMatch(
      /\[@\] o {2}o[\s\S]*Not bad luck.*0,2 was safe/,
    );
  });

  it("gives a hint, the odds and the proved moves", async () => {
    const { play, press } = openGame(PRESETS.expert);
    expect(await press("t")).toMatch(/any square is safe/);
    expect(await press(" ", "t")).toMatch(/\d+,\d+ is safe: the \d at /);
    const before = play.session.game.openedCount;
    expect(await press("a")).toMatch(/Opened \d+ proved squares/);
    expect(hintFor(play.session.game.position()).probabilities).not.toContain(0);
    expect(await press("p", "t")).toMatch(/Guess \d+,\d+, at a risk/);
    await press("u");
    expect(play.session.game.openedCount).toBe(before);
  });

  it("is drawn again when a hint comes or the clock moves, and not otherwise", async () => {
    const { app, press, time } = openGame(".*...");
    await press("H", " ");
    app.press("t");
    expect([linesOf(app).join(), app.tick()]).toEqual([expect.stringContaining("Thinking"), false]);
    await answered();
    expect([app.tick(), linesOf(app).join(), app.tick()]).toEqual([
      true,
      expect.stringContaining("is safe"),
      false,
    ]);
    time.now = 1000;
    expect(app.tick()).toBe(true);
  });

  it("goes to the review of a finished game and back", async () => {
    const { press } = openGame(".*..");
    expect(await press("v", "H", " ", "l", " ")).toMatch(/LOST/);
    expect(await press("v")).toMatch(/Review[\s\S]*X 2\. 0,1 was a proved mine/);
    expect(await press(" ", "M")).toMatch(/no earlier mistake[\s\S]*-\[X\][\s\S]*v back/);
    expect(await press("s", "x")).toMatch(/Move 2 .*proved mine/);
    expect(await press("v")).toMatch(/LOST[\s\S]*Not bad luck/);
  });

  it("retries the same board, and deals another for a new game", async () => {
    const { play, press } = openGame(PRESETS.beginner);
    expect(await press(" ")).toContain("sweeplab play --board beginner --seed 4 --start 4,4");
    expect(await press("r")).toContain("is saved. To go on: sweeplab play --resume");
    expect(play.session.layout).toEqual(
      generateLayout(PRESETS.beginner, { firstClick: "opening", seed: 4, start: [4, 4] }),
    );
    expect(await press("n", " ")).toContain("--seed 4 --game 1");
  });

  it("fits any window after any keys, in ASCII, with the cursor in sight", async () => {
    const keys = fc.array(fc.constantFrom(..."hjklHJKL f?tpaunr", "PAGE_DOWN"), { maxLength: 25 });
    const property = fc.asyncProperty(
      keys,
      fc.integer({ min: 1, max: 110 }),
      fc.integer({ min: 1, max: 30 }),
      async (pressed, width, height) => {
        const { app, press } = openGame(PRESETS.expert);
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
    const app = new WatchScreen(layout, solve(layout), "lookahead", "", () => time.now);
    const after = (millis: number, ...keys: string[]) => {
      for (const key of keys) app.press(key);
      time.now += millis;
      app.tick();
      return linesOf(app).join("\n");
    };
    expect(after(1200)).toMatch(/Move 1 [\s\S]*Next \d,\d \((safe|risk [\d.]+%)\): \w+/);
    expect(after(9000, " ")).toMatch(/Move 1 .*paused/);
    expect(after(0, "s", "s", "b")).toMatch(/Move 2 /);
    expect(after(9000, "r")).toMatch(/Move 0 .*paused/);
    expect(after(60_000, "+", " ")).toMatch(/10\/s[\s\S]*The solver (won|lost)/);
  });
});

it("a style is written for the colours that the terminal has", () => {
  const style = { foreground: [21, 12], background: [249, 7], bold: true };
  expect([256, 16, 0].map((colours) => styleEscape(style, colours).slice(1))).toEqual([
    "[0;1;38;5;21;48;5;249m",
    "[0;1;94;47m",
    "[0;1m",
  ]);
});
