import { type AnyPosition, COVERED, countOf, gameOf, InputError, type Notice, notice } from "@sweeplab/core";
import { findBrokenClue } from "@sweeplab/inference/satisfy";
import type { CellTable } from "./cell-table.js";
import { type Content, readOneOf } from "./contents.js";
import { unlessRefused, wrongKind } from "./refusals.js";
import type { SymbolOptions } from "./symbols/position.js";
import { positionUnlessLayout } from "./symbols/position-or-layout.js";
import { totalInProse } from "./text/header.js";
import { checkLeftovers } from "./text/leftovers.js";
import type { TextLine } from "./text/lines.js";
import { tableOfLines } from "./text/rows.js";
import { type Section, splitAtBlanks } from "./text/sections.js";

export interface ReadPositionOptions extends SymbolOptions {
  /** The mine total, flagged mines included. It takes the place of the file's. */
  readonly mines?: number;
  /** Takes blocks with empty lines between them as one board, even if each is a position in itself. */
  readonly join?: boolean;
  /** Is told each choice that was made in reading. */
  readonly onNote?: (note: Notice) => void;
}

/** A position as a file has it, which may be without its mine total. */
export interface PositionReading {
  readonly draft: AnyPosition;
  readonly notes?: readonly Notice[];
  /** Ends the sentence "Read the board ...". */
  readonly how: string;
  /** The number of each row's line. */
  readonly lines?: readonly (number | undefined)[];
}

/** Reads one position of a file. `line` is where that begins. */
export interface PositionReader {
  readonly read: () => PositionReading;
  readonly line?: number;
}

function readTable(
  table: CellTable,
  prose: readonly TextLine[],
  options: ReadPositionOptions,
): PositionReading {
  const stated = (draft: AnyPosition): number | undefined =>
    table.header?.mines ?? draft.mines ?? totalInProse(prose, draft);
  const { draft, how, grid } = positionUnlessLayout(table, options, (each) => options.mines ?? stated(each));
  checkLeftovers(prose, table, draft.width);
  const notes = [...(grid?.notes ?? [])];
  if (table.labels) notes.push(notice("dropped-labels", {}, "Dropped the labels."));
  if (prose.length > 0) {
    const text = `Skipped ${countOf(prose.length, "line")} of text, from line ${prose[0].number}.`;
    notes.push(notice("skipped-text", { lines: prose.length }, text));
  }
  return { draft: { ...draft, mines: stated(draft) }, how, notes, lines: grid?.rows.map(({ line }) => line) };
}

/** Whether some rows would make a position of their own: a game in play, whose numbers can be met. */
function isPositionInItself(draft: AnyPosition | null): boolean {
  if (draft === null) return false;
  const { height, squares } = draft;
  const isInPlay = squares.includes(COVERED) && squares.some((number) => number > 0);
  return height > 1 && isInPlay && findBrokenClue(draft) === null;
}

/** The rows of a position that some of its lines gave. */
function partOf({ draft, lines: all = [] }: PositionReading, { lines }: Section): AnyPosition {
  const { width, squares } = draft;
  const numbers = new Set<number | undefined>(lines.map(({ number }) => number));
  const first = all.findIndex((line) => numbers.has(line));
  const height = all.filter((line) => numbers.has(line)).length;
  return { width, height, squares: squares.subarray(first * width, (first + height) * width) };
}

/**
 * An empty line parts two positions only where each part is a position in itself, and no title gives the size of the
 * whole. Where many positions are expected, any parts will do that are more than single rows.
 */
function readersOfSection(
  section: Section,
  prose: readonly TextLine[],
  options: ReadPositionOptions,
  expectsMany: boolean,
): PositionReader[] {
  const readerOf = (part: Section): PositionReader => ({
    read: () => readTable(tableOfLines(part), prose, options),
    line: part.lines[0]?.number,
  });
  const reader = readerOf(section);
  if (options.join || splitAtBlanks(section, () => false).length < 2) return [reader];
  const whole = unlessRefused(reader.read);
  const rows = new Set(whole?.lines);
  const parts = splitAtBlanks(section, ({ number }) => rows.has(number));
  const isSized =
    whole && prose.some(({ text }) => text.includes(`${whole.draft.width}x${whole.draft.height}`));
  const standsAlone = (part: Section): boolean =>
    isPositionInItself(whole ? partOf(whole, part) : unlessRefused(() => readerOf(part).read().draft));
  const areApart = expectsMany ? parts.some(({ lines }) => lines.length > 1) : parts.every(standsAlone);
  return areApart && !isSized ? parts.map(readerOf) : [whole ? { ...reader, read: () => whole } : reader];
}

export function readersOf(
  contents: readonly Content[],
  options: ReadPositionOptions,
  expectsMany: boolean,
): PositionReader[] {
  let proseTaken = 0;
  return contents.flatMap((content): PositionReader | PositionReader[] => {
    if (content.kind === "layout") throw wrongKind("layout");
    if (content.kind === "position")
      return { read: () => ({ draft: content.position, how: `from ${content.format}` }) };
    if (content.kind === "array")
      return { read: () => readOneOf(content.tables, (table) => readTable(table, content.prose, options)) };
    if (content.kind === "lines") {
      // A lone board has all the prose. Among several, each has only the prose just above it.
      const { prose, section } = content;
      const endLine = contents.length === 1 ? Number.POSITIVE_INFINITY : section.lines[0]?.number;
      const first = proseTaken;
      while (proseTaken < prose.length && prose[proseTaken].number < endLine) proseTaken++;
      return readersOfSection(section, prose.slice(first, proseTaken), options, expectsMany);
    }
    const game = gameOf(content.recording);
    if (game.openedCount === 0 || content.recording.fault) throw wrongKind("layout");
    return { read: () => ({ draft: game.position(), how: `from the end of ${content.format}` }) };
  });
}

export function theOnePosition(contents: readonly Content[], options: ReadPositionOptions): PositionReading {
  const readers = readersOf(contents, options, false);
  if (readers.length === 1) return readers[0].read();
  const lines = readers.slice(0, 5).flatMap(({ line }) => line ?? []);
  const where = lines.length > 0 ? `, at lines ${lines.join(", ")}` : "";
  const data = { count: readers.length, mayJoin: contents.length === 1 };
  const remedy = `Keep only one.${data.mayJoin ? " If they are one board, give `join`." : ""}`;
  throw new InputError("several-positions", data, `The input holds ${data.count} boards${where}.`, remedy);
}
