// RAWVF: `Key: value` lines, the board, and a line for each event.
import { checkBoard, type Layout, type Recording } from "@sweeplab/core";
import { damaged } from "../refusals.js";
import { layoutOfTable } from "../symbols/layout.js";
import { lineNumberAt, splitLines, type TextLine } from "../text/lines.js";
import { tableOfLines } from "../text/rows.js";
import { MOUSE_EVENTS, Recorder, type ReplayEvent } from "./recorder.js";

const EVENTS: ReadonlyMap<string, ReplayEvent> = new Map([
  ...["mv", "lc", "lr", "rc", "rr", "mc", "mr"].map((word, at) => [word, MOUSE_EVENTS[at]] as const),
  ["sc", "shift"],
]);

function entry(heading: string, key: string): string | undefined {
  return new RegExp(`^[ \\t]*${key}:[ \\t]*(\\S+)[ \\t]*$`, "im").exec(heading)?.[1];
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

/** Null for other text. */
export function readRawvf(text: string): Recording | null {
  const marker = /^[ \t]*board:[ \t]*$/im.exec(text);
  const heading = text.slice(0, marker?.index);
  if (marker === null || (entry(heading, "width") ?? entry(heading, "height")) === undefined) return null;
  const rest = text.slice(marker.index);
  // A position may stand under the same keys. It has a covered square before any mine.
  if (/^[^*]*?^[ \t]*[\d.]*[h?#x][\dh?#xf.]*[ \t]*$/im.test(rest.slice(0, 500))) return null;
  const recorder = new Recorder(readBoard(heading, rest));
  const isOn = (key: string): boolean => entry(heading, key)?.toLowerCase() === "on";
  recorder.hasQuestionMarks = isOn("marks") || isOn("questionmarks");
  recorder.leftChords = isOn("superclick");
  recorder.squareSize = Number(entry(heading, "squaresize")) || recorder.squareSize;
  for (const [line, time, word] of rest.matchAll(/^[ \t]*(-?\d{1,9}(?:[.,]\d+)?)[ \t]+([a-z]{2})\b.*/gim)) {
    if (word.toLowerCase() === "mt") recorder.hasQuestionMarks = !recorder.hasQuestionMarks;
    const event = EVENTS.get(word.toLowerCase());
    if (event === undefined) continue;
    // Programs count the column and row that stand before the pixels from 0 or from 1.
    const [, x, y] = /\( *(-?\d+) +(-?\d+) *\)/.exec(line) ?? [];
    if (x === undefined) {
      const fault = `Its event "${line.trim().slice(0, 40)}" is cut off or has no pixels.`;
      return { ...recorder.finish(), fault };
    }
    recorder.record(event, Number(time.replace(",", ".")), Number(x), Number(y));
  }
  return recorder.finish();
}
