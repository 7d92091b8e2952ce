import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hasRedis, startRedis } from "../../../packages/experiment/test/redis-server.js";
import { isRunning } from "../../../test/programs.js";
import { folder, ROOT, read, runCli, runJson, startCli, timeless, until, untilLines } from "./run-cli.js";

const COMMAND = `${process.execPath} ${join(ROOT, "packages/arena/test/fixtures/agent.mjs")}`;
const AGENT = `agent:${COMMAND}`;

const withAgent = (command: string, solver = AGENT) => [...command.split(" "), "--solver", solver];
const heard = (log: string) =>
  read(log)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const pidsIn = (log: string) => [...new Set(heard(log).map(({ pid }) => String(pid)))];
const untilGone = (log: string) => until(() => expect(pidsIn(log).filter(isRunning)).toEqual([]));
const figuresOf = ({ results }) =>
  timeless(
    results.map(({ solver, revision, audit: { replays, ...audit }, ...figures }) => ({ ...figures, audit })),
  );

/**
 * Checks that each playing of a game comes once in `ended`, and gives the turns and the outcomes by id. A run that checks
 * whether the agent repeats plays some games again.
 */
function turnsIn(log: string, { mayPlayAgain = false } = {}) {
  const turns = heard(log).filter(({ type }) => type === "turn");
  const outcomes = new Map();
  const inPlay = new Set();
  for (const { games, ended, pid } of turns) {
    for (const { id, outcome } of ended) {
      expect(inPlay.delete(`${pid} ${id}`)).toBe(true);
      outcomes.set(id, outcome);
    }
    if (!mayPlayAgain) expect(games.filter(({ id }) => outcomes.has(id))).toEqual([]);
    for (const { id } of games) inPlay.add(`${pid} ${id}`);
  }
  expect([...inPlay]).toEqual([]);
  return { turns, outcomes };
}

const AGAIN = { mayPlayAgain: true };
const SWEEP = "sweep --board 5x4 --mines 2,4 --games 80 --audit";

