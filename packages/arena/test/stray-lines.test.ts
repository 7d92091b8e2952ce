import { fileURLToPath } from "node:url";
import { dealOf } from "@sweeplab/core";
import * as shlex from "shlex";
import { describe, expect, it, vi } from "vitest";
import { ProgramPlayer } from "../src/players/program/program-player.js";
import { solverSpecs } from "../src/players/solver-spec.js";

vi.mock("../src/players/solver-output.js", async (original) => ({ ...(await original()), relayOutput() {} }));

const SCRIPT = fileURLToPath(new URL("fixtures/agent.mjs", import.meta.url));
const DEAL = dealOf({ width: 5, height: 5, mines: 4 }, { seed: 3 });
const GAMES = 40;
const BATCH = { agent: 8, exec: 1 };

/** `fault` runs before each reply, where `nth` counts the lines that this process has read. */
async function play(kind: string, fault = "") {
  const code = `const nth = (globalThis.nth = (globalThis.nth ?? 0) + 1);
    const [line, last] = [JSON.stringify(reply), globalThis.last]; globalThis.last = line;
    const print = (text) => process.stdout.write(text + "\\n");
    const pause = () => new Promise((resolve) => setTimeout(resolve, 15));
    ${fault}`;
  const command = shlex.join(["env", `FAULT=${code}`, process.execPath, SCRIPT]);
  const player = new ProgramPlayer(solverSpecs([`${kind}:${command}`])[0], () => {});
  const games = [];
  try {
    await player.start();
    await player.playGames(DEAL, { first: 0, count: GAMES, logClicks: true, timeoutSeconds: 30 }, (game) =>
      games.push(game),
    );
  } finally {
    await player.close();
  }
  return games;
}

describe.each(["agent", "exec"])("an %s: program", (kind) => {
  let played: Promise<unknown[]> | undefined;
  const honest = () => (played ??= play(kind));

  it.concurrent.each([
    ["a banner", 'if (nth === 1) { print("Loading"); return pause(); }'],
    ["text, blank lines and logs in every turn", `print('thinking\\n\\n[1]\\n{"level":"info"}\\n{broken')`],
    [
      "a remark before one slow turn",
      'if (nth === 5) { print("compiling"); return new Promise((resolve) => setTimeout(resolve, 600)); }',
    ],
    ["empty replies", `if (nth % 7 === 2) { print('{"moves":[],"open":[]}'); return pause(); }`],
    ["a reply before it is asked", `if (nth === 1) { print('{"open":[[0,0]]}'); return pause(); }`],
    ["a reply twice at once", 'if (nth === 30 || message.type) print(line + "\\n" + line)'],
    ["a reply again, a turn late", "if (nth === 30 || (nth > 1 && message.type)) print(last)"],
  ])("that writes %s plays the very same games", async (_, fault) => {
    expect(await play(kind, fault)).toEqual(await honest());
  });

  it.concurrent.each([
    [
      "two different replies",
      'process.stdout.cork(); print(line.replace("[[", "[[4,4],[")); setImmediate(() => process.stdout.uncork())',
    ],
    ["text with no line end", 'process.stdout.write("...")'],
  ])("that writes %s loses one turn", async (_, fault) => {
    const isOnce = kind === "agent" ? "nth === 4 && message.games.some(({ id }) => id < 8)" : "nth === 100";
    const games = await play(kind, `if (${isOnce}) { ${fault} }`);
    const errors = games.filter(({ outcome }) => outcome === "error").length;
    expect([errors > 0, errors <= BATCH[kind]]).toEqual([true, true]);
    const expected = await honest();
    expect(games).toEqual(games.map((game, at) => (game.outcome === "error" ? game : expected[at])));
  });
});

it("never plays the double of an exec: program's last reply in its next game", async () => {
  // Only in a game's first turn is the start square open and the square beside it covered.
  const isFirstTurn = 'message.rows[0][1] === "H" && message.rows[1][0] === "H"';
  const games = await play(
    "exec",
    `if (last && ${isFirstTurn}) process.stdout.cork(), print(last), setImmediate(() => process.stdout.uncork())`,
  );
  expect(games).toEqual(await play("exec"));
});
