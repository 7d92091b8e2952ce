import { describe, expect, it } from "vitest";
import { read, runCli, runJson, timeless, write } from "./run-cli.js";

const solver = write(
  "moody.mjs",
  `export function nextMoves(view) {
    if (view.width % 4 === 0) throw new Error("no <idea> on " + view.width + " squares");
    return [[0, view.width % 2 === 0 ? 99 + view.width : 2], [0, view.width - 1]];
  }`,
);
const widths = Array.from({ length: 70 }, (_, game) => [3, 4, 6, 8, 10, 12, 3][game % 7]);
const boards = write("rows.txt", widths.map((width) => ".*".padEnd(width, ".")).join("\n\n"));
const RUN = `simulate --layouts ${boards} --solver ${solver} --timeout 9`;

describe("errors", () => {
  it("are listed by cause in every output, each with its count and a command that replays it", () => {
    const { stdout } = runCli(`${RUN} --out all.jsonl --html e.html --markdown e.md`);
    for (const text of [stdout, read("e.html"), read("e.md")])
      expect(text).toMatch(/30 times, first in game 1: .*--game 1 .*20 times, first in game 2: .*--game 2 /s);
    expect(read("e.html")).toContain("no &#60;idea&#62; on 4");
    const result = runJson("report all.jsonl", { status: 1 });
    expect(result.errorCauses).toMatchObject([
      { game: 1, count: 30, cause: "the solver threw: no <idea> on 4 squares" },
      { game: 2, count: 20, cause: "the move 0,105 is off the board" },
    ]);
    for (const { cause, replay } of result.errorCauses) {
      expect(replay).toContain("--timeout 9");
      expect(runJson(replay.replace("sweeplab ", ""), { status: 1 }).error).toBe(cause);
    }
    for (const part of [1, 2]) runCli(`${RUN} --shard ${part}/2 --out part-${part}`);
    expect(timeless(runJson("report part-2 part-1", { status: 1 }))).toEqual(timeless(result));
  });

  it("have no counts where an older file does not give them", () => {
    const old = read("all.jsonl")
      .replaceAll('"version":3', '"version":2')
      .replace(/(squares|board)",\d+\]/g, '$1"]');
    const { errors, errorCauses } = runJson(`report ${write("old.jsonl", old)}`, { status: 1 });
    expect([errors, ...errorCauses.map(({ count }) => count)]).toEqual([50, null, null]);
  });
});
