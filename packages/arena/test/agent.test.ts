import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dealOf } from "@sweeplab/core";
import * as shlex from "shlex";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { isRunning } from "../../../test/programs.js";
import { ProgramPlayer } from "../src/players/program/program-player.js";
import { solverSpecs } from "../src/players/solver-spec.js";

const SCRIPT = fileURLToPath(new URL("fixtures/agent.mjs", import.meta.url));
const DEAL = dealOf({ width: 9, height: 9, mines: 30 });
const NEVER = "return new Promise(() => setInterval(() => {}, 1000))";

function agentOf(command: string) {
  const agent = new ProgramPlayer(solverSpecs([`agent:${command}`])[0], () => {});
  onTestFinished(() => agent.close());
  return agent;
}

/** Plays batches of twelve games at once with an agent that takes eight a turn, and sees its processes go. */
async function play(fault: string, { timeout = 60, firsts = [0] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sweeplab-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = join(folder, "log");
  const agent = agentOf(
    `${shlex.join(["env", `FAULT=${fault}`, `LOG=${log}`, process.execPath, SCRIPT])} 2>/dev/null`,
  );
  await agent.start();
  const games = [];
  await Promise.all(
    firsts.map((first) =>
      agent.playGames(DEAL, { first, count: 12, timeoutSeconds: timeout }, (game) => games.push(game)),
    ),
  );
  await agent.close();
  const heard = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const pids = [...new Set(heard.map(({ pid }) => String(pid)))];
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 30_000);
  return { games, causes: games.map(({ error }) => error), heard, processes: pids.length };
}

describe("an agent", () => {
  it("loses only the games whose moves are wrong, and goes on", async () => {
    const { causes, heard, processes } = await play(`
      const move = (id) => reply.moves?.find((move) => move.id === id) ?? {};
      move(0).open = [[0, 9]]; move(1).open = [[0, 0]]; move(2).open = "here"; move(3).id = 44;
      if (move(4).id) reply.moves.push(move(4));
      reply.moves &&= reply.moves.filter(({ id }) => id !== 11);`);
    expect(causes).toEqual([
      ...[/off the board/, /opened no square/, /move is not/, /wrong game/, /two moves/].map((cause) =>
        expect.stringMatching(cause),
      ),
      ...new Array(6),
      "the reply has no move for this game",
    ]);
    const errors = heard.flatMap(({ ended = [] }) => ended).filter(({ outcome }) => outcome === "error");
    expect([errors.map(({ id }) => id), processes]).toEqual([[0, 1, 2, 3, 4, 11], 1]);
  });

  it.each([
    ["dies", "process.exit(7)", /exited with code 7/, 2],
    ["is slow", NEVER, /no reply within 1 s.*raise the timeout/, 2],
    ["floods", `process.stdout.write("x".repeat(5e6)); ${NEVER}`, /flooded/, 2],
    ["prints in place of a reply", `console.log("thinking"); ${NEVER}`, /reply is not.*thinking/, 2],
    ["nests without end", `console.log('{"moves":' + "[".repeat(1e5)); ${NEVER}`, /too large.*levels/, 2],
    ["answers for one game too many", "reply.moves.push({ id: 99, open: [] })", /wrong game/, 1],
  ])("that %s loses that turn's games, and leaves no process", async (name, fault, cause, processes) => {
    const played = await play(`if (message.games?.[0]?.id === 0) { ${fault} }`, {
      timeout: /is slow|prints/.test(name) ? 1 : 60,
    });
    expect(played.causes).toEqual([...new Array(8).fill(expect.stringMatching(cause)), ...new Array(4)]);
    expect(played.processes).toBe(processes);
  });

  it("ends the run if it comes back with another revision", async () => {
    await expect(play("if (message.games) process.exit(1); reply.revision = process.pid")).rejects.toThrow(
      /cannot be started again: its revision is now/,
    );
  });

  it("never has two games with one id, though two runs on a queue may", async () => {
    const { games, heard } = await play("", { firsts: [0, 0] });
    expect(games.slice(12)).toEqual(games.slice(0, 12));
    for (const { games = [], ended = [] } of heard) {
      const ids = [...games, ...ended].map(({ id }) => id);
      expect(ids).toEqual([...new Set(ids)]);
    }
  });

  it("need say nothing of itself", async () => {
    const agent = agentOf("read line; echo {}");
    await agent.start();
    expect(agent.greeting).toEqual({ name: "", revision: "", batch: 1, guessesOnly: false });
  });

  it.each([
    ["no-such-program", /code 127.*not found/],
    ["read line; echo Loading; exit 3", /exited with code 3/],
    [
      `read line; echo Loading; echo '{"batch":0}'; sleep 60`,
      /its batch must be a whole number from 1, not 0/,
    ],
  ])("`%s` is refused", async (command, cause) => {
    await expect(agentOf(command).start()).rejects.toThrow(cause);
  });
});
