import { readFileSync } from "node:fs";
import { positionRows } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { readLayout, readPosition } from "../src/index.js";

const fault = (name: string) => String(readFileSync(new URL(`fixtures/faults/${name}`, import.meta.url)));
const rowsOf = (text: string, options = {}) => positionRows(readPosition(text, options)).join(" ");

function codeOf(read) {
  try {
    return read();
  } catch (error) {
    return error.code;
  }
}

describe("cells from a spreadsheet", () => {
  it("are the same with tabs as with commas", () => {
    const tabs = fault("sheet-blank-is-covered.tsv");
    const expected = `0001HHHHH 1112HHHH1 HH2HHHHHH${" HHHHHHHHH".repeat(6)}`;
    expect([rowsOf(tabs), rowsOf(tabs.replaceAll("\t", ","))]).toEqual([expected, expected]);
  });

  it.each([
    ["a row that counts up", fault("sheet-row-counts-up.csv"), /^H{9} 123H{6} (\w{9} ?){7}$/],
    ["a column that counts up", ",,\n1,,\n2,,\n3,,\n,,\n", /^HHH 1HH 2HH 3HH HHH$/],
    ["labels around blanks", ",1,2,3\n1,1,,\n2,,,\n3,,,\n", /^1HH HHH HHH$/],
    ["a separator after a zero", ",1,0,\n,1,0,\n", /^H10 H10$/],
    ["a puzzle's zeros beside covered squares", ",0,,\n,,1,\n,,,\n", /^H0HH HH1H HHHH$/],
    ["a gap below a title, beside zeros", "Title,,\n,,\n0,1,\n1,2,\n,,1\n", /^01H 12H HH1$/],
    ["Excel's line for the separator", "sep=,\n,,\n1,,\n,,\n", /^HHH 1HH HHH$/],
    ["quotes between tabs", '"1"\t""\n""\t""\n', /^1H HH$/],
    ["a header over blank rows", "3x4\n0,0,0\n1,2,1\n,,\n,,\n", /^000 121 HHH HHH$/],
    ["a flag that settles the only number", ",,\n1,F,\n", /^HHH 1HH$/],
    ["clues down the first column", "A,B,C,D\n0,1,,\n1,2,F,\n2,F,,\n,,,\n", /^01HH 12HH 2HHH HHHH$/],
    ["the same under numbers", "0\t1\t2\n1\t\t\n2\t\t\n\t\t\n", /^1HH 2HH HHH$/],
    ["the same under a size", "3x3\nA,B,C\n1,,\n2,,\n,,\n", /^1HH 2HH HHH$/],
    ["a last row that counts up", "1,2,3,4,5,6\n0,1,,,,\n0,2,,,,\n0,1,F,F,,\n0,1,2,3,,\n", / 0123HH$/],
    ["a labelled first row that counts up", "0,1,2,,\n1,,,,\n2,,,,\n3,,,,\n", /^12HH( HHHH){3}$/],
    ["lone clues under numbers", "1\t2\t3\t4\n\t1\t\t\n\t\t\t\n\t1\tF\t\n", /^H1HH HHHH H1HH$/],
    [
      "last clues that match the labels",
      "\t0\t1\t2\t3\n0\t\t2\t1\t0\n1\t2\t\t2\t1\n2\t1\t2\t\t\n",
      /^H210 2H21 12HH$/,
    ],
    ["a gap above the labels", ",,\nA,B,C\n1,,\n,,\n", /^1HH HHH$/],
    [
      "digits that pair up to an MBF",
      "\t\t\t\t\t\n1\t2\t1\t1\t\t\n0\t0\t0\t1\t\t\n0\t0\t0\t1\t\t\n",
      /^H{6} 1211HH/,
    ],
    ["only ones under numbers", "0,1,2,3\n,,,\n1,1,1,\n,,,\n", /^HHHH 111H HHHH$/],
    ["labels over a column of zeros", "A,B,C,D,E\n,1,1,.,1\n,1,.,3,.\n,1,.,.,2\n", /^011H1 01H3H 01HH2$/],
    ["a total in two cells", "Mines,2,\n1,,\n,,\n", /^1HH HHH$/],
  ])("are read with %s", (_, text, rows) => {
    expect(rowsOf(text)).toMatch(rows);
  });
});

