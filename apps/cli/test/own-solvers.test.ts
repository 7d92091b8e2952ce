import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram, isRunning } from "../../../test/programs.js";
import { CLI, folder, ROOT, read, runCli, runJson, startCli, until, untilLines, write } from "./run-cli.js";

const MODULE = join(ROOT, "examples/one-clue.mjs");
const python = findProgram("python3");

/** Twelve boards of one row. The solvers below misbehave on the widest, and win the others with one move. */
const WIDE = ".*..";
const layouts = write(
  "layouts.txt",
  [".*.", WIDE, ".*.", ".*.", ".*.", ".*.", ".*.", WIDE, ".*.", ".*.", ".*.", ".*."].join("\n\n"),
);

function playFaulty(solver: string, timeout: string) {
  const result = runJson(
    ["simulate", "--layouts", layouts, "--solver", solver, "--timeout", timeout, "--workers", "1"],
    { status: 1 },
  );
  expect(result).toMatchObject({ games: 12, wins: 10, losses: 0, errors: 2 });
  const [{ game, cause }] = result.errorCauses;
  return { game, cause };
}

describe("the examples", () => {
  it("win without a guess whenever single does: the module", () => {
    const { results } = runJson([
      "compare",
      "single",
      MODULE,
      "--board",
      "beginner",
      "--games",
      "300",
      "--workers",
      "2",
    ]);
    expect(results[1].errors).toBe(0);
    expect(results[1].noGuessWins).toBeGreaterThanOrEqual(results[0].noGuessWins);
    expect(
      runJson(["simulate", "--solver", MODULE, "--board", "beginner", "--games", "300", "--workers", "1"])
        .signature,
    ).toBe(results[1].signature);
  });

  it.skipIf(!python)("win without a guess whenever single does: the Python program", () => {
    const { results } = runJson([
      "compare",
      "single",
      `exec:${python} ${ROOT}/examples/one_clue.py`,
      "--board",
      "beginner",
      "--games",
      "200",
    ]);
    expect(results[1].errors).toBe(0);
    expect(results[1].noGuessWins).toBeGreaterThanOrEqual(results[0].noGuessWins);
  });

  it("serve solve and analyze too", () => {
    expect(runJson(["solve", "--board", "beginner", "--solver", MODULE]).moves.at(-1).reason).toMatch(
      /a guess|a clue/,
    );
    expect(runJson(["analyze", "--mines", "1", "--solver", MODULE], { input: "H0HH" }).best).toMatchObject({
      risk: 0,
      reason: "a clue has all its mines",
    });
  });
});

