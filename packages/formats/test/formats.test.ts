import { readdirSync, readFileSync } from "node:fs";
import {
  COVERED,
  Game,
  generateLayout,
  InputError,
  mapFromLayout,
  openAt,
  printArray,
  Random,
  uncoverAll,
} from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LAYOUT_FORMATS, readLayout, readLayouts, readPosition, writeLayout } from "../src/index.js";

const fixture = (path: string) => new Uint8Array(readFileSync(new URL(`fixtures/${path}`, import.meta.url)));
const fixtures = (folder: string) =>
  readdirSync(new URL(`fixtures/${folder}`, import.meta.url)).map((name) => `${folder}/${name}`);
const textOf = (path: string) => new TextDecoder().decode(fixture(path));

function rowsOf({ width, squares }) {
  return [...squares]
    .map((number) => (number === COVERED ? "H" : number))
    .join("")
    .match(new RegExp(`.{${width}}`, "g"));
}

const ROWS = JSON.parse(textOf("position.json")).rows;
const GRID = textOf("layout/grid.txt");

/** What people and their programs do to a text file. None of it may change what is read. */
const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  "as it is": (text) => text,
  "with CRLF and a byte-order mark": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "with CR alone": (text) => text.replaceAll("\n", "\r"),
  "as UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "as big-endian UTF-16 with no mark": (text) => Buffer.from(text, "utf16le").swap16(),
  "under a title, between empty lines": (text) => `\n\nMy board from Tuesday\n\n${text}\n\n\n`,
  "under an underlined heading": (text) => `Board\n=====\n${text}`,
  "in a Markdown fence": (text) => `# Help wanted\n\n\`\`\`text\n${text}\n\`\`\`\nThanks!\n`,
  indented: (text) => text.replace(/^(?=.)/gm, "    "),
  "indented by a tab": (text) => text.replace(/^(?=.)/gm, "\t"),
  "with trailing spaces": (text) => text.replace(/(?<=.)$/gm, "  "),
  "in upper case": (text) => text.toUpperCase(),
  "in lower case": (text) => text.toLowerCase(),
};

function savingsOf(path: string) {
  if (/mbf|utf16/.test(path)) return [["as it is", fixture(path)] as const];
  const text = textOf(path).replaceAll("\r", "").trimEnd();
  return Object.entries(SAVINGS).map(([name, save]) => [name, save(text)] as const);
}

