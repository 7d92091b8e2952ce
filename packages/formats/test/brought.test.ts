import { readFileSync } from "node:fs";
import { layoutRows, positionRows } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { readLayout, readPosition } from "../src/index.js";
import { readBoard } from "./read-board.js";

const fixture = (name: string) => readFileSync(new URL(`fixtures/brought/${name}`, import.meta.url));
const CASES = String(fixture("expected.jsonl"))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const shown = (board) =>
  "mined" in board
    ? ["layout", board.mines, layoutRows(board, ".*")]
    : ["position", board.mines, positionRows(board)];

describe("a board as people bring it", () => {
  it.each(CASES.filter(({ kind }) => kind !== "refused"))(
    "$file",
    ({ file, kind, mines, needsMines, rows }) => {
      const options = needsMines ? { mines } : {};
      const text = String(fixture(file)).replaceAll("\r", "");
      const savings = [
        fixture(file),
        Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
        `Can you help with this one?\n\n\`\`\`\n${text}\`\`\`\nThanks\n`,
      ];
      for (const input of savings) {
        expect(shown(readBoard(input, options))).toEqual([kind, mines, rows]);
        expect(shown(kind === "layout" ? readLayout(input) : readPosition(input, options))).toEqual([
          kind,
          mines,
          rows,
        ]);
      }
    },
  );

  it.each([
    ["two-positions.txt", /2 boards.*`join`/],
    ["tatham-seed-only.txt", /random seed.*no layout/],
    ["numpy-shortened.txt", /"\.\.\." in place of its middle/],
  ])("%s is refused", (file, cause) => {
    for (const read of [readBoard, readPosition])
      expect(() => read(fixture(file), { mines: 12 })).toThrow(cause);
  });
});
