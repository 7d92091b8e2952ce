// A file as whichever kind of board it holds.
import { COVERED, InputError, type Layout } from "@sweeplab/core";
import { contentsOf } from "./contents.js";
import type { Input } from "./decode.js";
import { theOneLayout } from "./read-layouts.js";
import { type ReadPositionOptions, theOnePosition } from "./read-position.js";
import { attempt, type PositionReading, WrongKind } from "./refusals.js";
import type { LayoutReading } from "./signs/layout.js";

export const BOARD_KINDS = ["layout", "position"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export interface ReadBoardOptions extends ReadPositionOptions {
  readonly as?: BoardKind;
}

/** A file that reads both ways is a position if it is a game in play, with some safe squares open and some not. */
function kindOfBoth(
  { layout, isShared, position }: LayoutReading,
  { draft }: PositionReading,
  { mines = draft.mines }: ReadBoardOptions,
): BoardKind {
  const { squares } = draft;
  const covered = squares.filter((number) => number === COVERED).length;
  if (isShared)
    return covered > layout.mines && covered < squares.length && squares.some((number) => number > 0)
      ? "position"
      : "layout";
  if (mines !== undefined) return mines === layout.mines || position ? "layout" : "position";
  if (covered === 0 || covered === squares.length) return "layout";
  throw new InputError(
    "uncoded",
    {},
    "There are two readings: a layout, and a position in which its mines are covered squares. Choose with --as layout or --as position.",
  );
}

/** The layout or the position in a file. A position's mine total is not yet settled. */
export function findBoard(input: Input, options: ReadBoardOptions = {}): Layout | PositionReading {
  const contents = contentsOf(input);
  const [first] = contents;
  const as = options.as ?? (first.kind !== "game" ? undefined : first.isSave ? "position" : "layout");
  const layout =
    as === "position" ? new WrongKind("position") : attempt(() => theOneLayout(contents, options.join));
  const found = as === "layout" ? new WrongKind("layout") : attempt(() => theOnePosition(contents, options));
  if (
    !(found instanceof InputError) &&
    (layout instanceof InputError || kindOfBoth(layout, found, options) === "position")
  )
    return found;
  if (layout instanceof InputError) throw as !== "position" && found instanceof WrongKind ? layout : found;
  for (const note of layout.notes) options.onNote?.(note);
  return layout.layout;
}