describe("reading", () => {
  it.each(fixtures("position"))("gives the one position from %s, however it was saved", (path) => {
    for (const [name, input] of savingsOf(path))
      expect(rowsOf(readPosition(input, { mines: 9 })), name).toEqual(ROWS);
  });

  it.each(fixtures("layout"))("gives the one layout from %s, however it was saved", (path) => {
    for (const [name, input] of savingsOf(path)) expect(writeLayout(readLayout(input)), name).toBe(GRID);
  });

  it.each([
    [
      "a quoted CSV with a title and padding",
      'My game,,,\n"1","H","H",\n"H","H","F",\n,,,\n',
      ["1HH", "HHH"],
    ],
    ["a spreadsheet with labels", ",0,1,2\n0,1,H,H\n1,H,H,H\n", ["1HH", "HHH"]],
    ["a spreadsheet under a header", "3x2x1;;\n1;H;H\nH;H;H\n", ["1HH", "HHH"]],
    ["a Markdown table", "| 1 | H | H |\n|---|---|---|\n| H | H | H |\n", ["1HH", "HHH"]],
    ["an exec: request", '{"width":3,"height":2,"mines":1,"rows":["1HH","HHH"]}', ["1HH", "HHH"]],
    ["a first row that looks like a header", "1x2x1\nxxxxx\n", ["1H2H1", "HHHHH"]],
    ["a first row that looks like labels", "0 1 ?\n0 1 ?\n1 2 ?\n", ["01H", "01H", "12H"]],
    ["a covered first row of dashes", "----\n-21-\n", ["HHHH", "H21H"]],
    ["flags of stars", "*1.\nx1.\n", ["H10", "H10"]],
    ["minesolve with trimmed rows", ".1\n11\n\n  11\n  1.\n", ["H100", "1100", "0000", "0011", "001H"]],
    [
      "minesolve that begins with zeros",
      "  1.1\n  1x1\n  111\n1   x\n",
      ["001H1", "001H1", "00111", "1000H"],
    ],
    ["a board under a date", "2026-12-25\n\n1HH\nHHH\n", ["1HH", "HHH"]],
    ["dashes under an underlined title", "Board\n-----\n1--\n---\n", ["1HH", "HHH"]],
    ["a quotation", "> 1HH\n> HHH\n", ["1HH", "HHH"]],
    ["rows of numbers as a program prints them", "[10, 10, 1],\n[10, 11, 10]\n", ["HH1", "HHH"]],
    ["a single row", "F1H1", ["H1H1"]],
    ["a single column", "1\nH\nH\n", ["1", "H", "H"]],
    ["remarks that begin like a row", "2x1x1\n1H\n12:30 2026-01-05\nH is hidden\n", ["1H"]],
  ])("reads %s", (_, text, rows) => {
    expect(rowsOf(readPosition(text, { mines: 1 }))).toEqual(rows);
  });

  it.each([
    ["the format's own MBF example", "03 02 00 02 02 00 00 01"],
    ["hex as in C", "0x03, 0x02, 0x00, 0x02, 0x02, 0x00, 0x00, 0x01"],
    ["hex with no spaces", "0302000202000001"],
    ["the format's own link example", "?b=32&m=60"],
    ["spaces for empty squares", "  *\n*  \n"],
    ["numbers around the mines", "12*\n*21\n"],
    ["JSON with -1", "[[1,2,-1],[-1,2,1]]"],
    ["JSON with trailing commas", "[\n  [0, 0, 1],\n  [1, 0, 0,],\n]"],
    ["a .mine file that shows every mine", "3x2x2\nh2F\n?Hh\n"],
    ["a spreadsheet of bits", "0,0,1\n1,0,0\n"],
  ])("reads a layout from %s", (_, text) => {
    expect(writeLayout(readLayout(text))).toBe("..*\n*..\n");
  });

  it("keeps flags apart, and takes a mine that a file gives away as only covered", () => {
    expect(readPosition("4x1x1\nF1m1").flags).toEqual([[0, 0]]);
  });

  it("says which choices it made", () => {
    const notes: string[] = [];
    readPosition(`.1\n11\n${"\n".repeat(5)}       11\n       1.`, {
      onNote: (note) => notes.push(note.text),
    });
    expect(notes.join(" ")).toMatch(/Padded 7 short rows.*minesolve dialect, with "\." as covered/);
  });

  it("follows a dialect that it is given", () => {
    expect(rowsOf(readPosition("x1.", { mines: 1 }))).toEqual(["H10"]);
    expect(rowsOf(readPosition("x1.", { mines: 1, dialect: "minesolve" }))).toEqual(["H1H"]);
  });

  it("reads UVa's sets", () => {
    expect(readLayouts("1 2\n*.\n2 1\n.\n*\n0 0\n").map((layout) => writeLayout(layout))).toEqual([
      "*.\n",
      ".\n*\n",
    ]);
  });
});

