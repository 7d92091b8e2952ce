import {
  boardName,
  COVERED,
  checkBoard,
  countOf,
  gameAfter,
  InputError,
  type Notice,
  notice,
  type Position,
  type PositionDraft,
  PRESETS,
} from "@sweeplab/core";
import { findBrokenClue } from "@sweeplab/inference/satisfy";
import { type Content, contentsOf, theOneReading } from "./contents.js";
import type { Input } from "./decode.js";
import { attempt, type PositionReading, WrongKind } from "./refusals.js";
import { positionUnlessLayout } from "./signs/kinds.js";
import type { SignOptions } from "./signs/position.js";
import type { Table } from "./table.js";
import { totalInRemarks } from "./text/header.js";
import { checkLeftovers } from "./text/leftovers.js";
import type { Line } from "./text/lines.js";
import { type Region, splitAtBlanks } from "./text/regions.js";
import { tableOfLines } from "./text/rows.js";

export interface ReadPositionOptions extends SignOptions {
  /** The mine total, flagged mines included. It takes the place of the file's. */
  readonly mines?: number;
  /** Takes blocks with empty lines between them as one board, even if each is a position in itself. */
  readonly join?: boolean;
  /** Hears each choice that was made in reading. */
  readonly onNote?: (note: Notice) => void;
}

/** Reads one position of a file. `line` is where that begins. */
interface Reader {
  readonly read: () => PositionReading;
  readonly line?: number;
}

function readTable(table: Table, remarks: readonly Line[], options: ReadPositionOptions): PositionReading {
  const stated = (draft: PositionDraft): number | undefined =>
    table.header?.mines ?? draft.mines ?? totalInRemarks(remarks, draft);
  const { draft, how, grid } = positionUnlessLayout(table, options, (each) => options.mines ?? stated(each));
  checkLeftovers(remarks, table, draft.width);
  const notes = [...(grid?.notes ?? [])];
  if (table.labels) notes.push(notice("dropped-labels", {}, "Dropped the labels."));
  if (remarks.length > 0)
    notes.push(
      notice(
        "skipped-text",
        { lines: remarks.length },
        `Skipped ${countOf(remarks.length, "line")} of text, from line ${remarks[0].number}.`,
      ),
    );
  return { draft: { ...draft, mines: stated(draft) }, how, notes, lines: grid?.rows.map(({ line }) => line) };
}

function isPositionInItself(draft: PositionDraft | InputError): boolean {
  if (draft instanceof InputError) return false;
  const { height, squares } = draft;
  return (
    height > 1 &&
    squares.includes(COVERED) &&
    squares.some((number) => number > 0) &&
    findBrokenClue(draft) === null
  );
}

/** The rows of a position that some of its lines gave. */
function partOf(
  { draft: { width, squares }, lines: all = [] }: PositionReading,
  { lines }: Region,
): PositionDraft {
  const numbers = new Set<number | undefined>(lines.map(({ number }) => number));
  const first = all.findIndex((line) => numbers.has(line));
  const height = all.filter((line) => numbers.has(line)).length;
  return { width, height, squares: squares.subarray(first * width, (first + height) * width) };
}

/** An empty line parts two positions only where each is one in itself, or with `each`, where they are more than lone rows. */
function readersOfRegion(
  region: Region,
  remarks: readonly Line[],
  options: ReadPositionOptions,
  each: boolean,
): Reader[] {
  const readerOf = (part: Region): Reader => ({
    read: () => readTable(tableOfLines(part), remarks, options),
    line: part.lines[0]?.number,
  });
  const reader = readerOf(region);
  if (options.join || splitAtBlanks(region, () => false).length < 2) return [reader];
  const joined = attempt(reader.read);
  const whole = joined instanceof InputError ? null : joined;
  const rows = new Set(whole?.lines);
  const parts = splitAtBlanks(region, ({ number }) => rows.has(number));
  const readers = parts.map(readerOf);
  const isSized =
    whole && remarks.some(({ text }) => text.includes(`${whole.draft.width}x${whole.draft.height}`));
  const areApart = each
    ? parts.some(({ lines }) => lines.length > 1)
    : parts.every((part, at) =>
        isPositionInItself(whole ? partOf(whole, part) : attempt(() => readers[at].read().draft)),
      );
  return areApart && !isSized ? readers : [whole ? { ...reader, read: () => whole } : reader];
}

