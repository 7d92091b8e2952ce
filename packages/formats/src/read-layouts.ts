import { boardName, InputError, type Layout, notice, type Recording } from "@sweeplab/core";
import type { CellTable } from "./cell-table.js";
import { type Content, contentsOf, readOneOf } from "./contents.js";
import type { FileData } from "./decode.js";
import { attempt, unlessRefused, wrongKind } from "./refusals.js";
import { type LayoutReading, layoutOfTable } from "./symbols/layout.js";
import { isColumnLabels } from "./text/labels.js";
import { checkLeftovers } from "./text/leftovers.js";
import type { TextLine } from "./text/lines.js";
import { tableOfLines } from "./text/rows.js";
import { type Section, splitAtBlanks } from "./text/sections.js";

function readTable(table: CellTable, prose: readonly TextLine[]): LayoutReading {
  const reading = layoutOfTable(table);
  checkLeftovers(prose, table, reading.layout.width);
  return reading;
}

/**
 * An empty line parts two layouts, with two exceptions: where it stands between all the rows, as in double-spaced text,
 * and where the parts can be read only when they are joined.
 */
function readSection(
  section: Section,
  prose: readonly TextLine[],
  wantsOne: boolean,
  join: boolean,
): LayoutReading[] {
  // Where no symbol stands for an empty square, a line of blanks is a row.
  const hasEmptySymbol = section.lines.some(({ text }) => /[.0]/.test(text) && !isColumnLabels(text));
  const parts = splitAtBlanks(section, ({ text }) => !hasEmptySymbol && text !== "");
  const joined = (): LayoutReading =>
    readTable(tableOfLines({ ...section, lines: parts.flatMap(({ lines }) => lines) }), prose);
  const isDoubleSpaced =
    parts.every(({ lines }) => lines.length === 1) &&
    (wantsOne || parts.some(({ lines }) => /\S\s+\S|[,;]/.test(lines[0].text)));
  if (join || isDoubleSpaced || parts.length < 2) return [joined()];
  const apart = attempt(() => parts.map((part) => readTable(tableOfLines(part), prose)));
  if (!(apart instanceof InputError)) return apart;
  const whole = unlessRefused(joined);
  if (whole === null) throw apart;
  return [whole];
}

function layoutsIn(content: Content, wantsOne: boolean, join = false): LayoutReading[] {
  if (content.kind === "position") throw wrongKind("position");
  if (content.kind === "lines") return readSection(content.section, content.prose, wantsOne, join);
  if (content.kind === "array")
    return [readOneOf(content.tables, (table) => readTable(table, content.prose))];
  const { layout } = content.kind === "layout" ? content : content.recording;
  const note = notice("read-as", {}, `Read a ${boardName(layout)} layout from ${content.format}.`);
  return [{ layout, position: null, notes: [note] }];
}

export function theOneLayout(contents: readonly Content[], join = false): LayoutReading {
  const readings = contents.flatMap((content) => layoutsIn(content, true, join));
  if (readings.length === 1) return readings[0];
  const data = { count: readings.length, mayJoin: contents.length === 1 };
  const text = `The input holds ${data.count} boards, and one is wanted.`;
  throw new InputError("several-layouts", data, text, "Keep one, or read them all with `readLayouts`.");
}

/** Every layout in a file, in any format, which is told from its content. `firstLine` is as for `contentsOf`. */
export function readLayouts(input: FileData, firstLine = 1): Layout[] {
  const readings = contentsOf(input, firstLine).flatMap((content) => layoutsIn(content, false));
  return readings.map(({ layout }) => layout);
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
