import { readFileSync } from "node:fs";
import { gameOf, InputError, layoutRows, Random, threeBV } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { sharedCases } from "../../../test/shared.js";
import { readLayout, readPosition, readRecording } from "../src/index.js";
import { unlessRefused } from "../src/refusals.js";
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
      rules: "classic",
      clicks: STEPS,
      counts: { left: 4, right: 1, chords: 1 },
      times: [0, 0.5, 1, 1.5, 2, 2.5],
      seconds: 2.5,
    });
    expect([readLayout(file), readPosition(file).flags]).toEqual([LAYOUT, [[0, 0]]]);
  });
});

/** The lengths at which a cut file passes for another game or another board. */
function silentCuts(file: Uint8Array, stride = 1) {
  const { layout, clicks, seconds } = readRecording(file);
  const whole = JSON.stringify([layoutRows(layout, ".*"), clicks, seconds]);
  return [...file.keys()].filter((length) => {
    if (length > 300 && length < file.length - 300 && length % stride !== 0) return false;
    const cut = unlessRefused(() => readRecording(file.subarray(0, length)));
    if (cut === null || cut.fault) return false;
    const rows = layoutRows(cut.layout, ".*");
    // With no clicks, it is only a layout.
    if (cut.clicks.length === 0) return String(rows) !== String(layoutRows(layout, ".*"));
    return JSON.stringify([rows, cut.clicks, cut.seconds]) !== whole;
  });
}

const TATHAM_SAVE =
  "SAVEFILE:1:x\nGAME    :5:Mines\nCPARAMS :5:3x2n2\nDESC    :7:0,0,u30\nSTATEPOS:1:2\nMOVE    :4:F2,0\nMOVE    :4:O1,1\n";

it.each([
  ...REPLAY_FORMATS.filter((format) => format !== "rawvf").map((format) => [
    format,
    writeReplay(format, LAYOUT, STEPS),
  ]),
  ["rawvf with a status", writeReplay("rawvf", LAYOUT, STEPS, ["Status: loss"])],
  ["rawvf with a time", writeReplay("rawvf", LAYOUT, STEPS, ["Time: 2.50"])],
  ["a save of Tatham's", Buffer.from(TATHAM_SAVE)],
])("reads no other game from %s, wherever it is cut", (_, file) => {
  expect(silentCuts(file)).toEqual([]);
});

it("refuses a RAWVF with no status and no time, wherever it is cut inside a line", () => {
  const file = Buffer.from(writeReplay("rawvf", LAYOUT, STEPS));
  const lastSigns = silentCuts(file).map((length) => file.toString("latin1", length - 1, length));
  expect(new Set(lastSigns)).toEqual(new Set([")", "\n"]));
});

it.each([
  [["Status: won", "Time: 5.146"], /cut off.*won after 5.146 s.*unfinished at 1.5 s/],
  [["Status: Lost"], /cut off.*was lost/],
  [["Time: 2,50"], /cut off.*took 2.5 s/],
])("names the sign that a RAWVF was cut: %j", (heading, cause) => {
  expect(() => readRecording(writeReplay("rawvf", LAYOUT, STEPS.slice(0, 4), heading))).toThrow(cause);
});

it.each([[[]], [["Time: 1.51"]], [["Status: nonstandard", "Time: 9"]]])(
  "takes a RAWVF with %j as a game that was left unfinished",
  (heading) => {
    expect(readRecording(writeReplay("rawvf", LAYOUT, STEPS.slice(0, 4), heading)).clicks).toHaveLength(4);
  },
);

it("trusts no moves of a RAWVF with an unknown event, or one that is won by its heading and lost by its events", () => {
  const text = Buffer.from(writeReplay("rawvf", LAYOUT, STEPS)).toString();
  expect(readRecording(text.replace("0.5 rc", "0.5 xx")).fault).toMatch(/"0.5 xx .*unknown kind/);
  expect(readRecording(`Status: won\n${text}`).fault).toMatch(/won, but its events end on a mine/);
});

it.each(["evf 3", "evf 4"])("reads a lost game in %s that has no end marker", (format) => {
  const file = writeReplay(format, LAYOUT, STEPS);
  expect(readRecording(file.subarray(0, -1))).toEqual(readRecording(file));
});

describe.skipIf(real.length === 0)("a real replay", () => {
  it.each(real)("$file gives its layout, 3BV, time and outcome", ({ path, rows, bbbv, seconds, outcome }) => {
    const recording = readRecording(readFileSync(path));
    const { status } = gameOf(recording);
    expect([layoutRows(recording.layout, ".*"), threeBV(recording.layout), status]).toEqual([
      rows,
      bbbv,
      outcome.replace("unfinished", "playing"),
    ]);
    expect(Math.abs(recording.seconds - seconds)).toBeLessThan(0.0101);
  });

  it.each(real.filter(({ outcome }) => outcome !== "unfinished"))(
    "$file gives no other game when cut",
    ({ path }) => {
      const file = readFileSync(path);
      expect(silentCuts(file, 997)).toEqual([]);
    },
  );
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
        if (recording) gameOf(recording);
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
  expect(readRecording(TATHAM_SAVE).clicks).toEqual([
    ["open", 0, 0],
    ["flag", 0, 2],
  ]);
});
