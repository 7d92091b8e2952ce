// MVF, of Minesweeper Clone. Its events are the states of the buttons, and from 0.97 their bits are shuffled.
import { gameOf, type Recording } from "@sweeplab/core";
import { asLatin1, ByteReader } from "../byte-reader.js";
import { beginsAsMbf } from "../mbf.js";
import { damaged, unknownVersion } from "../refusals.js";
import { dateOfParts } from "./dates.js";
import { cloneMode } from "./modes.js";
import type { Button } from "./mouse.js";
import { Recorder } from "./recorder.js";

const MAGIC = "\x11Minesweeper Clone";
const YEAR_AT = 27;

/** In the oldest versions, how far from the end the time stands, and the length of an event. */
const TIME_FROM_END = [125, 113, 13] as const;
const OLD_EVENT = 8;

type RecordState = (state: number, seconds: number, x: number, y: number) => void;

/** Turns states into presses and releases. `buttons` names the bits, lowest first. */
function stateRecorder(recorder: Recorder, buttons: readonly Button[]): RecordState {
  let before = 0;
  return (state, seconds, x, y) => {
    recorder.record("move", seconds, x, y);
    for (const button of ["left", "right", "middle"] as const) {
      const bit = 1 << buttons.indexOf(button);
      if ((state ^ before) & bit) recorder.record(`${button} ${state & bit ? "down" : "up"}`, seconds, x, y);
    }
    before = state;
  };
}

/** For each bit of an event, its place in the file. The digits of a few numbers made from a key give the order. */
function bitPlaces(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)];
  const eightDecimals = (value: number): string =>
    String(Math.round(Math.abs(value) * 1e8) % 1e8).padStart(8, "0");
  const digits = [...values.slice(0, length).map(eightDecimals).join("")].map(Number);
  return [...digits.keys()].sort((one, other) => digits[one] - digits[other]);
}

function readShuffled(file: Uint8Array): Recording {
  const year = String.fromCharCode(file[YEAR_AT]);
  const is097 = year === "5";
  const bytes = new ByteReader(file, "mvf");
  bytes.skip(is097 ? 74 : 71);
  const [month, day, yearPlayed, ...time] = [1, 1, 2, 1, 1, 1].map((length) => bytes.number(length));
  // The level.
  bytes.skip(1);
  const mode = cloneMode(bytes.number());
  // The time, and in 0.97 some counts.
  bytes.skip(is097 ? 13 : 3);
  if (!"567".includes(year))
    throw unknownVersion("mvf", "The MVF replay is from an unknown version of Minesweeper Clone.");
  const hasQuestionMarks = bytes.number() > 0;
  const recorder = new Recorder(bytes.mbfLayout(1));
  recorder.hasQuestionMarks = hasQuestionMarks;
  recorder.mode = mode;
  recorder.date = dateOfParts(yearPlayed, month, day, time);
  bytes.skip(bytes.number());
  const length = is097 ? 5 : 6;
  const places = bitPlaces(bytes.number(2), length);
  const record = stateRecorder(recorder, ["right", "middle", "left"]);
  const events = bytes.take(bytes.number(3) * length);
  for (let first = 0; first < events.length; first += length) {
    let next = 0;
    const field = (bits: number): number => {
      let value = 0;
      for (let bit = 0; bit < bits; bit++, next++)
        value |= ((events[first + (places[next] >> 3)] >> (places[next] & 7)) & 1) << bit;
      return value;
    };
    const [state, y, x] = is097 ? [field(3), field(9), field(9)] : [field(3), field(11) - 32, field(11) - 32];
    record(state, is097 ? field(7) / 100 + field(10) : field(22) / 1000, x, y);
  }
  return recorder.finish();
}

/** Up to 0.96 the file begins as an MBF does. It is known by events that end at the time which the file states. */
function readHeadless(file: Uint8Array): Recording | null {
  if (!beginsAsMbf(file)) return null;
  const bytes = new ByteReader(file, "mvf");
  const recorder = new Recorder(bytes.mbfLayout());
  recorder.hasQuestionMarks = bytes.take(2)[0] > 0;
  const record = stateRecorder(recorder, ["left", "middle", "right"]);
  let [now, x, y] = [0, 0, 0];
  // Seconds are kept in one byte, which wraps around after 255.
  let laps = 0;
  let lastEventAt = 0;

  while (bytes.at + OLD_EVENT <= file.length) {
    const [seconds, hundredths, state, ...place] = bytes.take(OLD_EVENT);
    if (seconds === 0 && Math.floor(now / 100) % 256 === 255) laps++;
    const time = 100 * (256 * laps + seconds) + hundredths;
    if (time < now || hundredths > 99 || state > 7) break;
    [now, x, y] = [time, 256 * place[0] + place[1], 256 * place[2] + place[3]];
    record(state, now / 100, x, y);
    lastEventAt = bytes.at - OLD_EVENT;
  }
  // In a file that is cut off, the events run on to its end, and a part of one might pass for the time.
  const hasEventsToEnd = lastEventAt + 2 * OLD_EVENT > file.length;
  const stated = TIME_FROM_END.filter((back) => !hasEventsToEnd && file.length - back > lastEventAt)
    .map((back) => new ByteReader(file, "mvf", file.length - back))
    .map((time) => 100 * time.number(2) + time.number())
    .find((time) => Math.abs(time - now) <= 100);
  if (stated !== undefined) recorder.record("left up", Math.max(stated, now) / 100, x, y);
  const recording = recorder.finish();
  // These versions saved only finished games.
  if (stated !== undefined && gameOf(recording).status !== "playing") return recording;
  throw damaged(
    "mvf",
    "This is either an MBF that is too long, or an old MVF replay that is cut off or damaged.",
  );
}

export function readMvf(file: Uint8Array): Recording | null {
  return asLatin1(file.subarray(0, MAGIC.length)) === MAGIC ? readShuffled(file) : readHeadless(file);
}
