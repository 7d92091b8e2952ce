import { spawnSync } from "node:child_process";
import { existsSync, linkSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, folder, read, runCli, runJson, startCli, until, write } from "./run-cli.js";

const RUN = "simulate --solver random --games 2";
const inShell = (script: string) =>
  spawnSync("sh", ["-c", script.replaceAll("sweeplab", '"$0" "$1"'), process.execPath, CLI], {
    cwd: folder,
    encoding: "utf8",
  });

mkdirSync(join(folder, "boards/deep"), { recursive: true });
write("boards/a.txt", ".*.\n");
write("boards/deep/b.txt", ".*..\n");
symlinkSync("boards", join(folder, "link"));
linkSync(join(folder, "boards/a.txt"), join(folder, "hard.txt"));
symlinkSync("new.csv", join(folder, "dangling"));
write("bot", "read line");
write("helper.mjs", "export {}");
write("marked.jsonl", '\ufeff{"format":"sweeplab-run","version":1}\n');

describe("an output", () => {
  it.each([
    ["simulate --solver 'exec:sh ./bot' --csv bot", "bot", /reads it/],
    ["simulate --solver 'exec:net --weights=bot' --csv bot", "bot", /reads it/],
    [`${RUN} --csv helper.mjs`, "helper.mjs", /source code/],
    [`${RUN} --layouts boards --csv link/deep/b.txt`, "boards/deep/b.txt", /reads it/],
    [`${RUN} --layouts boards --games-csv hard.txt`, "boards/a.txt", /reads it/],
    ["simulate --layouts - --html hard.txt <boards/a.txt", "boards/a.txt", /reads it/],
    [`${RUN} --markdown marked.jsonl`, "marked.jsonl", /is a run file/],
    [`${RUN} --out boards/new --csv link/new`, "boards/new", /--out goes there/],
    [`${RUN} --csv new.csv --html dangling`, "new.csv", /--html goes there/],
    [`${RUN} --csv bot >>bot`, "bot", /own output/],
    [`${RUN} --csv --json`, "--json", /--csv needs a value/],
    [`${RUN} --out /dev/full`, "bot", /must be a real file/],
  ])("is refused in: %s", (command, name, cause) => {
    const content = () => existsSync(join(folder, name)) && read(name);
    const before = content();
    const { status, stderr } = inShell(`sweeplab ${command}`);
    expect([status, stderr, content()]).toEqual([2, expect.stringMatching(cause), before]);
  });

  it("may lie among the layouts, and the run resumes", () => {
    const command =
      "simulate --layouts boards --out boards/run --csv boards/c.csv --games-csv boards/g.csv --html boards/h --markdown boards/m --svg boards";
    expect([runJson(`${command} --games 1`).games, runJson(command).games]).toEqual([1, 2]);
    expect(runJson("solve boards --game 1").moves[0].risk).toBe(0.25);
  });

  it("leaves the old report whole where the new one cannot be written", () => {
    write("old.html", "the old report");
    const { status, stdout, stderr } = inShell(`trap "" XFSZ; ulimit -f 2; sweeplab ${RUN} --html old.html`);
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringMatching(/Win rate/),
      expect.stringMatching(/old file is as it was/),
    ]);
    expect([read("old.html"), readdirSync(folder).filter((name) => name.endsWith(".part"))]).toEqual([
      "the old report",
      [],
    ]);
  });

  it("is written through a link, and to a device", () => {
    write("target.csv", "old");
    symlinkSync("target.csv", join(folder, "alias.csv"));
    const { stdout } = inShell(
      `sweeplab ${RUN} --csv alias.csv --markdown /dev/stdout --html /dev/null | cat`,
    );
    expect([read("target.csv"), stdout]).toEqual([
      expect.stringMatching(/^solver,/),
      expect.stringMatching(/^Win rates on/),
    ]);
  });
});

describe("a run that does not succeed", () => {
  const NAMES = ["g.csv", "p.jsonl", "r.html", "r.csv", "r.md", "win-rate-by-time.svg"];
  const into = (place) =>
    `--games-csv ${place}/g.csv --positions ${place}/p.jsonl --html ${place}/r.html --csv ${place}/r.csv --markdown ${place}/r.md --svg ${place}`;
  const finished = (place) => {
    mkdirSync(join(folder, place));
    for (const name of NAMES) write(`${place}/${name}`, "finished");
    return into(place);
  };
  const expectKept = (place, stderr, mark = "partial") => {
    expect(NAMES.map((name) => read(`${place}/${name}`))).toEqual(NAMES.map(() => "finished"));
    expect(stderr).toContain(`${place}/r.${mark}.html`);
    expect(read(`${place}/g.${mark}.csv`)).toMatch(/^game,|^solver,/);
    expect(readdirSync(join(folder, place)).filter((name) => name.endsWith(".part"))).toEqual([]);
  };

  it("replaces no file after a typo in the solver, however few games it has, nor what an earlier try left", () => {
    const outputs = finished("typo");
    for (const [games, mark] of [
      [100, "partial"],
      [2, "partial-2"],
    ]) {
      const { status, stderr } = runCli(`simulate --solver exec:pyhton --games ${games} ${outputs}`);
      expect(status).toBe(1);
      expectKept("typo", stderr, mark);
    }
  });

  it("replaces no file after Ctrl-C", async () => {
    const run = startCli(`simulate --solver random --games 1e9 --workers 1 ${finished("stopped")}`);
    await until(() => expect(readdirSync(join(folder, "stopped")).join()).toMatch(/p\.jsonl.*\.part/));
    run.child.kill("SIGINT");
    expect(await run.ended).toBe(130);
    expectKept("stopped", run.stderr);
  });

  it("takes a name that is free, and one that succeeds takes any", () => {
    runCli("simulate --solver exec:pyhton --csv free.csv");
    expect(read("free.csv")).toContain("pyhton");
    expect(runCli(`${RUN} ${finished("done")}`).stderr).toBe("");
    expect(NAMES.filter((name) => read(`done/${name}`) === "finished")).toEqual([]);
  });
});

describe("a likely mistake", () => {
  const sweep = "sweep --solver random --games 1 --board";
  const counts = (command) => runJson(command).results.map(({ board }) => board.mines);

  it("is not made of a comma between thousands", () => {
    expect(counts(`${sweep} 50x50 --mines 1,000..2,000:500,7,1e2`)).toEqual([1000, 1500, 2000, 7, 100]);
  });

  it.each([
    [`${sweep} 50x50 --mines 1,500`, /list 1 and 500.*write 1500/],
    [`${sweep} 50x50 --density 0.2`, /all below 1%/],
  ])("gets a note in: %s", (command, note) => {
    expect(runCli(command)).toMatchObject({ status: 0, stderr: expect.stringMatching(note) });
  });

  it.each([
    [`${sweep} 3x3/2`, /not just the 2 of 3x3\/2.*--board 3x3 .*--mines 2/],
    [`${RUN} --timeout 9`, /for your own solvers.*Leave out --timeout/],
    [`${RUN} --revision v2`, /Leave out --revision/],
    ["solve --solver exec:bot --startup 9", /for agents.*Leave out --startup/],
    ["analyze --timeout 9", /Leave out --timeout/],
  ])("is refused where an option would do nothing: %s", (command, cause) => {
    expect(runCli(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
  });

  it("is not seen in a sound command", () => {
    expect(runCli(`${sweep} beginner`)).toMatchObject({ status: 0, stderr: "" });
    expect(runCli(`${sweep} 30x16/99 --mines 100,200 --solver lookahead:third=2`).stderr).toBe("");
  });
});