function readersOf(contents: readonly Content[], options: ReadPositionOptions, each: boolean): Reader[] {
  let taken = 0;
  return contents.flatMap((content): Reader[] => {
    if (content.kind === "layout") throw new WrongKind("layout");
    if (content.kind === "position")
      return [{ read: () => ({ draft: content.position, how: `from ${content.format}` }) }];
    if (content.kind === "array")
      return [
        {
          read: () =>
            theOneReading(
              content.tables.map((table) => attempt(() => readTable(table, content.remarks, options))),
            ),
        },
      ];
    if (content.kind === "lines") {
      // Among several boards, each has only the remarks just above it.
      const { remarks, region } = content;
      const first = taken;
      while (
        taken < remarks.length &&
        (contents.length === 1 || remarks[taken].number < region.lines[0]?.number)
      )
        taken++;
      return readersOfRegion(region, remarks.slice(first, taken), options, each);
    }
    const { layout, clicks, fault } = content.recording;
    const game = gameAfter(layout, clicks);
    if (game.openedCount === 0 || fault) throw new WrongKind("layout");
    return [{ read: () => ({ draft: game.position(), how: `from the end of ${content.format}` }) }];
  });
}

export function theOnePosition(contents: readonly Content[], options: ReadPositionOptions): PositionReading {
  const readers = readersOf(contents, options, false);
  if (readers.length === 1) return readers[0].read();
  const lines = readers.slice(0, 5).flatMap(({ line }) => line ?? []);
  const where = lines.length > 0 ? `, at lines ${lines.join(", ")}` : "";
  const joining = contents.length === 1 ? " If they are one board, give --join." : "";
  throw new InputError(
    "uncoded",
    {},
    `The input holds ${readers.length} boards${where}. Keep only one, or use analyze --each for them all.${joining}`,
  );
}

/** Settles the mine total, and tells how the position was read. */
export function withMineTotal(
  { draft, notes = [], how }: PositionReading,
  { mines: given, onNote: note }: ReadPositionOptions,
): Position {
  const { width, height, squares, flags = [] } = draft;
  const [name, preset] =
    Object.entries(PRESETS).find(([, board]) => board.width === width && board.height === height) ?? [];
  const mines = given ?? draft.mines ?? preset?.mines;
  if (mines === undefined)
    throw new InputError(
      "missing-total",
      { width, height },
      `The ${width}x${height} position does not say how many mines it has.`,
      "Give the total as `mines`.",
    );
  const position = { width, height, mines, squares, flags };
  checkBoard(position);
  for (const each of notes) note?.(each);
  if (draft.mines !== undefined && mines !== draft.mines)
    note?.(
      notice(
        "total-replaced",
        { mines, stated: draft.mines },
        `Took ${countOf(mines, "mine")}, as asked, though the file says ${draft.mines}.`,
      ),
    );
  if ((given ?? draft.mines) === undefined)
    note?.(
      notice(
        "assumed-total",
        { mines },
        `Assumed the ${name} board, ${boardName(position)}.`,
        "Give `mines` if the total is another.",
      ),
    );
  note?.(notice("read-as", {}, `Read ${boardName(position)} ${how}.`));
  return position;
}

/** A position in any form, which is told from its content unless it is given. Its mine total is not yet settled. */
export function findPosition(input: Input, options: ReadPositionOptions = {}): PositionReading {
  return theOnePosition(contentsOf(input), options);
}

export function readPosition(input: Input, options: ReadPositionOptions = {}): Position {
  return withMineTotal(findPosition(input, options), options);
}

/** A reader for each position of a file, so that one that is refused does not cost the rest. */
export function positionReaders(input: Input, options: ReadPositionOptions = {}): (() => Position)[] {
  return readersOf(contentsOf(input), options, true).map(
    ({ read }) =>
      () =>
        withMineTotal(read(), options),
  );
}
