import { boardName, InputError, type Layout, notice, type Recording } from "@sweeplab/core";
import type { CellTable } from "./cell-table.js";
import { type Content, contentsOf } from "./contents.js";
import type { FileData } from "./decode.js";
import { readView } from "./find-positions.js";
import { attempt, unlessRefused, wrongKind } from "./refusals.js";
import { isSafeStart, withStartIn } from "./start.js";
import type { GameState } from "./state/game-state.js";
import { layoutReadingOf, loneTable, readState } from "./state/read-state.js";
import { type LayoutReading, layoutOfTable } from "./symbols/layout.js";
import type { ArrayBoard } from "./text/arrays.js";
import { isColumnLabels } from "./text/labels.js";
import { checkLeftovers } from "./text/leftovers.js";
import type { TextLine } from "./text/lines.js";
import { tableOfLines } from "./text/rows.js";
import { type Section, splitAtBlanks, writtenLines } from "./text/sections.js";

interface Wanted {
  readonly wantsOne: boolean;
  /** Whether the file has no other content. */
  readonly isAlone: boolean;
  readonly join: boolean;
}

function readTable(table: CellTable, prose: readonly TextLine[]): LayoutReading {
  const reading = layoutOfTable(table);
  checkLeftovers(prose, table, reading.layout.width);
  if (reading.doubt) throw reading.doubt;
  return reading;
}

/** Its start is given on the line below it. A layout that is alone may have that line anywhere. */
function readLines(section: Section, prose: readonly TextLine[], isAlone: boolean): LayoutReading {
  const { above, below } = section;
  const reading = readTable(
    tableOfLines(section),
    [above, below].filter((line) => line !== undefined),
  );
  const nextLine = below && section.lines.at(-1)?.text !== "" ? [below] : [];
  return { ...reading, layout: withStartIn(isAlone ? prose : nextLine, reading.layout) };
}

function readObject(state: GameState, prose: readonly TextLine[]): LayoutReading {
  const table = loneTable(state);
  if (table) return readTable(table, prose);
  const reading = readState(state, readView);
  if (!reading.layout) throw wrongKind("position");
  return layoutReadingOf(reading.layout, reading);
}

function readArray(board: ArrayBoard, prose: readonly TextLine[]): LayoutReading {
  if ("rows" in board) return readTable(board, prose);
  const reading = readObject(board, prose);
  const { start } = board;
  // Other programs have a "start" too, which may mean something else.
  return start && isSafeStart(reading.layout, start)
    ? { ...reading, layout: { ...reading.layout, start } }
    : reading;
}

/**
 * An empty line parts two layouts, with two exceptions: where it stands between all the rows, as in double-spaced text,
 * and where the parts can be read only when they are joined.
 */
function readSection(
  { section, prose }: Extract<Content, { kind: "lines" }>,
  { wantsOne, isAlone, join }: Wanted,
): LayoutReading[] {
  // Where no symbol stands for an empty square, a line of blanks is a row.
  const hasEmptySymbol = section.lines.some(({ text }) => /[.0]/.test(text) && !isColumnLabels(text));
  const parts = splitAtBlanks(section, ({ text }) => !hasEmptySymbol && text !== "");
  const joined = (): LayoutReading => {
    const lines = parts.length === 1 ? parts[0].lines : parts.flatMap(writtenLines);
    return readLines({ ...section, lines }, prose, isAlone);
  };
  const rows = parts.map(writtenLines);
  const isDoubleSpaced =
    rows.every((lines) => lines.length === 1) &&
    (wantsOne || rows.some(([{ text }]) => /\S\s+\S|[,;]/.test(text)));
  if (join || isDoubleSpaced || parts.length < 2) return [joined()];
  const apart = attempt(() => parts.map((part) => readLines(part, prose, false)));
  if (!(apart instanceof InputError)) return apart;
  const whole = unlessRefused(joined);
  if (whole === null) throw apart;
  return [whole];
}

function layoutsIn(content: Content, wanted: Wanted): LayoutReading[] {
  if (content.kind === "position") throw wrongKind("position");
  if (content.kind === "lines") return readSection(content, wanted);
  if (content.kind === "array") return [readArray(content.board, content.prose)];
  const { layout } = content.kind === "layout" ? content : content.recording;
  const note = notice("read-as", {}, `Read a ${boardName(layout)} layout from ${content.format}.`);
  return [{ layout, position: null, notes: [note] }];
}

export function theOneLayout(contents: readonly Content[], join = false): LayoutReading {
  const wanted = { wantsOne: true, isAlone: contents.length === 1, join };
  const readings = contents.flatMap((content) => layoutsIn(content, wanted));
  if (readings.length === 1) return readings[0];
  const data = { count: readings.length, mayJoin: contents.length === 1 };
  const text = `The input holds ${data.count} boards, and one is wanted.`;
  throw new InputError("several-layouts", data, text, "Keep one, or read them all with `readLayouts`.");
}

/** Every layout in a file, in any format, which is told from its content. `firstLine` is as for `contentsOf`. */
export function readLayouts(input: FileData, firstLine = 1): Layout[] {
  const contents = contentsOf(input, firstLine);
  const wanted = { wantsOne: false, isAlone: contents.length === 1, join: false };
  return contents.flatMap((content) => layoutsIn(content, wanted)).map(({ layout }) => layout);
}

/** The one layout in a file. */
export function readLayout(input: FileData): Layout {
  return theOneLayout(contentsOf(input)).layout;
}

/** The game in a replay or another program's save. Null if the file holds a board of another kind. */
export function readRecording(input: FileData): Recording | null {
  const [content, ...more] = contentsOf(input);
  return content.kind === "game" && more.length === 0 ? content.recording : null;
}
