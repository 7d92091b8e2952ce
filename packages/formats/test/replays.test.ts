import { readFileSync } from "node:fs";
import { gameAfter, InputError, layoutRows, Random, threeBV } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { sharedCases } from "../../../test/shared.js";
import { readLayout, readPosition, readRecording } from "../src/index.js";
import { REPLAY_FORMATS, writeReplay } from "./replay-writers.js";

const LAYOUT = readLayout("*...*.\n......\n....**\n");
const STEPS = [
  ["open", 2, 0],
  ["flag", 0, 0],
  ["open", 2, 0],
  ["chord", 1, 0],
  ["open", 1, 4],
  ["open", 0, 4],
];
const real = sharedCases("replays");

describe.each(REPLAY_FORMATS)("a replay in %s", (format) => {
  const file = writeReplay(format, LAYOUT, STEPS);

  it("gives its layout, and its clicks with their times", () => {
    expect(readRecording(file)).toEqual({
      layout: LAYOUT,
      clicks: STEPS,
      times: [0, 0.5, 1, 1.5, 2, 2.5],
      seconds: 2.5,
    });
    expect([readLayout(file), readPosition(file).flags]).toEqual([LAYOUT, [[0, 0]]]);
  });
});

// RAWVF has no count of events and no end mark, so a cut one is a shorter game.
it.each(REPLAY_FORMATS.filter((format) => format !== "rawvf"))(
  "refuses %s with its events cut off",
  (format) => {
    const file = writeReplay(format, LAYOUT, STEPS);
    expect(() => readRecording(file.subarray(0, format === "mvf 0.96" ? 80 : -40))).toThrow(InputError);
  },
);

describe.skipIf(real.length === 0)("a real replay", () => {
  it.each(real)("$file gives its layout, 3BV, time and outcome", ({ path, rows, bbbv, seconds, outcome }) => {
    const recording = readRecording(readFileSync(path));
    const { status } = gameAfter(recording.layout, recording.clicks);
    expect([layoutRows(recording.layout, ".*"), threeBV(recording.layout), status]).toEqual([
      rows,
      bbbv,
      outcome.replace("unfinished", "playing"),
    ]);
    expect(Math.abs(recording.seconds - seconds)).toBeLessThan(0.0101);
  });
});

it("gives a game or a clear refusal for any cut or corruption", () => {
  const random = new Random(14);
  const files = [
    ...REPLAY_FORMATS.map((format) => writeReplay(format, LAYOUT, STEPS)),
    ...real.map(({ path }) => readFileSync(path)).filter(({ length }) => length < 10_000),
  ];
  const outcomes = { read: 0, refused: 0 };
  for (const file of files) {
    for (let round = 0; round < 150; round++) {
      const bytes = Uint8Array.from(round % 3 ? file : file.subarray(0, 1 + random.below(file.length)));
      for (let edits = round % 3; edits > 0; edits--)
        bytes[random.below(Math.min(bytes.length, 250))] = [0, 255, random.below(256)][random.below(3)];
      try {
        const recording = readRecording(bytes);
        if (recording) gameAfter(recording.layout, recording.clicks);
        outcomes.read++;
      } catch (error) {
        if (!(error instanceof InputError) || /undefined|NaN/.test(error.message)) throw error;
        outcomes.refused++;
      }
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
});

it.each([
  ["%PDF-1.7\n\x01\x02\x03 and more", /unknown kind/],
  ["PK\x03\x04\x14\x00\x06\x00\x08\x00\x21", /unknown kind.*CSV/],
  ["\x89PNG\r\n\x1a\n\x01", /is a picture/],
])("says what a file of another kind is, case %#", (text, cause) => {
  expect(() => readLayout(Buffer.from(text, "latin1"))).toThrow(cause);
});

it("reads Tatham's IDs, masked or plain, and leaves out the moves of a save that were undone", () => {
  for (const id of ["3x2:u30", "3x2:m84", "https://example.org/mines.html#3x2:0,0,m84"])
    expect(layoutRows(readLayout(id), ".*")).toEqual(["..*", "*.."]);
  const save =
    "SAVEFILE:1:x\nGAME    :5:Mines\nCPARAMS :5:3x2n2\nDESC    :7:0,0,u30\nSTATEPOS:1:2\nMOVE    :4:F2,0\nMOVE    :4:O1,1\n";
  expect(readRecording(save).clicks).toEqual([
    ["open", 0, 0],
    ["flag", 0, 2],
  ]);
});
