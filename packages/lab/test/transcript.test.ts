import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { dialogueOf } from "../src/program/dialogue.js";
import { judge } from "../src/program/judge.js";
import { playedOf } from "../src/program/played.js";
import { findCountPlace, statedCount } from "../src/program/stated-count.js";
import { readTranscript } from "../src/program/transcript.js";

const SAMPLE = readFileSync(
  new URL("../../../apps/cli/test/fixtures/lab/sample-2.transcript.txt", import.meta.url),
  "utf8",
);
const DIALOGUE = dialogueOf(15, [
  [0, 0],
  [9, 9],
  [9, 0],
  [4, 0],
]);
const boardOf = (sign) =>
  `  0123456789\n${Array.from({ length: 10 }, (_, row) => `${row} ${sign.repeat(10)}\n`).join("")}`;

/** Two clicks on one square of a board with no bombs, with what a program says after each. */
const counting = (first, second, prompt = "Row: Column: ") =>
  readTranscript(
    [
      boardOf("X"),
      prompt,
      boardOf("."),
      first,
      "\n",
      prompt,
      boardOf("."),
      second,
      "\n",
      prompt,
      boardOf("."),
    ].join(""),
  );

function faultOf(stdout: string, ending = {}) {
  const run = { stdout, stderr: "", stoppedFor: null, status: 0, signal: null, seconds: 0, ...ending };
  return judge(playedOf(DIALOGUE, run), findCountPlace(counting("100 Squares Opened", "0 Squares Opened")));
}

it("passes the lab's own transcript, however its white space is changed", () => {
  const spaces = fc.array(fc.constantFrom(" ", "\t", "   ", " \r\n", "\n\n"), { minLength: 1, maxLength: 7 });
  const property = fc.property(spaces, (replacements) => {
    let nth = 0;
    expect(faultOf(SAMPLE.replace(/\s+/g, () => replacements[nth++ % replacements.length]))).toBeNull();
  });
  expect(faultOf(SAMPLE)).toBeNull();
  fc.assert(property, { seed: 1 });
});

it.each([
  ["a colon", (label, signs) => `${label}: ${[...signs].join(" ")}`],
  ["brackets", (label, signs) => `${label} [${[...signs].join("][")}]`],
  ["a label at each end", (label, signs) => `${label} ${signs} ${label}`],
])("passes that transcript with %s in its rows", (_, restyle) => {
  expect(faultOf(SAMPLE.replace(/^(\d) (\S{10})$/gm, (_, label, signs) => restyle(label, signs)))).toBeNull();
});

it.each([
  ["Move 1: opened 0 at 4 5", "Move 2: opened 0 at 4 5", 0],
  ["101 opened, 100 in all", "1 opened, 100 in all", 101],
])("finds the wrong count in %j and then %j", (first, second, count) => {
  const transcript = counting(first, second);
  expect(statedCount(transcript, 1, findCountPlace(transcript))).toBe(count);
});

it("fails that transcript with any one square or count changed", () => {
  const rows = [...SAMPLE.matchAll(/(?<=^\d )\S{10}$/gm)];
  const property = fc.property(
    fc.constantFrom(...rows),
    fc.nat(9),
    fc.constantFrom(..."X.B123"),
    (row, col, sign) => {
      const at = row.index + col;
      fc.pre(SAMPLE[at] !== sign);
      expect(faultOf(SAMPLE.slice(0, at) + sign + SAMPLE.slice(at + 1))).not.toBeNull();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
  for (const count of [24, 1, 15])
    expect(faultOf(SAMPLE.replace(`\n${count} Sq`, "\n9 Sq")).kind).toBe("wrong-count");
});

it("takes an exit status for a crash only where it tells of one", () => {
  const cutShort = SAMPLE.slice(0, SAMPLE.indexOf("Map Uncovered"));
  const kinds = [
    faultOf(SAMPLE, { status: 139 }),
    faultOf(SAMPLE, { status: 139, stderr: "Segmentation fault" }),
    faultOf(cutShort, { status: 29, stderr: "sh: 1: pause: not found" }),
    faultOf(cutShort, { status: 1, stderr: "IndexError" }),
  ].map((fault) => fault?.kind);
  expect(kinds).toEqual([undefined, "crash", "no-final-map", "crash"]);
});

it.each([
  ["100", "0", "Row (0-9): 4\nColumn (0-9): 5\n", 0],
  ["Opened 100 of 100 squares", "Opened 0 of 100 squares", undefined, 0],
  ["Total: 100\nThis time: 100", "Total: 100\nThis time: 0", undefined, 0],
  ["Click 1: 100 opened", "Click 2: 7 opened", "One of 100 squares, 0 to 9: ", 7],
  ["100 squares opened", "Square 4 5 is open already", undefined, null],
  ["100 Felder offen", "1 Feld offen", undefined, 1],
])("finds the count in %j and then %j", (first, second, prompt, count) => {
  const transcript = counting(first, second, prompt);
  const place = findCountPlace(transcript);
  expect([1, 2].map((click) => statedCount(transcript, click, place))).toEqual([100, count]);
});