describe("an agent", () => {
  it("plays and is audited as the same program is under exec:, for any batch and number of processes", () => {
    const expected = figuresOf(runJson(withAgent(SWEEP, `exec:${COMMAND}`)));
    for (const [BATCH, workers, processes] of [
      ["1", "", 1],
      ["20", " --workers 2", 2],
    ] as const) {
      const LOG = `split-${BATCH}`;
      expect(figuresOf(runJson(withAgent(SWEEP + workers), { env: { BATCH, LOG } }))).toEqual(expected);
      expect(pidsIn(LOG)).toHaveLength(processes);
      expect(Math.max(...turnsIn(LOG, AGAIN).turns.map(({ games }) => games.length))).toBe(Number(BATCH));
    }
  });

  it("has full turns while games are left, hears of every end, and may finish by itself", () => {
    const env = { BATCH: "64", LOG: "full", REVISION: "step-9" };
    const { stdout, stderr } = runCli(withAgent("simulate --board 6x6/5 --games 1500 --json"), { env });
    const { turns, outcomes } = turnsIn("full");
    const sizes = turns.map(({ games }) => games.length);
    const lastBegun = turns.findIndex(({ games }) =>
      games.some(({ id }) => id === Math.max(...outcomes.keys())),
    );
    // A busy machine may be late with a batch, so a few turns may fall short.
    expect(sizes.slice(0, lastBegun).filter((size) => size === 64).length).toBeGreaterThan(0.8 * lastBegun);
    expect(sizes.indexOf(0)).toBe(sizes.length - 1);
    expect(heard("full")[0]).toEqual({ type: "hello", protocol: 2, pid: expect.any(Number) });
    expect(Object.keys(turns[0].games[0])).toEqual([
      "id",
      "width",
      "height",
      "mines",
      "rows",
      "game",
      "dice",
      "turn",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      losses: [...outcomes.values()].filter((outcome) => outcome === "lost").length,
      revision: expect.stringMatching(/^\w{12}\+step-9$/),
    });
    expect(stderr).toMatch(/is first-covered, has revision step-9[\s\S]*input has ended/);
  });

  it("hears of the games that a sequential test cut short, which are not played to their end", () => {
    const command = ["compare", "exact", AGENT, ..."--board beginner --until-significant".split(" ")];
    runJson(command, { env: { LOG: "decided", BATCH: "64" } });
    const ended = turnsIn("decided", AGAIN).turns.flatMap((turn) => turn.ended);
    expect(ended.map(({ outcome }) => outcome)).toContain("unfinished");
  });

  it("hears of the games that Ctrl-C cut short", async () => {
    const run = startCli(withAgent("simulate --board beginner --games 1e7"), { env: { LOG: "early" } });
    await untilLines("early", 5);
    run.child.kill("SIGINT");
    await run.ended;
    expect([...turnsIn("early").outcomes.values()]).toContain("unfinished");
  });

  it("is not resumed under another revision", () => {
    const command = withAgent("simulate --board beginner --games 5 --out agent.jsonl");
    const run = (REVISION: string) => runCli(command, { env: { REVISION } });
    expect(run("a").status).toBe(0);
    expect(run("b")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/revision is \w+\+a, not \w+\+b/),
    });
  });

  it("has the same id in a sweep's replay command as in the sweep", () => {
    const { audit } = runJson(withAgent(SWEEP)).results[1];
    const words = audit.replays.doomed[0].replace(/^sweeplab | --solver ".*"/g, "");
    runJson(withAgent(words), { env: { LOG: "replayed" } });
    expect([...turnsIn("replayed").outcomes]).toEqual([[1e10 + audit.examples.doomed[0], "lost"]]);
  });

  it("moves in solve and analyze", () => {
    expect(runJson(withAgent("solve --game 7"), { env: { LOG: "solve" } }).moves[1].reason).toBe(
      "it is first",
    );
    expect([...turnsIn("solve").outcomes]).toEqual([[7, "lost"]]);
    expect(runJson(withAgent("analyze --mines 2"), { input: "1HHH\nHHHH\n" }).best).toMatchObject({
      row: 0,
      col: 1,
    });
  });

  it.skipIf(!hasRedis)("plays on a queue's worker that states the same revision", async () => {
    const { url } = await startRedis();
    const env = { REVISION: "r1" };
    const worker = startCli(withAgent(`worker --queue ${url} --startup 60`), {
      env: { ...env, LOG: "worker" },
    });
    const run = startCli(withAgent(`${SWEEP} --json --queue ${url}`), { env });
    expect(await run.ended, run.stderr).toBe(0);
    expect(timeless(JSON.parse(run.stdout))).toEqual(timeless(runJson(withAgent(SWEEP), { env })));
    worker.child.kill("SIGTERM");
    await worker.ended;
    expect([...turnsIn("worker", AGAIN).outcomes.keys()].some((id) => id >= 1e10)).toBe(true);
  });
});

describe("a faulty agent", () => {
  const RUN = "simulate --board 9x9/30 --games 12";
  const NEVER = "return new Promise(() => setInterval(() => {}, 1000))";

  it("that does not greet in time is refused before the run", () => {
    const { status, stderr } = runCli(withAgent(`${RUN} --startup 0.1 --out never.jsonl`, "agent:sleep 60"));
    expect([status, existsSync(join(folder, "never.jsonl"))]).toEqual([2, false]);
    expect(stderr).toMatch(/did not start: no answer to the hello within 0.1 s.*--startup/);
  });

  it.each([
    ["hello", 1],
    ["turn", 2],
  ])("that hangs on its %s does not hold up Ctrl-C", async (type, lines) => {
    const env = { LOG: type, FAULT: `if (message.type === "${type}") ${NEVER}` };
    const run = startCli(withAgent(`${RUN} --timeout 900 --startup 900 --out ${type}.jsonl`), { env });
    await untilLines(type, lines);
    run.child.kill("SIGINT");
    expect([await run.ended, existsSync(join(folder, `${type}.jsonl`))]).toEqual([130, type === "turn"]);
    await untilGone(type);
  });
});

describe("env", () => {
  it("answers each line, even one that is too long or has no end", () => {
    const input = `{"reset":[0]}\r\n${" ".repeat(2 ** 26 + 1)}\n{"moves":[{"id":0,"open":[[1,2]]}]}`;
    const { status, stdout } = runCli("env --board 4x3/2 --seed 1 --odds", { input });
    expect([
      status,
      ...stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ]).toMatchObject([
      0,
      { games: [{ rows: ["01HH", "01HH", "01HH"], outcome: null, exact: true }] },
      { error: expect.stringMatching(/64 MB/), code: "line-too-long" },
      { games: [{ outcome: "lost", grades: ["doomed"] }] },
    ]);
  });
});
