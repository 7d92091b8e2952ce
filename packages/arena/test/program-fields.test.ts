import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Dealer, dealOf } from "@sweeplab/core";
import * as shlex from "shlex";
import { describe, expect, it, onTestFinished } from "vitest";
import { allLayouts, positionOf } from "../../inference/test/brute-force.js";
import { ProgramPlayer } from "../src/players/program/program-player.js";
import { movesIn } from "../src/players/program/reply-moves.js";
import { solverSpecs } from "../src/players/solver-spec.js";
import { playGames } from "./play.js";

const SCRIPT = fileURLToPath(new URL("fixtures/agent.mjs", import.meta.url));
const BOARD = { width: 6, height: 5, mines: 6 };
const DEAL = dealOf(BOARD, { seed: 3 });

/** `code` runs before each reply. `asked()` gives the games of every turn so far, each with the process that got it. */
async function start(kind: string, code = "") {
  const folder = mkdtempSync(join(tmpdir(), "sweeplab-test-"));
  const log = join(folder, "log");
  const command = `${shlex.join(["env", `FAULT=${code}`, `LOG=${log}`, process.execPath, SCRIPT])} 2>/dev/null`;
  const player = new ProgramPlayer(solverSpecs([`${kind}:${command}`], { timeout: 60 })[0], () => {});
  onTestFinished(() => player.close().then(() => rmSync(folder, { recursive: true })));
  await player.start();
  const heard = () =>
    readFileSync(log, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const asked = () =>
    heard().flatMap((line) =>
      (line.type ? (line.games ?? []) : [line]).map((game) => ({ ...game, pid: line.pid })),
    );
  const play = async (series, deal = DEAL) => {
    const games = [];
    await player.playGames(deal, series, (game) => games.push(game));
    return games;
  };
  return { player, play, heard, asked };
}

/** The odds by rows, from a list of every layout that fits. */
function bruteOdds(position) {
  const layouts = allLayouts(position);
  return Array.from(position.squares, (number: number, at) =>
    number >= 0 ? null : layouts.filter((layout) => layout.has(at)).length / layouts.length,
  );
}

describe.each(["exec", "agent"])("an %s: program", (kind) => {
  const eachMove = (code: string) =>
    `for (const move of reply.moves ?? (reply.open ? [reply] : [])) {
      const game = message.games?.find(({ id }) => id === move.id) ?? message; ${code} }`;

  it("is told the game and the turn, from 1 again whenever a game is played again", async () => {
    const { play, asked } = await start(kind);
    const [{ clicks }] = await play({ first: 7, count: 1, logClicks: true });
    await play({ first: 7, count: 1 });
    const turns = Array.from({ length: clicks.at(-2) }, (_, at) => [7, at + 1]);
    expect(turns.length).toBeGreaterThan(1);
    expect(asked().map(({ game, turn }) => [game, turn])).toEqual([...turns, ...turns]);
  });

  it("gets dice that depend on the game, and not on the seed, the turn or who asks", async () => {
    const { player, play, asked } = await start(kind);
    await play({ first: 0, count: 10 });
    await play({ first: 0, count: 10, firstId: 1e10 }, dealOf(BOARD, { seed: 4 }));
    await player.recordGame(new Dealer(DEAL).layout(7), { start: [0, 0], startIsSafe: true, game: 7 });
    const distinct = (keyOf) => new Set(asked().map(keyOf)).size;
    expect([distinct(({ dice }) => dice), distinct(({ game, dice }) => `${game} ${dice}`)]).toEqual([10, 10]);
    expect(asked().filter(({ dice }) => (dice & 0x7fffffff) !== dice)).toEqual([]);
  });

  it("begins every process with a turn 1, after a crash in the middle of a game", async () => {
    const { play, asked } = await start(
      kind,
      eachMove("if (game.game === 7 && game.turn === 2) process.exit(1);"),
    );
    expect((await play({ first: 0, count: 30 }))[7].outcome).toBe("error");
    const turns = new Map();
    for (const { pid, game, turn } of asked()) {
      expect(turn).toBe((turns.get(`${pid} ${game}`) ?? 0) + 1);
      turns.set(`${pid} ${game}`, turn);
    }
    expect(new Set(asked().map(({ pid }) => pid)).size).toBe(2);
  });

  it("gets each position to analyse as a first turn, with the same dice", async () => {
    const { player, asked } = await start(kind);
    const position = positionOf(["1HHH", "HHHH"], 2);
    await player.chooseMoves(position);
    await player.chooseMoves(position);
    const [{ dice }] = asked();
    expect(asked()).toMatchObject([0, 1].map((game) => ({ game, turn: 1, dice })));
  });

  it("is held to the risk that it states, as a module is", async () => {
    const code = eachMove("move.risk = [0, 0.5, 1.5, null][Math.floor(game.game / 10) % 4];");
    const games = await (await start(kind, code)).play({ first: 0, count: 21, logClicks: true });
    const plain = await (await start(kind)).play({ first: 0, count: 21 });
    const lost = [...plain.keys()].filter((game) => game < 10 && plain[game].outcome === "lost");
    expect(lost.length).toBeGreaterThan(0);
    for (const game of lost) expect(games[game].error).toMatch(/was called safe but holds a mine/);
    for (const { guesses, clicks } of games.slice(10, 20)) expect(guesses).toBe(clicks.length / 2 - 1);
    expect(games[20].error).toMatch(/risk of the move .* is no number from 0 to 1: it is 1.5/);
  });
});

describe("a reply's moves", () => {
  const [a, b] = [
    { row: 0, col: 2 },
    { row: 3, col: 1 },
  ];
  const open = [
    [0, 2],
    [3, 1],
  ];
  const each = [
    { ...a, risk: 0, reason: "x" },
    { ...b, risk: 0.2, reason: "y" },
  ];

  it.each([
    [{ open }, [a, b]],
    [{ open, risk: null, reason: null }, [a, b]],
    [{ open, risk: 0, reason: "x" }, [each[0], { ...b, risk: 0, reason: "x" }]],
    [{ open, risk: [0, 0.2], reason: ["x", "y"] }, each],
    [{ open, risk: [null, 1] }, [a, { ...b, risk: 1 }]],
    [{ open: each }, each],
    [{ open: [[0, 2], each[1]], risk: 0, reason: "x" }, each],
    [{ open: [[0, 2]], reason: { rule: 1 } }, [{ ...a, reason: '{"rule":1}' }]],
    [{ open: [{ row: 0 }] }, undefined],
    [{ open: [{ row: 0.5, col: 1 }] }, undefined],
  ])("are read from %j", (reply, moves) => {
    expect(movesIn(reply)).toEqual(moves);
  });

  it.each([
    [{ open, risk: [0] }, /1 risk for 2 squares/],
    [{ open, risk: "0.2" }, /no number from 0 to 1/],
    [{ open, risk: [0, -0.1] }, /move 3,1 is no number/],
    [{ open: [{ ...a, risk: 20 }] }, /move 0,2 is no number/],
  ])("are refused in %j", (reply, cause) => {
    expect(() => movesIn(reply)).toThrow(cause);
  });
});

describe("an agent that only guesses", () => {
  const GAMES = 60;
  const SMALL = dealOf({ width: 4, height: 4, mines: 3 }, { seed: 3 });
  const FIRST_UNPROVED = `if (message.type === "hello") reply.guessesOnly = true;
    else reply.moves = message.games.map(({ id, width, probabilities }) => {
      const at = probabilities.flat().findIndex((risk) => risk !== null && risk < 1);
      return { id, open: [[Math.floor(at / width), at % width]] };
    });`;

  it("is asked only where nothing is safe, with the odds, and hears the end of just those games", async () => {
    const { player, play, heard, asked } = await start("agent", FIRST_UNPROVED);
    const games = await play({ first: 0, count: GAMES, audit: true }, SMALL);
    await player.close();
    for (const game of asked()) {
      const odds = bruteOdds(positionOf(game.rows, game.mines));
      const close = odds.map((risk) => (risk === null ? null : expect.closeTo(risk, 10)));
      expect([game.probabilities.flat(), game.exact, odds.includes(0)]).toEqual([close, true, false]);
    }
    const all = asked();
    const ended = new Map(heard().flatMap(({ ended = [] }) => ended.map(({ id, outcome }) => [id, outcome])));
    games.forEach(({ outcome, guesses, audit }, id) => {
      const turns = all.filter(({ game }) => game === id).map(({ turn }) => turn);
      expect(turns).toEqual(Array.from({ length: guesses }, (_, at) => at + 1));
      expect(audit.clicks).toMatchObject({ forced: guesses, needless: 0, doomed: 0 });
      expect(ended.get(id) ?? "won unasked").toBe(guesses > 0 ? outcome : "won unasked");
    });
    expect(ended.size).toBeLessThan(GAMES);
  });

  it("plays as a solver that makes its own proofs and the same guesses", async () => {
    const whole = {
      nextMoves(view) {
        const { width, height, mines } = view;
        const squares = Int8Array.from({ length: width * height }, (_, at) =>
          view.at(Math.floor(at / width), at % width),
        );
        const odds = bruteOdds({ width, height, mines, squares });
        const at = odds.includes(0) ? odds.indexOf(0) : odds.findIndex((risk) => risk !== null && risk < 1);
        return [{ row: Math.floor(at / width), col: at % width }];
      },
    };
    const games = await (await start("agent", FIRST_UNPROVED)).play({ first: 0, count: GAMES }, SMALL);
    const expected = playGames(SMALL.board, whole, GAMES, { seed: 3 });
    expect(games).toMatchObject(expected.map(({ outcome, guesses }) => ({ outcome, guesses })));
  });

  it("is not asked about a position with a safe square", async () => {
    const { player, asked } = await start("agent", FIRST_UNPROVED);
    const choose = (rows) => player.chooseMoves(positionOf(rows, 1));
    expect((await choose(["1HH", "1HH"]))[0]).toMatchObject({ col: 2, risk: 0 });
    expect(await choose(["H10", "H10"])).toMatchObject([{ row: 0, col: 0 }]);
    expect(asked()).toMatchObject([
      {
        probabilities: [
          [0.5, null, null],
          [0.5, null, null],
        ],
      },
    ]);
  });

  it("ends the run if it comes back as an agent of the other kind", async () => {
    const { play } = await start(
      "agent",
      `if (message.games) process.exit(1);
      reply.guessesOnly = !process.getBuiltinModule("fs").readFileSync(process.env.LOG, "utf8").includes("games");`,
    );
    await expect(play({ first: 0, count: 30 })).rejects.toThrow(/its guessesOnly is now false, not true/);
  });

  it("says so by true, and by nothing else", async () => {
    await expect(start("agent", 'reply.guessesOnly = "yes"')).rejects.toThrow(
      /its guessesOnly must be true or false/,
    );
  });
});