describe("refusing", () => {
  it.each([
    [fixture("refused/empty.txt"), /empty/],
    [fixture("refused/huge-header.mine"), /900000x900000.*2000/],
    [fixture("refused/ragged.mine"), /Line 3, column 4: ragged/],
    [fixture("refused/unknown-sign.mine"), /Line 3, column 2: unknown symbol "%"/],
    ["1HHZ\nHHHH\n", /Line 1, column 4: unknown symbol "Z"/],
    ["HHHHHH\n1HHHHH\nHHZQHH\n", /Line 3, column 3/],
    ["1 ? ?\n? ?\n? ? ?\n", /Line 2.*ragged/],
    ["1;H;H\nH;;H\n", /Line 2, column 3: a gap/],
    ["1H#\nHHH\n", /Line 1, column 3/],
    ["1H9\nHHH\n", /Line 1, column 3/],
    ["3x3x1\n1HH\nHHH\n", /2 rows, and its header says 3/],
    ["3x1x1\n1HH\nHHH\n", /2 rows, and its header says 1/],
    ["x1..\nx1\n", /two readings.*minesweepr.*minesolve/],
    ["1H\nHH\nOr this one\n1H\nHH\n", /2 boards/],
    ["Nothing here at all\n", /No board/],
    ["[[10,1],[10", /JSON cannot be read/],
    ...fixtures("layout").map((path) => [fixture(path), /is a layout/]),
  ])("a position, case %#", (input, cause) => {
    expect(() => readPosition(input)).toThrow(cause);
  });

  it.each([
    [fixture("refused/mine-off-board.mbf"), /off its 3x2 board/],
    [fixture("refused/mine-twice.mbf"), /twice/],
    [fixture("refused/truncated.mbf"), /cut off/],
    ["03 02 00 02 02 00", /cut off/],
    ["03 02 00 01 02 00 00 01", /too long/],
    ["?b=32&m=6", /takes 2/],
    ["?b=90009000&m=6", /2000/],
    ["..*\n*.\n...\n", /Line 2, column 3: ragged/],
    ["..*\n*%.\n", /Line 2, column 2: unknown symbol/],
    ["13*\n*21\n", /Line 1, column 2: the number 3 has 2 mines/],
    ["Width: 2\nHeight: 1\nMines: 2\nBoard:\n*0\n", /says 2 mines, and the board shows 1/],
    [fixture("position/plain.mine"), /is a position/],
    [fixture("position/lab-screen.txt"), /is a position/],
    [fixture("position/ms-toollib.json"), /is a position/],
  ])("a layout, case %#", (input, cause) => {
    expect(() => readLayout(input)).toThrow(cause);
  });

  it("gives a board or a clear refusal for any mutation of a file", () => {
    const random = new Random(1);
    const alphabet = Buffer.from('0189Hx*.-# \n\n,;"[]?B\0\xff', "latin1");
    const outcomes = { read: 0, refused: 0 };
    for (const path of ["position", "layout", "refused"].flatMap(fixtures)) {
      for (let round = 0; round < 250; round++) {
        const bytes = [...fixture(path)];
        for (let edits = 1 + random.below(4); edits > 0; edits--) {
          const inserted = Array.from(
            { length: random.below(3) },
            () => alphabet[random.below(alphabet.length)],
          );
          bytes.splice(
            random.below(bytes.length + 1),
            random.below(random.below(8) === 0 ? 60 : 3),
            ...inserted,
          );
        }
        for (const read of [readLayout, (input: Uint8Array) => readPosition(input, { mines: 1 })]) {
          try {
            const board = read(Uint8Array.from(bytes));
            const squares = "mined" in board ? board.mined : board.squares;
            expect(squares.length).toBe(board.width * board.height);
            outcomes.read++;
          } catch (error) {
            if (!(error instanceof InputError) || /undefined|NaN|Infinity/.test(error.message)) {
              throw new Error(JSON.stringify(Buffer.from(bytes).toString()), { cause: error });
            }
            outcomes.refused++;
          }
        }
      }
    }
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
  });
});

describe("what sweeplab writes reads back", () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 32 }), fc.constant(101));
  const layouts = fc
    .tuple(side, side, fc.oneof(fc.nat(100), fc.nat(20)), fc.nat())
    .map(([width, height, percent, seed]) =>
      generateLayout(
        { width, height, mines: Math.round((width * height * percent) / 100) },
        { seed, firstClick: "any" },
      ),
    );

  it.each(LAYOUT_FORMATS)("as a layout in %s", (format) => {
    const property = fc.property(layouts, (layout) => {
      const written = writeLayout(layout, format);
      expect(readLayout(Buffer.from(written))).toEqual(layout);
      if (format !== "mbf")
        expect(readLayouts([written, written, written].join("\n"))).toEqual([layout, layout, layout]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("as a .mine file in the upper case that JSMinesweeper needs, and in lower case too", () => {
    expect(writeLayout(readLayout("..*\n*.."), "mine")).toBe("3x2x2\nHHM\nMHH\n");
    const property = fc.property(layouts, (layout) => {
      expect(readLayout(String(writeLayout(layout, "mine")).toLowerCase())).toEqual(layout);
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it("as the lab's screen, covered and uncovered", () => {
    const property = fc.property(layouts, fc.nat(), (layout, click) => {
      const map = mapFromLayout(layout);
      const game = new Game(layout);
      const [row, col] = [click % layout.height, click % layout.width];
      if (game.open(row, col) > 0) openAt(map, row, col);
      expect(readPosition(printArray(map), { mines: layout.mines })).toEqual(game.position());
      uncoverAll(map);
      expect(readLayout(printArray(map))).toEqual(layout);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});
