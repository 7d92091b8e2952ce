import { describe, expect, it } from "vitest";
import { findBoard, LayoutScanner, linkWarning, readLayout, readPosition } from "../src/index.js";

function refusal(read) {
  try {
    return read();
  } catch (error) {
    expect(error.message).not.toMatch(/--[a-z]|docs\/|\b(analyze|convert|solve)\b/);
    return [error.code, error.data];
  }
}

describe("a refusal has a code and data, and names no flag or command", () => {
  it.each([
    ["", "empty-input", {}],
    ["Nothing here at all", "no-board", {}],
    ["1HH\nH%H", "unknown-symbol", { line: 2, column: 2 }],
    ['[["1","H"],["H","%"]]', "unknown-symbol", { row: 1, col: 1 }],
    ["1HH\nHH\nHHH", "ragged-row", { line: 2, column: 3 }],
    ["3x3x1\n1HH\nHHH", "size-mismatch", { line: 3 }],
    ["2x2x9\n1H\nHH", "invalid-header", { line: 1 }],
    ["..*\n*..", "wrong-kind", { found: "layout" }],
    ["x1..\nx1", "ambiguous-dialect", { dialect: "minesolve" }],
    ["1H\nHH\n\n1H\nHH", "several-positions", { count: 2, mayJoin: true }],
    ["[[10,1],[10", "damaged-file", { format: "json" }],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01", "latin1"), "wrong-kind", { found: "picture" }],
  ])("for the position %j", (input, code, data) => {
    expect(refusal(() => readPosition(input))).toEqual([code, data]);
  });

  it.each([
    ["1H\nHH", "wrong-kind", { found: "position" }],
    ["13*\n*21", "wrong-number", { line: 1, column: 2 }],
    ["*.\n..\n\n.*\n..", "several-layouts", { count: 2, mayJoin: true }],
    ["?b=32&m=6", "damaged-file", { format: "link" }],
    ["9x7n10#402917365528104", "game-not-started", {}],
  ])("for the layout %j", (input, code, data) => {
    expect(refusal(() => readLayout(input))).toEqual([code, data]);
  });

  it.each(["\n", "\r\n", "\r"])("with the true line in a long file whose lines end in %j", (end) => {
    const file = Buffer.from(`${"*.\n..\n\n".repeat(20_000)}*.\n.z\n`.replaceAll("\n", end));
    expect(refusal(() => new LayoutScanner(() => {}).scan(file))).toEqual([
      "unknown-symbol",
      { line: 60_002, column: 2 },
    ]);
  });
});

it("warns only of a link that its site would not open", () => {
  expect(linkWarning({ width: 100, height: 100 })).toBeNull();
  expect(linkWarning({ width: 101, height: 5 })).toMatchObject({
    code: "too-large-for-link",
    data: { width: 101, height: 5 },
  });
});

it("reads UTF-16 with no byte-order mark alike from its bytes and from their UTF-8 text", () => {
  const text = "3x2x1\r\n1HH\r\nHHH\r\n";
  for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
    for (const input of [bytes, bytes.toString()]) expect(findBoard(input)).toEqual(findBoard(text));
});
