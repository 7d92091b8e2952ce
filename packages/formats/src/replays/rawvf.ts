// RAWVF: `Key: value` lines, the board, and a line for each event.
//
// It has no end marker, so a file that was cut off looks like a game that was left unfinished. Only half a line, or a
// heading that tells of more play than the events do, shows the difference.
import { checkBoard, gameOf, type InputError, type Layout, type Recording } from "@sweeplab/core";
import { damaged } from "../refusals.js";
import { layoutOfTable } from "../symbols/layout.js";
import { lineNumberAt, splitLines, type TextLine } from "../text/lines.js";
import { tableOfLines } from "../text/rows.js";
import { arbiterDateIn } from "./dates.js";
import { claimOfMorePlay, entry, isOn, modeOf, saysWon, secondsIn } from "./rawvf-heading.js";
import { MOUSE_EVENTS, Recorder, type ReplayEvent } from "./recorder.js";

const EVENTS: ReadonlyMap<string, ReplayEvent> = new Map([
  ...["mv", "lc", "lr", "rc", "rr", "mc", "mr"].map((word, at) => [word, MOUSE_EVENTS[at]] as const),
  ["sc", "shift"],
]);

/** Question marks are switched, or the window scrolls. */
const NOT_OF_MOUSE = ["mt", "sx", "sy"];
/** A line with a time and a word of two letters. */
const EVENT = /^[ \t]*(-?\d{1,9}(?:[.,]\d+)?)[ \t]+([a-z]{2})\b.*/gim;
/** An event ends in its pixels or its buttons, unless it is one of the few that have neither. */
const WHOLE_LINE = /(\)|\b(mt|start|won|boom|blast|lost|nonstandard)|\bs[xy]\s.*\d)$/i;

function cutOff(sign: string): InputError {
  return damaged("rawvf", `The RAWVF replay is cut off: ${sign}.`);
}

function readBoard(heading: string, rest: string): Layout {
  const [width, height, mines] = ["width", "height", "mines"].map((key) => entry(heading, key));
  if (![width, height, mines ?? "0"].every((value) => /^\d+$/.test(value ?? "")))
    throw damaged("rawvf", "A RAWVF file needs Width: and Height: lines, each with a number, before Board:.");
  const header = { width: Number(width), height: Number(height), ...(mines && { mines: Number(mines) }) };
  checkBoard({ mines: 0, ...header });
  const lines: TextLine[] = [];
  for (const line of splitLines(rest.replace(/^.*\n?/, ""), lineNumberAt(heading, heading.length) + 1)) {
    if (line.text.trim() !== "") lines.push(line);
    if (lines.length > header.height) break;
  }
  // One row too many is kept, so that the board is refused and not cut short.
  const extra = /^\s*[*0]+\s*$/.test(lines[header.height]?.text ?? "") ? 1 : 0;
  return layoutOfTable(tableOfLines({ header, lines: lines.slice(0, header.height + extra) })).layout;
}

/** Stops at the first event that cannot be read, and returns its line. Null if there is none. */
function recordEvents(events: string, recorder: Recorder): string | null {
  for (const [line, time, word] of events.matchAll(EVENT)) {
    const kind = word.toLowerCase();
    if (kind === "mt") recorder.hasQuestionMarks = !recorder.hasQuestionMarks;
    if (NOT_OF_MOUSE.includes(kind)) continue;
    const event = EVENTS.get(kind);
    // Programs count the column and row that stand before the pixels from 0 or from 1.
    const [, x, y] = /\( *(-?\d+)[ \t]+(-?\d+) *\)/.exec(line) ?? [];
    if (event === undefined || x === undefined) return line.trim();
    recorder.record(event, secondsIn(time), Number(x), Number(y));
  }
  return null;
}

function checkLastLine(events: string): void {
  const last = events.slice(events.lastIndexOf("\n") + 1).trim();
  if (/^[-\d]/.test(last) && !WHOLE_LINE.test(last))
    throw cutOff(`its last line, "${last.slice(0, 40)}", is not whole`);
}

/** Null for other text. */
export function readRawvf(text: string): Recording | null {
  const marker = /^[ \t]*board:[ \t]*$/im.exec(text);
  const heading = text.slice(0, marker?.index);
  if (marker === null && /^[ \t]*rawvf_version:/im.test(text)) throw cutOff('it has no "Board:" line');
  if (marker === null || (entry(heading, "width") ?? entry(heading, "height")) === undefined) return null;
  const rest = text.slice(marker.index);
  // A position may stand under the same keys. It has a covered square before any mine.
  if (/^[^*]*?^[ \t]*[\d.]*[h?#x][\dh?#xf.]*[ \t]*$/im.test(rest.slice(0, 500))) return null;
  const recorder = new Recorder(readBoard(heading, rest));
  recorder.hasQuestionMarks = isOn(heading, "marks") || isOn(heading, "questionmarks");
  recorder.leftChords = isOn(heading, "superclick");
  recorder.squareSize = Number(entry(heading, "squaresize")) || recorder.squareSize;
  recorder.date = arbiterDateIn(entry(heading, "timestamp") ?? "");
  recorder.mode = modeOf(heading);
  recorder.isSaidToBeWon = saysWon(heading);
  const firstEvent = rest.search(EVENT);
  // A heading and a board are often passed around for the layout alone.
  if (firstEvent < 0) return recorder.finish();
  const events = rest.slice(firstEvent).trimEnd();
  const unreadable = recordEvents(events, recorder);
  const recording = recorder.finish();
  const { status } = gameOf(recording);
  if (status === "lost" && recorder.isSaidToBeWon)
    return { ...recording, fault: "Its heading says that it was won, but its events end on a mine." };
  if (status !== "playing" || recording.fault) return recording;
  checkLastLine(events);
  if (unreadable !== null)
    return {
      ...recording,
      fault: `Its event "${unreadable.slice(0, 40)}" is of an unknown kind, or has no pixels.`,
    };
  const claim = claimOfMorePlay(heading, recording.seconds ?? 0, recorder.isHeld);
  if (claim === null) return recording;
  throw cutOff(
    `its heading says that ${claim}, but its events leave the game unfinished at ${recording.seconds} s`,
  );
}
