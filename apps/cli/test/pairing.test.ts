import { copyFileSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixture, folder, ROOT, read, runCli, runJson, timeless, write } from "./run-cli.js";

const BOARD = "--board 5x5/4 --seed 7 --games 150";

/** Opens the first covered square, or the last one. */
const scanner = (find: "find" | "findLast") => `export function nextMoves(view) {
  if (process.env.RETIRED) throw new Error("it was played again");
  const squares = Array.from({ length: view.width * view.height }, (_, at) => [Math.floor(at / view.width), at % view.width]);
  return [squares.${find}(([row, col]) => view.at(row, col) < 0)];
}`;

function figures({ results, pairs }) {
  return timeless({ results: results.map(({ stored, ...result }) => result), pairs });
}

describe("compare with run files", () => {
  it("plays only the other solver, in the command and in the library", async () => {
    const old = join(folder, write("old.mjs", scanner("find")));
    runJson(`simulate --solver ${old} ${BOARD} --out old.run`);
    const expected = figures(runJson(`compare ${old} exact ${BOARD} --games-csv direct.csv`));
    const result = runJson(
      "compare old.run exact --games-csv paired.csv --html p.html --svg charts --out both.jsonl",
      {
        env: { RETIRED: "1" },
      },
    );
    expect([figures(result), read("paired.csv")]).toEqual([expected, read("direct.csv")]);
    expect(timeless(runJson("report both.jsonl"))).toEqual(timeless(result));
    expect(result.results[0].stored).toEqual({ files: ["old.run"], games: 150, plannedGames: 150 });
    expect(read("p.html")).toMatch(/not measured side by side.*\(stored\) [\d.]+ ms/s);
    expect(readdirSync(join(folder, "charts"))).toEqual(["differences.svg"]);
    const { compare } = await import(join(ROOT, "dist/index.js"));
    const solvers = [join(folder, "old.run"), "exact"];
    expect(figures(await compare({ solvers, workers: 1 }))).toEqual(expected);
    await expect(compare({ solvers, seed: 1 })).rejects.toThrow(/seed is 7, not 1. Leave out seed/);
  });

  it("tells two versions of one solver apart, and replays only the present one", () => {
    runJson(`simulate --solver ${write("mine.mjs", scanner("find"))} ${BOARD} --out before.jsonl`);
    runJson(`simulate --solver ${write("mine.mjs", scanner("findLast"))} ${BOARD} --out after.jsonl`);
    const { results, pairs } = runJson("compare before.jsonl after.jsonl");
    expect(results.map(({ label }) => label)).toEqual(["mine.mjs (before.jsonl)", "mine.mjs (after.jsonl)"]);
    expect(pairs[0].examples[0]).toMatchObject({
      replayA: null,
      replayB: expect.stringMatching(/mine.mjs$/),
    });
    const before = read("before.jsonl");
    for (const flag of ["--out", "--csv"])
      expect(runCli(`compare before.jsonl exact ${flag} ./before.jsonl`).stderr).toMatch(/would be lost/);
    expect(read("before.jsonl")).toBe(before);
  });

  it("does not resume against a file that has been replaced", () => {
    const solver = write("either.mjs", `${scanner("find").replace(".find(", "[process.env.FIND](")}`);
    for (const find of ["find", "findLast"])
      runJson(`simulate --solver ${solver} ${BOARD} --out ${find}`, { env: { FIND: find } });
    runJson("compare find pairs --games 50 --out resumed.jsonl");
    expect(runCli("compare findLast pairs --out resumed.jsonl").stderr).toMatch(
      /holds another run.*as findLast does/,
    );
    expect(runJson("compare find pairs --out resumed.jsonl").results[1].games).toBe(150);
  });

  it("finds the layouts that a file was played on, and checks them", () => {
    mkdirSync(join(folder, "set"));
    write("set/a.txt", "..*.\n....\n\n.*..\n...*\n\n...\n..*");
    runJson("simulate --layouts set --solver single --start 1,0 --out set.jsonl");
    const expected = figures(runJson("compare single exact --layouts set --start 1,0"));
    expect(figures(runJson("compare set.jsonl exact"))).toEqual(expected);
    renameSync(join(folder, "set"), join(folder, "moved"));
    expect(runCli("compare set.jsonl exact").stderr).toMatch(/cannot be read.*--layouts/);
    write("moved/b.txt", "..*");
    expect(runCli("compare set.jsonl exact --layouts moved").stderr).toMatch(/in moved are not the same/);
  });

  it("refuses an older file, with the reason, even once it has been extended", () => {
    copyFileSync(fixture("run-v2.jsonl"), join(folder, "v2.jsonl"));
    const refusal = runCli("compare v2.jsonl exact");
    expect(refusal).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/earlier release.*not the outcome of each game/),
    });
    runJson(`simulate --solver exact ${BOARD} --out part.jsonl`);
    const [header, ...lines] = read("part.jsonl").split("\n");
    const sums = lines.slice(0, 5).map((line) => line.replace(/,"[^"]*"\]\]/, "]]"));
    write("part.jsonl", [header.replace('"version":3', '"version":2'), ...sums, ""].join("\n"));
    runJson(`simulate --solver exact ${BOARD} --out part.jsonl`);
    expect(runCli("compare part.jsonl pairs").stderr).toMatch(/outcomes of only some of its games/);
  });
});
