import { generateLayout, layoutRows } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LayoutScanner, readLayouts, writeLayout } from "../src/index.js";
import { writeReplay } from "./replay-writers.js";

const grid = (signs, separator?) => (layout) => `${layoutRows(layout, signs, separator).join("\n")}\n`;
const each =
  (write, gap = "") =>
  (layouts) =>
    layouts.map(write).join(gap);
const as = (format) => (layout) => writeLayout(layout, format);

const FILES = {
  grids: each(as("grid"), "\n"),
  "spaced grids": each(grid(".*", " "), "\n\n"),
  "a spreadsheet": each(grid("01", ","), ",,,\n"),
  "titled grids": each((layout, at) => `Board ${at}\n${as("grid")(layout)}`, "\n"),
  ".mine": each(as("mine"), "\n"),
  ".mine with no gaps": each(as("mine")),
  UVa: (layouts) =>
    `${each((layout) => `${layout.height} ${layout.width}\n${as("grid")(layout)}`)(layouts)}0 0\n`,
  "UVa with gaps": (layouts) =>
    `${each((layout) => `${layout.height} ${layout.width}\n${as("grid")(layout)}\n`)(layouts)}0 0\n`,
  "grids with a closing remark": (layouts) =>
    `${each(as("grid"), "\n")(layouts)}\nseed=5, made by gen.py [v2]\n`,
  hex: each(as("hex")),
  links: each(as("url")),
  "JSON Lines": each(as("json")),
  "a JSON list": (layouts) => `[\n${each(as("json"), ",")(layouts)}]\n`,
};

const SAVED = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
];

const shown = (layout) => `${layout.mines} ${layoutRows(layout, ".*")}`;

function scan(...files) {
  const found = [];
  const scanner = new LayoutScanner((layout) => found.push(shown(layout)));
  for (const file of files) scanner.scan(file);
  return found;
}

/** Two sizes with the same number of squares, and several mine counts. */
const layouts = Array.from({ length: 1200 }, (_, game) =>
  generateLayout({ width: game % 7 ? 12 : 6, height: game % 7 ? 6 : 12, mines: 10 + (game % 3) }, { game }),
);

describe("a long file", () => {
  it.each(Object.keys(FILES))("of %s gives the layouts that were written", (name) => {
    for (const save of SAVED) expect(scan(save(FILES[name](layouts)))).toEqual(layouts.map(shown));
  });

  it("that is one board is not cut up", () => {
    const large = generateLayout({ width: 300, height: 250, mines: 9000 });
    for (const format of ["grid", "mine", "json"])
      expect(scan(Buffer.from(writeLayout(large, format)))).toEqual([shown(large)]);
  });

  it.each(["avf", "rawvf"])("that is one %s replay is not cut up", (format) => {
    const replay = Buffer.from(writeReplay(format, layouts[0], new Array(5000).fill(["flag", 0, 0])));
    const file =
      format === "avf" ? replay : Buffer.from(String(replay).replace("Board:", "\nMode: classic\nBoard:"));
    expect([file.length > 2 ** 16, scan(file)]).toEqual([true, [shown(layouts[0])]]);
  });

  it("of JSON is refused where its list is cut off, or is not all", () => {
    const list = FILES["a JSON list"](layouts);
    expect(() => scan(Buffer.from(list.slice(0, -2)))).toThrow(/cut off/);
    expect(() => scan(Buffer.from(list + list))).toThrow(/more JSON follows/);
  });

  it.each([1, 900])("names the line of a wrong symbol in board %i", (board) => {
    const lines = FILES.grids(layouts).split("\n");
    const at = FILES.grids(layouts.slice(0, board)).split("\n").length + 2;
    lines[at] = `..z${lines[at].slice(3)}`;
    expect(() => scan(Buffer.from(lines.join("\n")))).toThrow(`Line ${at + 1}, column 3: unknown symbol "z"`);
  });
});

it("reads a file that is nearly like an earlier one as it would be read alone", () => {
  const outcome = (read) => {
    try {
      return read();
    } catch (error) {
      return error.message;
    }
  };
  const boards = fc.record({ width: fc.integer({ min: 1, max: 6 }), height: fc.integer({ min: 1, max: 6 }) });
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(..."..**0011HM 2\n")), { maxLength: 4 });
  const property = fc.property(
    fc.constantFrom(...Object.values(FILES)),
    boards,
    fc.nat(),
    changes,
    (write, size, seed, edits) => {
      const first = Buffer.from(
        write([generateLayout({ ...size, mines: seed % (size.width * size.height) }, { seed })]),
      );
      fc.pre(Array.isArray(outcome(() => scan(first))));
      const second = Buffer.from(first);
      for (const [at, sign] of edits) second.write(sign, at % second.length);
      expect(outcome(() => scan(first, second).slice(scan(first).length))).toEqual(
        outcome(() => readLayouts(second).map(shown)),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
