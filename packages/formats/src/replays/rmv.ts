// RMV, of Viennasweeper: a list of the lengths of its parts, and then the parts.
import type { Recording } from "@sweeplab/core";
import { asLatin1, ByteReader } from "../byte-reader.js";
import { unknownVersion } from "../refusals.js";
import { dateOfMillis } from "./dates.js";
import { numberedMode } from "./modes.js";
import { MOUSE_EVENTS, Recorder } from "./recorder.js";

/** Version 1 counts pixels from the window's corner. */
const FRAME = { x: 12, y: 56 } as const;
/** Places among the properties. */
const [QUESTION_MARKS_AT, MODE_AT, SQUARE_SIZE_AT] = [0, 2, 6];
const [OLD_TIMESTAMP, LOST, WON, ENDED_OTHERWISE, SHORT_MOVE] = [0, 15, 16, 17, 28];

function recordEvents(bytes: ByteReader, recorder: Recorder, version: number): void {
  let [millis, x, y] = [0, 0, 0];
  let kind = bytes.number();
  for (; kind < LOST || kind > ENDED_OTHERWISE; kind = bytes.number()) {
    if (kind === OLD_TIMESTAMP) bytes.skip(4);
    else if (kind <= MOUSE_EVENTS.length) {
      millis = bytes.number(3);
      bytes.skip(1);
      x = bytes.signed() - (version === 1 ? FRAME.x : 0);
      y = bytes.signed() - (version === 1 ? FRAME.y : 0);
      recorder.record(MOUSE_EVENTS[kind - 1], millis / 1000, x, y);
    } else if (kind === SHORT_MOVE) {
      // Only the time matters, since the next click gives its own place.
      millis += bytes.take(2)[0];
      recorder.record("move", millis / 1000, x, y);
    } else if (kind > MOUSE_EVENTS.length + 1 && kind < SHORT_MOVE) {
      // A square that changed, which playing the clicks shows anyway.
      bytes.skip(2);
    } else throw bytes.damaged(`no event is of kind ${kind}`);
  }
  recorder.isSaidToBeWon = kind === WON;
}

export function readRmv(file: Uint8Array): Recording | null {
  if (asLatin1(file.subarray(0, 4)) !== "*rmv") return null;
  const bytes = new ByteReader(file, "rmv", 4);
  const version = bytes.number(2);
  if (version !== 1 && version !== 2)
    throw unknownVersion("rmv", `The RMV replay is of version ${version}, and only 1 and 2 are known.`);
  bytes.skip(version === 1 ? 4 : 6);
  const result = version === 1 ? bytes.number(2) : 0;
  const [program, player, board, flags, properties] = Array.from({ length: 5 }, () => bytes.number(2));
  const extensions = version === 1 ? 0 : bytes.number(2);
  // The lengths of the events and the checksum, and the sections of text.
  bytes.skip(6 + result + program + player);
  const date = dateOfMillis(1000 * bytes.number(4));
  const flagsAt = bytes.at - 4 + board;
  const recorder = new Recorder(bytes.mbfLayout());
  recorder.date = date;
  bytes.at = flagsAt;
  for (let left = flags > 0 ? bytes.number(2) : 0; left > 0; left--) recorder.flagEarly(bytes.square());
  bytes.at = flagsAt + flags;
  const settings = bytes.take(properties);
  recorder.hasQuestionMarks = settings[QUESTION_MARKS_AT] > 0;
  recorder.mode = numberedMode(settings[MODE_AT] ?? 0);
  if (version === 2) recorder.squareSize = settings[SQUARE_SIZE_AT];
  bytes.skip(extensions);
  recordEvents(bytes, recorder, version);
  return recorder.finish();
}
