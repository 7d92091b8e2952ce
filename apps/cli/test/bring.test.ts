import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeReplay } from "../../../packages/formats/test/replay-writers.js";
import { readLayout } from "../../../packages/library/src/engine.js";
import { sharedCases } from "../../../test/shared.js";
import { folder, runCli, runJson, write } from "./run-cli.js";

const replay = write(
  "game.avf",
  writeReplay("avf", readLayout("*..\n...\n..*\n"), [
    ["open", 0, 2],
    ["open", 0, 0],
  ]),
);

describe("convert", () => {
  it("says how it read a file, and writes a link that analyze takes as its file", () => {
    const { stdout, stderr } = runCli("convert --mines 2 --format url", {
      input: "  A B C\n1 1 2 _\n2 _ _ _\n",
    });
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/analysis=adacaaaclsV\n$/),
      'Dropped the labels.\nRead 3x2/2 with "_" as covered.\n',
    ]);
    expect(runJson(["analyze", stdout.trim()])).toMatchObject({ width: 3, height: 2, mines: 2 });
  });

  it("gives a replay's layout, or the position at its end", () => {
    expect(runCli(`convert ${replay}`).stdout).toBe("*..\n...\n..*\n");
    expect(runCli(`convert ${replay} --as position`).stdout).toBe("3x3x2\nH10\nH21\nHHH\n");
  });

  it.each([
    ["convert --format url", "1H\nHH\n", /--mines/],
    ["convert --format hex", "2x2x1\n1H\nHH\n", /only a layout/],
    ["review -", "*.\n..\n", /no moves/],
  ])("refuses `%s` of %j", (command, input, cause) => {
    expect(runCli(command, { input })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });
});

describe("review", () => {
  it("goes over the last game that play finished, with undo and redo in it", () => {
    const env = { SWEEPLAB_DATA: join(folder, "reviewed") };
    expect(runCli("review", { env })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/No finished game/),
    });
    const { stderr } = runCli(`play --plain --layout ${replay}`, {
      env,
      input: "0 2\n1 0\nundo\nredo\n0 0\n",
    });
    expect(stderr).toContain("sweeplab review");
    expect(runJson("review", { env }).moves.map(({ row, col }) => [row, col])).toEqual([
      [0, 2],
      [1, 0],
      [0, 0],
    ]);
  });

  it.each(sharedCases("replays").filter(({ file }) => /expert-(lost|old)/.test(file)))(
    "gives the figures of $file",
    ({ path, width, height, mines, outcome, seconds, bbbv }) => {
      expect(runJson(["review", path])).toMatchObject({
        board: { width, height, mines },
        outcome,
        seconds,
        bbbv,
      });
    },
  );
});

describe("fill", () => {
  it("gives each fill's order, peak and time on the lab's example", () => {
    const { opened, fills } = runJson(
      `fill ${write("lab.txt", "*....\n.*...\n.....\n...**\n.*...\n")} --at 0,4`,
    );
    expect([opened, fills.map(({ name }) => name), fills[0].order.slice(0, 2), fills[0].peak]).toEqual([
      9,
      ["recursive", "stack", "queue", "scanline"],
      [
        [0, 4],
        [0, 3],
      ],
      4,
    ]);
    for (const { order, nanosecondsPerSquare } of fills)
      expect([order.toSorted(), nanosecondsPerSquare > 0]).toEqual([fills[0].order.toSorted(), true]);
  });

  it("goes on with the others where recursion runs out of stack", () => {
    expect(runCli("fill --board 200x200/0 --at 0,0 --fill recursive --fill scanline").stdout).toMatch(
      /40,000 squares[\s\S]*recursive +ran out of call stack[\s\S]*scanline +1 +\d/,
    );
  });
});
