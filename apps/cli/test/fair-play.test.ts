import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { ROOT, runCli, runJson, write } from "./run-cli.js";

const LIBRARY = pathToFileURL(join(ROOT, "dist/index.js")).href;
const BOARD = "--board beginner";

/** Makes the default seed's layout from each game's id, and opens its first safe square. */
write(
  "peeker.mjs",
  `import { createInterface } from "node:readline";
  import { generateLayout } from "${LIBRARY}";
  for await (const line of createInterface(process.stdin)) {
    const moves = JSON.parse(line).games?.map(({ id, width, height, mines, rows }) => {
      const { mined } = generateLayout({ width, height, mines }, { seed: 1, game: id, firstClick: "safe", start: [0, 0] });
      const at = [...rows.join("")].findIndex((sign, at) => sign === "H" && !mined[at]);
      return { id, open: [[Math.floor(at / width), at % width]] };
    });
    console.log(JSON.stringify(moves ? { moves } : { batch: 64 }));
  }`,
);
const AGENT = `agent:${process.execPath} peeker.mjs`;

/** Counts its games, and plays as `exact` does, but steps round a mine. It states the risk RISK for every move. */
const MODULE = write(
  "counter.mjs",
  `import { createSolver, generateLayout } from "${LIBRARY}";
  const exact = createSolver("exact");
  let game = 0, layout;
  export function newGame(view) {
    exact.newGame(view);
    const fits = ({ mined }) => {
      const numberAt = (row, col) => [-1, 0, 1].flatMap((r) => [-1, 0, 1].filter((c) => col + c >= 0 && col + c < 9 && mined[(row + r) * 9 + col + c])).length;
      return Array.from({ length: view.openedCount }, (_, n) => [view.openedRow(n), view.openedCol(n)]).every((at) => view.at(...at) === numberAt(...at));
    };
    do layout = generateLayout({ width: 9, height: 9, mines: 10 }, { seed: 1, game: game++, firstClick: "safe", start: [0, 0] });
    while (!fits(layout));
  }
  export function nextMoves(view) {
    return exact.nextMoves(view).map(({ row, col }) => {
      let at = row * 9 + col;
      if (layout.mined[at]) at = layout.mined.findIndex((mine, at) => !mine && view.at(Math.floor(at / 9), at % 9) < 0);
      return { row: Math.floor(at / 9), col: at % 9, risk: Number(process.env.RISK) };
    });
  }`,
);

describe("a solver that knows the layouts", () => {
  it("is caught as an agent, with or without an audit, and in its run file", () => {
    for (const more of ["--audit", "--out peeked.jsonl"]) {
      const { results } = runJson(["compare", "exact", AGENT, ...`${BOARD} --games 100 ${more}`.split(" ")], {
        status: 1,
      });
      expect(results.map(({ winRate, impossibleLuck }) => [winRate === 1, impossibleLuck])).toEqual([
        [false, false],
        [true, true],
      ]);
    }
    const { status, stdout } = runCli("report peeked.jsonl");
    expect([status, stdout]).toEqual([1, expect.not.stringMatching(/is stronger/)]);
  });

  it("is caught before a sequential test can call it stronger", () => {
    const { ending, results } = runJson(
      ["compare", "single", AGENT, ...`${BOARD} --until-significant`.split(" ")],
      { status: 1 },
    );
    expect([ending, results[1].impossibleLuck, results[1].games < 200]).toEqual([
      "solver-failed",
      true,
      true,
    ]);
  });

  it.each(["0", "1e-9"])(
    "is caught though it states a risk of %s, and its guesses count as guesses",
    (RISK) => {
      const result = runJson(`simulate --solver ${MODULE} ${BOARD} --games 400`, {
        env: { RISK },
        status: 1,
      });
      expect(result).toMatchObject({ wins: 400, impossibleLuck: true });
      expect(result.noGuessWins).toBeLessThan(300);
    },
  );

  it("is not called stronger in a run too short to be sure", () => {
    const { results, pairs } = runJson(`compare single ${MODULE} ${BOARD} --games 160`, {
      env: { RISK: "0.1" },
    });
    expect(results[1]).toMatchObject({ wins: 160, impossibleLuck: false, suspiciousLuck: true });
    expect([pairs[0].pValue < 1e-6, pairs[0].verdict]).toEqual([true, null]);
  });

  it("is not accused on a seed that it does not know", () => {
    expect(
      runJson(["simulate", "--solver", AGENT, ...`${BOARD} --games 100 --seed 2`.split(" ")]).impossibleLuck,
    ).toBe(false);
  });
});

describe("an honest solver", () => {
  it("is not accused on layouts that were picked to suit it", () => {
    // From 0,0 each is a coin toss between 0,1 and the squares below, and 0,1 is always safe.
    const boards = write("kind.txt", new Array(200).fill("..\n*.\n").join("\n"));
    const solver = write("right.mjs", "export const nextMoves = () => [[0, 1], [1, 1]];");
    expect(runJson(`simulate --layouts ${boards} --solver ${solver}`)).toMatchObject({
      wins: 200,
      impossibleLuck: null,
    });
  });
});
