import { Random } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { parseJsonLine, squareList } from "../src/json-line.js";

/** Makes a line long enough to be scanned. */
const PADDING = " ".repeat(2 ** 16);
const squares = squareList(z.number());

/** The value with its lifted lists of squares put back. */
function restored(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value, restored);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, restored(part)]));
}

function anyValue(random: Random, depth: number) {
  const some = (make) => Array.from({ length: random.below(4) }, make);
  const makers = [
    () => [0, 7, -1, 1.5, null][random.below(5)],
    () => ['[[1,2]]"', "\\", "{[", ""][random.below(4)],
    () => some(() => [random.below(2000), random.below(12) - 1]),
    () => some(() => anyValue(random, depth - 1)),
    () => Object.fromEntries(some((_, at) => [`[[${at},0]]`, anyValue(random, depth - 1)])),
  ];
  return makers[random.below(depth > 0 ? 5 : 3)]();
}

describe("a long line of JSON", () => {
  it("has the value that JSON.parse gives it", () => {
    const random = new Random(2);
    for (let round = 0; round < 300; round++) {
      const value = anyValue(random, 4);
      expect(restored(parseJsonLine(JSON.stringify(value, null, round % 2) + PADDING))).toEqual(value);
    }
  });

  it.each(["[[1,2],]", "[[01,2]]", "[[1,2][3,4]]", "[[1,2]", '{"a":"[[1,2]]'])(
    "is refused if it is %s",
    (text) => {
      expect(() => parseJsonLine(text + PADDING)).toThrow(SyntaxError);
    },
  );

  it("may hold more squares than values", () => {
    const list = squares.parse(parseJsonLine(`[${"[1, 2.0], ".repeat(2 ** 20)}[3,4]]`));
    let sum = 0;
    for (const [row, col] of list) sum += row + col;
    expect(sum).toBe(3 * 2 ** 20 + 7);
  });

  it.each([
    ["levels", "[".repeat(1e5)],
    ["values", `[${"-1,".repeat(2 ** 21)}1]`],
    ["values", `[${"[],".repeat(2 ** 20)}1]`],
    ["strings and objects", `[${'{"a":1},'.repeat(2 ** 19)}1]`],
  ])("is refused unparsed if it has too many %s", (what, line) => {
    expect(() => parseJsonLine(line)).toThrow(
      expect.objectContaining({ code: "line-too-long", message: expect.stringContaining(what) }),
    );
  });
});