it.each([
  ["~~~~\n~~1~\n~~~~\n~~~~\n", "HHHH HH1H HHHH HHHH"],
  ["~~~\n~~2\n~~~\n", "HHH HH2 HHH"],
  ["####\n1221\n~~~~\n", "HHHH 1221 0000"],
  ["~~~\n1HH\nHHH\n~~~\n", "1HH HHH"],
  ["3x2\n 1.\n 1.\n", "01H 01H"],
  ['["  1.", "  1."]', "001H 001H"],
  ["|  1.|\n|  1.|\n", "001H 001H"],
  ["1\tH\nH\tH\n1\t2\n\n", "1H HH 12"],
  ["H H H\nH H H\n1 2 3\n", "HHH HHH"],
  ["2024-05-01\n00002..2..\n00113..3..\n", "00002HH2HH 00113HH3HH"],
  ["000\n111\n1??\n???\n\n#12\n", "000 111 1HH HHH"],
  ["011\n12#\n\n#2#\n", "011 12H H2H"],
  ["? ? ? 1    \n2 ? ? 3 1  \nF F ? ? 1  \n? ? ? ? 1  \n", "HHH100 2HH310 HHHH10 HHHH10"],
  ["    1 x 1  \n1 1 2 x 1  \nx x x x 1  \n", "001H10 112H10 HHHH10"],
  ...["OK", "50/50?", "hmm...", "No. 5", "#12"].map((remark) => [
    `${remark}\n\`\`\`\n1HH\nHHH\n\`\`\`\n${remark}\n`,
    "1HH HHH",
  ]),
])("reads %j", (text, rows) => {
  expect(rowsOf(text)).toBe(rows);
});

it.each([
  ["spaces that may be zeros or indentation", "  1HH\n  1HH\n", "unknown-size"],
  ["the same beside other blanks", "   11\n  11.\n  1..\n", "unknown-size"],
  ["trailing spaces that may be zeros", ".1  \n11  \n", "unknown-size"],
  ["trimmed cells", "1\t1\t\t2\n\t2\n", "unknown-size"],
  ["a blank row below a title", "Title,,\n,,\n1,,\n,,2\n", "unknown-size"],
  ["a blank row above a title", ",,\nTitle\n1,,\n,,2\n", "unknown-size"],
  ["a layout of bits with a null in it", "[[null,0,0],[0,0,1],[0,0,0]]", "unknown-symbol"],
  ["blank rows that are padding or a puzzle's squares", ",1,0\n,1,0\n,,\n", "unknown-size"],
  ["a first row that has lost its blank cells", "3x3\n1\t\n\t\t\n\t2\t\n", "ragged-row"],
  ["an empty heading of Markdown", "|   |   |\n|---|---|\n| 1 |   |\n|   |   |\n", "unknown-size"],
  ["a trailing separator that spoils a preset", `1${",,,,,,,,,\n".repeat(9)}`, "unknown-size"],
  ["numbers whose blanks were trimmed away", "0\t1\n1\t2\n\n\n", "no-covered-symbol"],
  ["a narrow board under headings", "0,1\n1,H\nH,H\n", "doubtful-row"],
  ["a narrow board under tight headings", "012\n1HH\nHHH\n", "doubtful-row"],
  ["a low board beside labels", "0,1,H,H\n1,H,H,H\n", "doubtful-row"],
  ["a remark in the letters of squares", "Hmm\n1HH\nHHH\n", "doubtful-row"],
  ["a remark of question marks", "???\n\n1HH\nHHH\n", "doubtful-row"],
  ["a remark below", "1##\n###\n!!!\n", "doubtful-row"],
  ["an underline that could be a row", "Board\n-----\n1----\n-----\n", "doubtful-row"],
  ["an error in a cell", "#N/A,,\n1,,\n,,\n", "unknown-symbol"],
  ["an error in a later cell", "1,H,#DIV/0!\nH,H,H\nH,H,H\n", "unknown-symbol"],
  ["a word in a cell", "oops,1,,,\n1,,,,\n,,,,\n", "stray-row"],
  ["a word among blank cells", ",,oops,,\n1,,,,\n,,,,\n", "stray-row"],
  ["a word in a spaced row", "H H oops\n1 H H\nH H H\n", "stray-row"],
  ["a row of unknown symbols", "1?!\nq#z", "stray-row"],
  ["a remark with digits in it", "111\n1??\n???\n#12\n", "doubtful-row"],
  ["a remark that would be the only covered squares", "1-2-1\n001..\n001..\n", "doubtful-row"],
  ["a second board outside a fence", "1HH\nHHH\n```\n2HH\nHHH\n```\n", "several-positions"],
  ["clues scattered among spaces", "    F      \n      2    \n      F    \n           ", "no-covered-symbol"],
  ["a lone 1 among spaces", "      1    \n           \n           \n", "no-covered-symbol"],
  ["a row of its own symbols past an empty line", "???\n\n---\n---\n1--\n", "doubtful-row"],
  ["zeros and ones among spaces", "      1 0 0\n      1 1 1\n           \n", "no-covered-symbol"],
  ["a short remark past an empty line", "?1   \n11 11\n   1?\n   11\n\n???\n", "doubtful-row"],
  ["a bare number", "2024", "no-covered-symbol"],
])("refuses %s", (_, text, code) => {
  expect(codeOf(() => rowsOf(text))).toBe(code);
});

