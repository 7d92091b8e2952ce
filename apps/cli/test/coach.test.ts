import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readLayout } from "../../../packages/formats/src/index.js";
import { writeReplay } from "../../../packages/formats/test/replay-writers.js";
import { textGraph } from "../src/commands/review/text-graph.js";
import { fixture, folder, read, runCli, runJson, write } from "./run-cli.js";

const LAYOUT = ".*...\n*....\n.....\n....*\n";
const replay = (...squares) =>
  writeReplay(
    "evf 4",
    readLayout(LAYOUT),
    squares.map((square) => ["open", ...square]),
  );
const lost = write("lost.evf", replay([0, 0], [0, 1]));

describe("analyze", () => {
  it("measures that narrow.mine is won about half the time, and sets a tried square beside the best", () => {
    const { estimatedWinChance, estimateInterval, tried, triedBest } = runJson([
      "analyze",
      fixture("narrow.mine"),
      "--try",
      "20,2",
    ]);
    expect(Math.abs(estimatedWinChance - 0.47)).toBeLessThan(0.03);
    expect(estimateInterval[1] - estimateInterval[0]).toBeLessThan(0.031);
    expect(tried).toEqual([
      { row: 20, col: 2, winChance: expect.any(Number), interval: expect.any(Array), exact: false },
    ]);
    expect(tried[0].winChance).toBeLessThan(triedBest.winChance);
  });

  it("takes the position before a replay's move, where a try is exact", () => {
    const { stdout } = runCli(`analyze ${lost} --move 2 --try 0,1 --try 3,0`);
    expect(stdout).toMatch(
      /best +\d,\d +risk 6\.3% +wins 91\.7%\n +tried +0,1 +risk 66\.7% +wins [\d.]+%\n +tried +3,0 .* 91\.7%/,
    );
  });

  it.each([
    [`${lost} --move 3`, /has 2 moves, so there is no move 3/],
    [`${lost} --move 2 --try 1,1 --try x`, /--try must be ROW,COL/],
  ])("refuses %s", (words, cause) => {
    expect(runCli(`analyze ${words}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });
});

describe("review of a folder", () => {
  mkdirSync(join(folder, "games"));
  for (let nth = 1; nth <= 10; nth++)
    write(`games/g${nth}.evf`, nth % 2 ? replay([0, 0], [0, 1]) : replay([0, 0]));
  write("games/=<b>.evf", replay([0, 1]));
  write("games/notes.txt", "hello");

  it("gives each game in order, a summary and what it refused, with users' text kept as text", () => {
    const { games, summary, refused } = runJson(
      "review games --workers 2 --csv games/all.csv --html all.html",
    );
    expect(games.slice(1, 4).map(({ file, outcome }) => [file, outcome])).toEqual([
      ["games/g1.evf", "lost"],
      ["games/g2.evf", "unfinished"],
      ["games/g3.evf", "lost"],
    ]);
    expect(games[1]).toMatchObject(runJson(`review ${lost}`));
    expect([summary, refused]).toMatchObject([
      { games: 11, ownLosses: 5, boards: [{ games: 11 }] },
      [{ file: "games/notes.txt" }],
    ]);
    expect(read("games/all.csv")).toMatch(/^file,date,width,height,mines,outcome,.*\n(.*\n){11}$/);
    expect(read("all.html")).toMatch(/What your mistakes missed[\s\S]*=&#60;b&#62;\.evf/);
    expect(runCli("review games --workers 1").stdout).toMatch(
      /own loss .*g1\.evf[\s\S]*Not reviewed\n +games\/notes.txt: [^\n]*\n\nBy board/,
    );
  });

  it("writes over no game", () => {
    expect(runCli("review games --csv games/g1.evf")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/would be lost/),
    });
  });
});

it("reviews the games played here, drills their mistake until it is right, and keeps that from the best times", () => {
  const env = { SWEEPLAB_DATA: join(folder, "coached") };
  const layout = write("layout.txt", LAYOUT);
  for (const input of ["0 0\n0 1\n", "0 0\n"]) runCli(`play --layout ${layout}`, { env, input });
  expect(runJson("review --all", { env }).games.map(({ outcome }) => outcome)).toEqual([
    "lost",
    "unfinished",
  ]);
  expect(runCli("play --drill", { env, input: "0 0\n1 1\n" }).stdout).toMatch(
    /went wrong here.*best guess\.\n.*covered square.*\nNo\. 1,1 has a risk of 66\.7%\. It cost[\s\S]*Right: 0 of 1\n$/,
  );
  expect(runCli("play --drill", { env, input: "3 0\n" }).stdout).toMatch(
    /missed this one before.*\nRight\. 3,0/,
  );
  expect(runCli("play --times", { env }).stdout).toMatch(/No best times/);
});

it("draws luck and error apart, within its width", () => {
  const graph = [
    { move: 1, winChance: 0.4, cause: "start" },
    { move: 30, winChance: 0.8, cause: "luck" },
    { move: 30, winChance: 0.4, cause: "choice" },
    { move: 31, winChance: 0, cause: "luck" },
  ];
  const moves = Array(31).fill({ mistake: true });
  expect(textGraph({ graph, moves }, 21, 5)).toEqual([
    "100%",
    " 80%     |---X",
    " 60%     |   X",
    " 40% ----|   X---|",
    " 20%             |",
    "  0%             |---",
    "     2       31  end",
  ]);
  const many = Array.from({ length: 200 }, (_, move) => ({
    move: move % 31,
    winChance: (move % 7) / 7,
    cause: "luck",
  }));
  expect(Math.max(...textGraph({ graph: many, moves }, 40).map(({ length }) => length))).toBeLessThanOrEqual(
    40,
  );
});
