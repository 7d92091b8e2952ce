import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  CLI,
  fixture,
  folder,
  read,
  runCli,
  runJson,
  startCli,
  timeless,
  until,
  untilLines,
  write,
} from "./run-cli.js";

const RUN = "compare random single --board 4x4/2 --games";
const whole = (games: number) => timeless(runJson(`${RUN} ${games}`));

describe("a run file", () => {
  it("is extended, shortened and reported as an unbroken run", () => {
    for (const games of [1001, 1002, 30_000, 777])
      expect(timeless(runJson(`${RUN} ${games} --out a.jsonl`))).toEqual(whole(games));
    const before = read("a.jsonl");
    const text = runCli(`${RUN} 30000 --out a.jsonl`).stdout;
    expect([read("a.jsonl"), runCli("report a.jsonl").stdout]).toEqual([before, text]);
    const bitsForEachGameAndSolver = (8 * before.length) / 30_000 / 2;
    expect(bitsForEachGameAndSolver).toBeLessThan(6);
  });

  it("refuses a second writer, and survives kill -9", async () => {
    const run = startCli(`${RUN} 1e9 --out b.jsonl`);
    await untilLines("b.jsonl", 30);
    expect(runCli(`${RUN} 1e9 --out b.jsonl`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/being written by another process/),
    });
    run.child.kill("SIGKILL");
    await run.ended;
    expect(timeless(runJson(`${RUN} 40000 --out b.jsonl`))).toEqual(whole(40_000));
    expect(readdirSync(folder).filter((name) => name.endsWith(".lock"))).toEqual([]);
  });

  it("goes to just one of several runs that all try to resume it after kill -9", async () => {
    const command = `${RUN} 1e9 --workers 1 --out race.jsonl`;
    const killed = startCli(command);
    await untilLines("race.jsonl", 5);
    killed.child.kill("SIGKILL");
    const rivals = [1, 2, 3].map(() => startCli(command));
    const exitCodes = () => rivals.map(({ child }) => child.exitCode).sort();
    await until(() => expect(exitCodes()).toEqual([2, 2, null]));
    await until(() => expect(rivals.filter(({ stderr }) => /Resuming/.test(stderr))).toHaveLength(1));
  });

  it("stops a suspended run that another has taken over from", async () => {
    const suspended = startCli(`${RUN} 1e9 --workers 1 --out taken.jsonl`);
    await untilLines("taken.jsonl", 5);
    suspended.child.kill("SIGSTOP");
    runJson(`${RUN} 40000 --out taken.jsonl`);
    suspended.child.kill("SIGCONT");
    expect([await suspended.ended, suspended.stderr]).toEqual([2, expect.stringMatching(/another process/)]);
    expect(timeless(runJson(`${RUN} 40000 --out taken.jsonl`))).toEqual(whole(40_000));
  });

  it("survives being cut anywhere, and being saved by an editor", () => {
    const expected = timeless(runJson(`${RUN} 300 --out c.jsonl`));
    const text = read("c.jsonl");
    const edited = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
    for (const damaged of [0, 10, 200, text.indexOf("\n"), text.length - 30, text.length - 1]
      .map((end) => text.slice(0, end))
      .concat(edited)) {
      write("c.jsonl", damaged);
      expect(timeless(runJson(`${RUN} 300 --out c.jsonl`))).toEqual(expected);
      expect(timeless(runJson("report c.jsonl"))).toEqual(expected);
    }
    expect(timeless(runJson("report -", { input: Buffer.from(edited, "utf16le") }))).toEqual(expected);
    write("c.jsonl", Buffer.from(edited, "utf16le"));
    expect(runCli(`${RUN} 400 --out c.jsonl`).stderr).toMatch(/saved as UTF-16/);
  });

  it("is mended where a file that is open for appending cannot be truncated, as on Windows", () => {
    const windows = write(
      "windows.cjs",
      `const fs = require("node:fs");
      const { openSync, ftruncateSync } = fs;
      const flagsOf = new Map();
      fs.openSync = (path, flags, mode) => {
        const descriptor = openSync(path, flags, mode);
        flagsOf.set(descriptor, flags);
        return descriptor;
      };
      fs.ftruncateSync = (descriptor, length) => {
        if (flagsOf.get(descriptor) === "a") throw new Error("EPERM");
        ftruncateSync(descriptor, length);
      };
      require("node:module").syncBuiltinESMExports();`,
    );
    const expected = timeless(runJson(`${RUN} 30 --out w.jsonl`));
    write("w.jsonl", read("w.jsonl").slice(0, -20));
    runJson(`${RUN} 30 --out w.jsonl`, { env: { NODE_OPTIONS: `--require ./${windows}` } });
    expect(timeless(runJson("report w.jsonl"))).toEqual(expected);
  });

  it("survives a disk that takes no more", () => {
    const script = `trap "" XFSZ; ulimit -f 4; exec "$0" "$1" ${RUN} 20000 --out d.jsonl`;
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Cannot write d.jsonl.*resumes/)]);
    expect(timeless(runJson(`${RUN} 20000 --out d.jsonl`))).toEqual(whole(20_000));
  });

  it.each([
    ["of another seed", (text) => text.replace('"seed":1', '"seed":2'), /its seed is 2, not 1/],
    [
      "of another revision",
      (text) => text.replace('"revision":"1"', '"revision":"0"'),
      /solver revision is 0/,
    ],
    ["of a later version", (text) => text.replace('"version":3', '"version":4'), /newer sweeplab/],
    ["with a damaged line", (text) => text.replace("\n[", "\n[oops"), /damaged at line 2/],
    ["with a damaged last line", (text) => `${text}[0,oops\n`, /damaged at line \d\d/],
    ["that is no run file", () => "my notes", /not a sweeplab run file/],
  ])("%s is refused and left untouched", (name, change, cause) => {
    runJson([...`${RUN} 20 --out`.split(" "), name]);
    const text = change(read(name));
    write(name, text);
    expect(runCli([...`${RUN} 50 --out`.split(" "), name])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
    expect(read(name)).toBe(text);
  });

  it("is never overwritten by a report", () => {
    runJson(`${RUN} 20 --out e.jsonl`);
    for (const command of ["report e.jsonl --csv e.jsonl", `${RUN} 20 --html e.jsonl`])
      expect(runCli(command).status).toBe(2);
    expect(runJson("report e.jsonl").results[0].games).toBe(20);
  });

  it.each([
    ["of version 1", "run-v1"],
    ["that names solver options which are refused", "run-old-options"],
    ["that was resumed under a partial digest", "run-partial-digest"],
  ])("%s still opens whole, in every format", (_, name) => {
    copyFileSync(fixture(`${name}.jsonl`), join(folder, name));
    const result = runJson(`report ${name} --csv o.csv --markdown o.md --html o.html --svg ${name}-charts`);
    expect(result).toMatchObject(JSON.parse(readFileSync(fixture(`${name}.json`), "utf8")));
    const { solver } = result.results?.[0] ?? result;
    const chart = read(`${name}-charts/win-rate-by-time.svg`);
    for (const text of [runCli(`report ${name}`).stdout, read("o.csv"), read("o.md"), read("o.html"), chart])
      expect(text).toContain(solver);
  });

  it("plays again the batches that a broken environment spoiled, in a file of an older version", () => {
    const source = `export function nextMoves(view) {
      if (process.env.BROKEN && view.width > 3) throw new Error("no GPU");
      console.log("turn");
      return [[0, 2], [0, view.width - 1]];
    }`;
    const boards = write("some.txt", [".*.", ".*..", ".*.", ".*.."].join("\n\n"));
    const command = `simulate --layouts ${boards} --solver ${write("flaky.mjs", source)}`;
    expect(runJson(`${command} --out f.jsonl`, { env: { BROKEN: "1" }, status: 1 }).errors).toBe(2);
    write("f.jsonl", read("f.jsonl").replace('"version":3', '"version":1'));
    const { stdout, stderr } = runCli(`${command} --out f.jsonl --json`);
    // The first run had errors to replay, so it checked that the solver repeats, and the file remembers that.
    const expected = { ...timeless(runJson(command)), repeats: true };
    expect([timeless(JSON.parse(stdout)), timeless(runJson("report f.jsonl"))]).toEqual([expected, expected]);
    expect(stderr).toMatch(/Playing 2 games of f.jsonl again.*\n(turn\n){2}Resuming.*\n(turn\n){2}$/);
    expect(read("f.jsonl").match(/"version":\d/g)).toEqual(['"version":1', '"version":3']);
  });
});

describe("shards", () => {
  it.each([`${RUN} 5000`, "sweep --mines 5,20 --solver pairs --games 700"])(
    "of %s join in any order, and count a batch once",
    (command) => {
      const name = command.split(" ")[0];
      const games = [1, 2, 3].map(
        (part) => runJson(`${command} --shard ${part}/3 --out ${name}${part}`).results[0].games,
      );
      const expected = timeless(runJson(`${command} --out ${name}-all`));
      expect(games.reduce((sum, count) => sum + count)).toBe(expected.results[0].games);
      expect(timeless(runJson(`report ${name}3 ${name}1 ${name}2 ${name}1`))).toEqual(expected);
      expect(timeless(runJson(`report ${name}2 ${name}-all`))).toEqual(expected);
      expect(runJson(`report ${name}2`).missingShards).toEqual(["1/3", "3/3"]);
      expect(runCli(`report ${name}2 ${name}3`).stdout).toMatch(/Missing.*1\/3\./);
    },
  );

  it("of different runs are refused", () => {
    for (const seed of [1, 2])
      runJson(`simulate --games 9 --seed ${seed} --shard ${seed}/2 --out seed${seed}`);
    expect(runCli("report seed1 seed2")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/not of the same run.*seed/),
    });
  });
});
