// AVF, of Minesweeper Arbiter. It has no magic number, and is known by the bracket that follows its mines.
import { type Board, PRESETS, type Recording } from "@sweeplab/core";
import { asLatin1, ByteReader } from "../byte-reader.js";
import { arbiterDateIn } from "./dates.js";
import { Recorder, type ReplayEvent } from "./recorder.js";

const LEVEL_AT = 5;
const LEVELS: Readonly<Record<number, Board>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: PRESETS.intermediate,
  5: PRESETS.expert,
};
const CUSTOM = 6;
/** After the mines come some filler and a bracket of text, which together are far shorter than this. */
const MOST_TEXT = 1000;
const QUESTION_MARKS_ON = 17;

const EVENTS: Readonly<Record<number, ReplayEvent>> = {
  3: "left down",
  5: "left up",
  21: "left up",
  9: "right down",
  17: "right up",
  145: "right up",
  33: "middle down",
  65: "middle up",
  193: "middle up",
  11: "shift",
};

export function readAvf(file: Uint8Array): Recording | null {
  const level = file[LEVEL_AT];
  if (file.length < 2 * LEVEL_AT || !(level in LEVELS || level === CUSTOM)) return null;
  const bytes = new ByteReader(file, "avf", LEVEL_AT + 1);
  const board = LEVELS[level] ?? {
    width: bytes.number() + 1,
    height: bytes.number() + 1,
    mines: bytes.number(2),
  };
  const afterMines = bytes.at + 2 * board.mines;
  const bracket = /\[[0-3]\|[^\]]*/.exec(asLatin1(file.subarray(afterMines, afterMines + MOST_TEXT)));
  if (bracket === null) return null;
  const recorder = new Recorder(bytes.layout(board, () => [bytes.number() - 1, bytes.number() - 1]));
  recorder.hasQuestionMarks = file[afterMines + bracket.index - 2] === QUESTION_MARKS_ON;
  recorder.date = arbiterDateIn(bracket[0]);
  bytes.skip(bracket.index + bracket[0].length + 1);
  // The first event is at second 0, which is stored as 1.
  while (!(file[bytes.at + 1] <= 1 && file[bytes.at + 2] === 1)) bytes.skip(1);
  for (;;) {
    const [kind, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = bytes.take(8);
    const seconds = 256 * secondsHigh + secondsLow - 1;
    if (seconds < 0) return recorder.finish();
    const event = EVENTS[kind] ?? "move";
    recorder.record(event, seconds + hundredths / 100, 256 * xHigh + xLow, 256 * yHigh + yLow);
  }
}