describe("a module", () => {
  it.each([
    ['throw new Error("oops")', /threw: oops/],
    ["for (;;);", /no reply within/],
    ['for (;;) console.log("flood")', /no reply within/],
    ["await new Promise(() => {})", /no reply within/],
    ['console.log("x".repeat(2e6))', /flooded/],
    ['process.kill(process.pid, "SIGKILL")', /ended by SIGKILL/],
    ["process.exit(3)", /process.exit\(3\)/],
    ['await new Promise(() => setTimeout(() => { throw new Error("late"); }))', /late/],
    ["return [{ row: 5, col: 0 }]", /off the board/],
    ["return []", /opened no square/],
    ['return "left"', /no list of/],
  ])("that runs `%s` loses only that game, as an error", (fault, cause) => {
    const source = `export default class { async nextMoves(view) { if (view.width > 3) { ${fault}; } return [[0, 2]]; } }`;
    expect(playFaulty(write("faulty.mjs", source), String(cause).includes("no reply") ? "1" : "30")).toEqual({
      game: 1,
      cause: expect.stringMatching(cause),
    });
  });

  it("that plays faster than its games are read loses none of them", () => {
    const source = "export const nextMoves = () => [[0, 1], [1, 0], [1, 1]];";
    const command = `simulate --board 2x2/1 --games 60000 --solver ${write("quick.mjs", source)}`;
    expect(runJson(command)).toMatchObject({ games: 60_000, errors: 0 });
  });

  it("that outgrows its memory loses only that game", () => {
    const source =
      "export function nextMoves(view) { for (const all = []; view.width > 3; ) all.push(0.5); return [[0, 2]]; }";
    const command = [
      "simulate",
      "--layouts",
      layouts,
      "--games",
      "3",
      "--timeout",
      "60",
      "--json",
      "--solver",
      write("greedy.mjs", source),
    ];
    const { stdout, stderr } = runCli(command, { env: { NODE_OPTIONS: "--max-old-space-size=100" } });
    expect(JSON.parse(stdout)).toMatchObject({
      wins: 2,
      errorCauses: [{ game: 1, cause: "the solver ran out of memory" }],
    });
    expect(stderr.length).toBeLessThan(200);
  });

  it("runs on a thread, with Node's flags and no arguments, and may print what it likes", () => {
    const source = `import { isMainThread } from "node:worker_threads";
      console.error("heap out of memory", isMainThread, process.argv.slice(2), typeof gc);
      export const nextMoves = () => [[0, 2]];`;
    const words = [
      "--expose-gc",
      CLI,
      "simulate",
      "--layouts",
      layouts,
      "--games",
      "1",
      "--solver",
      write("asks.mjs", source),
    ];
    const { status, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([0, "heap out of memory false [] function\n"]);
  });

  it("that throws in every game shows its stack once, and gets no verdict", () => {
    write("throws.mjs", "const deep = () => null.x;\nexport const nextMoves = () => deep();");
    const { stdout, stderr } = runCli("compare exact throws.mjs --games 40 --workers 2");
    expect(stderr.match(/at deep .*throws.mjs:1/g)).toHaveLength(1);
    expect([/No verdict/.test(stdout), /stronger|Cannot tell|Games that/.test(stdout)]).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    ["export default {", /cannot be loaded/],
    ["export const answer = 42", /exports no solver/],
  ])("that is `%s` is refused before the run", (source, cause) => {
    expect(runCli(["simulate", "--solver", write("broken.mjs", source)])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });

  it("gets a new revision when it changes", () => {
    const command = [
      "simulate",
      "--layouts",
      layouts,
      "--games",
      "1",
      "--solver",
      "mine.mjs",
      "--out",
      "mine.jsonl",
    ];
    write("mine.mjs", "export const nextMoves = () => [[0, 2]];");
    expect(runJson(command).wins).toBe(1);
    write("mine.mjs", "export const nextMoves = () => [[0, 1]];");
    expect(runCli(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(/revision/) });
  });
});

describe("a program", () => {
  const program = (fault: string) =>
    `exec:sh ${write("bot.sh", `while read -r line; do case $line in *'"width":4'*) ${fault};; *) echo '{"open":[[0,2]]}';; esac; done`)}`;

  it.each([
    ["echo broken >&2; exit 7", /exited with code 7: broken/],
    ["sleep 60", /no reply within/],
    ["yes | tr -d '\\n'", /flooded/],
    ["echo hello", /reply is not.*hello/],
    [`echo '{"open":[[0,9]]}'`, /off the board/],
    [`echo '{"open":[[0,0]]}'`, /opened no square/],
  ])("that runs `%s` loses only that game, and is started again", (fault, cause) => {
    expect(playFaulty(program(fault), fault.startsWith("sleep") ? "1" : "30")).toEqual({
      game: 1,
      cause: expect.stringMatching(cause),
    });
  });

  it("that crashes in every game shows its last words once", () => {
    const crash = write("crash.sh", "read line; printf 'Traceback\\n  line 7\\nKeyError\\n' >&2; exit 1");
    const { stdout, stderr } = runCli([
      "simulate",
      "--solver",
      `exec:sh ${crash}`,
      "--games",
      "4",
      "--workers",
      "2",
    ]);
    expect([stderr.match(/line 7/g).length, stdout]).toEqual([
      1,
      expect.stringMatching(/Win rate +unknown[\s\S]*code 1: KeyError/),
    ]);
  });

  it("whose script is not found is another solver once it is", () => {
    const command = [
      "simulate",
      "--layouts",
      layouts,
      "--games",
      "1",
      "--out",
      "late.jsonl",
      "--solver",
      "exec:sh late.sh",
    ];
    expect(runCli(command)).toMatchObject({ status: 1 });
    write("late.sh", "read line");
    expect(runCli(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(/revision/) });
  });

  it("gets only what a player sees", () => {
    runCli(["solve", write("one.txt", ".*.\n...\n"), "--solver", "exec:head -1 >request"]);
    expect(read("request")).toMatch(
      /^{"width":3,"height":2,"mines":1,"rows":\["1HH","HHH"\],"game":0,"dice":\d+,"turn":1}\n$/,
    );
  });

  it("that never works stops the run and shows why", () => {
    const { status, stdout } = runCli("simulate --solver exec:no-such-program --games 1e6");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/run was stopped[\s\S]*code 127.*not found/)]);
  });

  it.each(["SIGINT", "SIGKILL"] as const)(
    "and its own children do not outlive a run that ends by %s",
    async (signal) => {
      const run = startCli([
        "simulate",
        "--workers",
        "1",
        "--timeout",
        "90",
        "--solver",
        `exec:sleep 99 & echo $! $$ >${signal}; wait`,
      ]);
      await untilLines(signal, 1);
      const pids = read(signal).trim().split(" ");
      expect(pids.map(isRunning)).toEqual([true, true]);
      run.child.kill(signal);
      await until(() => expect(pids.map(isRunning)).toEqual([false, false]));
    },
  );
});