it.each([
  ["ooo\n..*\n*..\n", "doubtful-row"],
  ["  1*\n  11\n", "unknown-size"],
  ["0,1\n*,.\n.,.\n", "doubtful-row"],
  ["..*\n*..\nStart: 0,2\n", "invalid-start"],
  ["?b=32&m=60&start=5,5", "damaged-file"],
])("refuses the layout %j", (text, code) => {
  expect(codeOf(() => readLayout(text))).toBe(code);
});

it("reads clues scattered among spaces, given their size and that blanks are covered", () => {
  const text = "6x4\n    F      \n      2    \n      F    \n           ";
  expect(rowsOf(text, { covered: "blank" })).toBe("HHHHHH HHH2HH HHHHHH HHHHHH");
});

describe("the total in the words around a board", () => {
  const totalOf = (words: string, rows = "1HHH\nHHHH\nHHHH") => readPosition(`${words}\n${rows}\n`).mines;

  it.each([
    "Mines: 3",
    "Total Mines: 3, Mines marked: 1",
    "let mines = 3;",
    "Puzzle 7 (4x3/3)",
    "3 mines",
    "I am stuck. This board has 3 mines.",
    "Somewhere below are 3 mines in all",
    "Mines: 2\nTotal mines: 3",
    "Mines: 3  Time: 12",
    "Mines: 3 (4x3)",
    "Mines: 3. Where next?",
  ])("is read from %j", (words) => {
    expect(totalOf(words)).toBe(3);
  });

  it.each([
    "The 2 touches 2 mines.",
    "This corner has 2 mines.",
    "Mines: 2/3",
    "Mines: 2 left",
    "Mines = 3 remaining",
    "Mines: 2\nBombs: 3",
    "9x9, 10 mines",
    "Total mines: 1,000",
    "There are 1,002 mines in all",
    "Mines: 1 flagged",
    "Mines: 1 (of 5)",
    "Mines: 1-5",
    "Mines: 1.5",
    "1 to 5 mines in total",
  ])("is not read from %j", (words) => {
    expect(totalOf(words)).toBeUndefined();
  });

  it("is no row where it has thousands", () => {
    expect(totalOf("Total mines: 1,000", "1HH\nHHH")).toBeUndefined();
  });

  it("is not a counter of the mines that are left", () => {
    const beginner = `1FHHHHHHH${"\nHHHHHHHHH".repeat(8)}`;
    expect([totalOf("Mines: 9", beginner), totalOf("Mines: 10", beginner)]).toEqual([undefined, 10]);
    expect(totalOf("Mines: 1", "2FHH\nFHHH")).toBeUndefined();
  });
});
