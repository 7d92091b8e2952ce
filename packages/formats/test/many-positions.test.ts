import { positionRows } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { positionReaders, readLayoutSet, readPosition, writePosition } from "../src/index.js";

const POSITION = readPosition("3x2x2\n12H\nHHH");

function outcomesOf(text: string): string[] {
  return Array.from(positionReaders(text), (read) => {
    try {
      return positionRows(read()).join(" ");
    } catch (error) {
      return error.code;
    }
  });
}

describe("one damaged record does not cost the rest", () => {
  const good = (format) => writePosition(POSITION, format);

  it.each([
    ["a wrong header", good("mine"), "3x2x99\n12H\nHHH\n", "invalid-header"],
    ["a lost row", good("mine"), "3x2x2\n12H\n", "size-mismatch"],
    ["a link that is cut off", good("url"), "https://example.org/?analysis=adac\n", "damaged-file"],
    ["an array that is cut off", "[[1,2,10],[10,10,10]]\n", "[[1,2,10],[1\n", "damaged-file"],
    [
      "an object that is cut off",
      `${JSON.stringify(JSON.parse(good("json")), null, 1)}\n`,
      '{\n "rows": [\n',
      "damaged-file",
    ],
    ["a layout", `${good("grid")}\n`, "..*\n*..\n\n", "wrong-kind"],
    ["a line that is far too long", `${good("grid")}\n`, `${"H".repeat(30_000)}\nH\n\n`, "too-many-squares"],
  ])("%s", (_, record, damaged, code) => {
    for (const at of [0, 1, 2]) {
      const text = [record, record].toSpliced(at, 0, damaged).join("");
      expect(outcomesOf(text), text.slice(0, 200)).toEqual(["12H HHH", "12H HHH"].toSpliced(at, 0, code));
    }
  });

  it("in a long file, whose errors name their true lines", () => {
    const readers = [...positionReaders(`${good("mine").repeat(15_000)}3x2x99\n12H\nHHH\n${good("mine")}`)];
    expect([readers.length, readers[15_001]()]).toEqual([15_002, POSITION]);
    expect(readers[15_000]).toThrow(/^Line 45001: /);
  });
});

describe.each([
  ["short rows", "1H\n".repeat(250_000), "too-many-squares"],
  ["rows of digits", "1\n".repeat(250_000), "too-many-squares"],
  ["words", "so on\n".repeat(250_000), "too-many-squares"],
  ["one string of rows", `{"rows":"${"1H\\n".repeat(250_000)}"}`, "too-many-squares"],
  ["rows in JSON", `[${"[1],".repeat(3000)}[1]]`, "invalid-size"],
])("a file of too many %s", (_, text, code) => {
  it("is refused before its squares are read", () => {
    for (const read of [readPosition, readLayoutSet, (input) => [...positionReaders(input)]])
      expect(() => read(text)).toThrow(expect.objectContaining({ code }));
  });
});

it("refuses more lists than any board needs", () => {
  expect(() => readPosition(`[${"[1],".repeat(1_100_000)}[1]]`)).toThrow(
    expect.objectContaining({ code: "too-many-items" }),
  );
});

it.each([
  ["@Total mines: 1\n\n@Total mines: 3\n", [1, 3]],
  ["@Total mines: 1\n@Total mines: 3\n", [1, 3]],
  ["@\nTotal mines: 1\n\n@\nTotal mines: 3\n", [1, 3]],
  ["Total mines: 1\n@Total mines: 3\n@", [1, 3]],
  ["Total mines: 1\n\n@\nTotal mines: 3\n\n@", [1, 3]],
  ["3x2\n@Total mines: 1\n\n3x2\n@Total mines: 3\n", [1, 3]],
  ["Total mines: 1\n3x2\n@\nTotal mines: 3\n3x2\n@", [1, 3]],
  ["```\n@```\nMines: 1\n\nNext one\n```\n@```\nMines: 3\n", [1, 3]],
  ["@Total mines: 1\n\n@", [1, undefined]],
  ["@\nTotal mines: 3\n@", [undefined, 3]],
  ["@Total mines: 2\n@", [undefined, undefined]],
])("gives each board its own total in %j", (form, totals) => {
  const readers = positionReaders(form.replaceAll("@", "1HH\nHHH\n"));
  expect(Array.from(readers, (read) => read().mines)).toEqual(totals);
});

describe("words around several positions", () => {
  const board = "1HHHH\nHHHHH\nHHHHH\nHHHHH\nHHHHH\n";

  it("do not give the size of the two together by the end of each one's header", () => {
    const text = `Two boards, each 5x5x10\n${board}\n${board}`;
    expect(Array.from(positionReaders(text), (read) => read().height)).toEqual([5, 5]);
    expect(() => readPosition(text)).toThrow(expect.objectContaining({ code: "several-positions" }));
    expect(readPosition(`One board of 5x10\n${board}\n${board}`).height).toBe(10);
  });

  it("are not called empty for the empty lines after them", () => {
    expect(() => [...positionReaders("some words here\nand more words\n\n\n")]).toThrow(
      expect.objectContaining({ code: "no-board" }),
    );
  });
});
