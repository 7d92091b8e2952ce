// EVF, of Metasweeper. It has no magic number, and is known by a layout with as many mines as its header says.
import { gameOf, layoutOf, type Recording } from "@sweeplab/core";
import { asLatin1, ByteReader, unpackBits } from "../byte-reader.js";
import { attempt, unlessRefused } from "../refusals.js";
import { dateOfMillis } from "./dates.js";
import { numberedMode } from "./modes.js";
import { MOUSE_EVENTS, Recorder, type ReplayEvent } from "./recorder.js";

const NEWEST = 4;
/** How many strings the heading has, by version. */
const STRINGS = [7, 7, 8, 8, 4] as const;
const STRINGS_IF_CONVERTED = 6;
/** Before version 4, this one holds the start. */
const START_STRING = 4;
const [IS_CONVERTED, IS_COMPLETED] = [0x08, 0x80];
// Kinds of event, past those of `MOUSE_EVENTS`. The three after `SECOND_BUTTON` each toggle a button.
const [EARLY_FLAG, SECOND_BUTTON, LAST_MOUSE_EVENT] = [8, 9, 12];
const TOGGLED_BUTTONS = ["left", "right", "middle"] as const;
const [FIRST_STATE, FIRST_SQUARE, NUMBER, TEXT, PAUSE] = [81, 100, 200, 201, 255];

function readHeading(file: Uint8Array, bytes: ByteReader): Recorder | null {
  const [version] = file;
  const summary = bytes.number();
  // The settings have a bit for question marks, but Metasweeper does not set it truly, and never makes one.
  if (version >= 3) bytes.skip(1);
  const [height, width, mines, squareSize, mode] = [1, 1, 2, 1, 2].map((length) => bytes.number(length));
  // 3BV and the time, and from version 4 a country and the start and end, in microseconds.
  bytes.skip(version === NEWEST ? 8 : 5);
  let start = version === NEWEST ? bytes.number(8) : 0;
  if (version === NEWEST) bytes.skip(8);
  const strings = version === NEWEST && summary & IS_CONVERTED ? STRINGS_IF_CONVERTED : STRINGS[version];
  for (let nth = 0; nth < strings; nth++) {
    const from = bytes.at;
    bytes.skipString();
    if (version < NEWEST && nth === START_STRING) start = Number(asLatin1(file.subarray(from, bytes.at - 1)));
  }
  if (version === NEWEST) bytes.skip(bytes.number(2));
  const mined = unpackBits(bytes.take(Math.ceil((width * height) / 8)), 8).slice(0, width * height);
  const layout = layoutOf({ width, height }, mined);
  if (mined.length === 0 || squareSize < 5 || layout.mines !== mines) return null;
  const recorder = new Recorder(layout);
  recorder.squareSize = squareSize;
  recorder.date = dateOfMillis(start / 1000);
  recorder.mode = numberedMode(mode);
  recorder.isSaidToBeWon = (summary & IS_COMPLETED) !== 0;
  return recorder;
}

type Moment = readonly [seconds: number, x: number, y: number];

function recordEvent(bytes: ByteReader, recorder: Recorder, kind: number, [seconds, x, y]: Moment): void {
  if (kind > LAST_MOUSE_EVENT) throw bytes.damaged(`no event is of kind ${kind}`);
  const record = (event: ReplayEvent): void => recorder.record(event, seconds, x, y);
  if (kind === EARLY_FLAG) recorder.flagEarly(recorder.squareAt(x, y));
  else if (kind === SECOND_BUTTON) (["left down", "right down"] as const).forEach(record);
  else record(MOUSE_EVENTS[kind - 1] ?? recorder.toggled(TOGGLED_BUTTONS[kind - SECOND_BUTTON - 1]));
}

function recordEvents(bytes: ByteReader, recorder: Recorder): void {
  for (let kind = bytes.number(); kind !== 0 && kind !== PAUSE; kind = bytes.number())
    recordEvent(bytes, recorder, kind, [bytes.number(3) / 1000, bytes.number(2), bytes.number(2)]);
}

/** Version 4 gives each event as its difference from the last. */
function recordDifferences(bytes: ByteReader, recorder: Recorder): void {
  for (let names = bytes.number(2); names > 0; names--) bytes.skipString();
  let [millis, x, y] = [0, 0, 0];
  for (let kind = bytes.number(); kind !== 0; kind = bytes.number()) {
    millis += bytes.number(kind === PAUSE ? 2 : 1);
    if (kind < FIRST_STATE) {
      x += bytes.signed();
      y += bytes.signed();
      recordEvent(bytes, recorder, kind, [millis / 1000, x, y]);
    } else if (kind >= FIRST_SQUARE && kind < NUMBER) bytes.skip(4);
    else if (kind === NUMBER) bytes.skip(10);
    else if (kind === TEXT) {
      bytes.skip(2);
      bytes.skipString();
    }
  }
}

export function readEvf(file: Uint8Array): Recording | null {
  const [version] = file;
  if (!(version <= NEWEST)) return null;
  const bytes = new ByteReader(file, "evf", 1);
  const recorder = unlessRefused(() => readHeading(file, bytes));
  if (recorder === null) return null;
  const refusal = attempt(() => (version === NEWEST ? recordDifferences : recordEvents)(bytes, recorder));
  const recording = recorder.finish();
  // A lost game may have no end marker. With lives to spare, though, a mine need not be the end.
  const isWhole = !recorder.mode.mayHaveLives && gameOf(recording).status === "lost";
  if (refusal && !isWhole) throw refusal;
  return recording;
}
