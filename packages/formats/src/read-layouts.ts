import { InputError, type Layout, notice, type Recording } from "@sweeplab/core";
import { type Content, contentsOf, theOneReading } from "./contents.js";
import type { Input } from "./decode.js";
import { attempt, WrongKind } from "./refusals.js";
import { type LayoutReading, layoutOfTable } from "./signs/layout.js";
import type { Table } from "./table.js";
import { isRuler } from "./text/labels.js";
import { checkLeftovers } from "./text/leftovers.js";
import type { Line } from "./text/lines.js";
import { type Region, splitAtBlanks } from "./text/regions.js";
import { tableOfLines } from "./text/rows.js";

function readTable(table: Table, remarks: readonly Line[]): LayoutReading {
  const reading = layoutOfTable(table);
  checkLeftovers(remarks, table, reading.layout.width);
  return reading;
}

/** An empty line parts two layouts, unless they are lone rows, or they can be read only when they are joined. */
function readRegion(
  region: Region,
  remarks: readonly Line[],
  wantsOne: boolean,
  join: boolean,
): LayoutReading[] {
  // Where no sign stands for an empty square, a line of blanks is a row.
  const hasEmptySign = region.lines.some(({ text }) => /[.0]/.test(text) && !isRuler(text));
  const parts = splitAtBlanks(region, ({ text }) => !hasEmptySign && text !== "");
  const joined = (): LayoutReading =>
    readTable(tableOfLines({ ...region, lines: parts.flatMap(({ lines }) => lines) }), remarks);
  const isRowByRow =
    parts.every(({ lines }) => lines.length === 1) &&
    (wantsOne || parts.some(({ lines }) => /\S\s+\S|[,;]/.test(lines[0].text)));
  if (join || isRowByRow || parts.length < 2) return [joined()];
  const apart = attempt(() => parts.map((part) => readTable(tableOfLines(part), remarks)));
  if (!(apart instanceof InputError)) return apart;
  const whole = attempt(joined);
  if (whole instanceof InputError) throw apart;
  return [whole];
}

function layoutsIn(content: Content, wantsOne: boolean, join = false): LayoutReading[] {
  if (content.kind === "position") throw new WrongKind("position");
  if (content.kind === "lines") return readRegion(content.region, content.remarks, wantsOne, join);
  if (content.kind === "array")
    return [theOneReading(content.tables.map((table) => attempt(() => readTable(table, content.remarks))))];
  const { layout } = content.kind === "layout" ? content : content.recording;
  return [
    {
      layout,
      position: null,
      notes: [
        notice(
          "read-as",
          {},
          `Read a ${layout.width}x${layout.height}/${layout.mines} layout from ${content.format}.`,
        ),
      ],
    },
  ];
}

export function theOneLayout(contents: readonly Content[], join = false): LayoutReading {
  const readings = contents.flatMap((content) => layoutsIn(content, true, join));
  if (readings.length === 1) return readings[0];
  const joining = contents.length === 1 ? " If they are one board, convert --join joins them." : "";
  throw new InputError(
    "uncoded",
    {},
    `The input holds ${readings.length} boards, and one is wanted. Keep one, or pick it with --game.${joining}`,
  );
}

/** Every layout in a file, in any format, which is told from its content. */
export function readLayouts(input: Input): Layout[] {
  return contentsOf(input).flatMap((content) => layoutsIn(content, false).map(({ layout }) => layout));
}

/** The one layout in a file. */
export function readLayout(input: Input): Layout {
  return theOneLayout(contentsOf(input)).layout;
}

/** The game in a replay or another program's save. Null if the file holds a board of another kind. */
export function readRecording(input: Input): Recording | null {
  const [content, ...more] = contentsOf(input);
  return content.kind === "game" && more.length === 0 ? content.recording : null;
}
