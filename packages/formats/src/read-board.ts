// A file as whichever kind of board it holds.
import { COVERED, InputError, type Layout } from "@sweeplab/core";
import { contentsOf } from "./contents.js";
import type { FileData } from "./decode.js";
import { type PositionReading, type ReadPositionOptions, theOnePosition } from "./find-positions.js";
import { theOneLayout } from "./read-layouts.js";
import { attempt } from "./refusals.js";
import type { LayoutReading } from "./symbols/layout.js";

export const BOARD_KINDS = ["layout", "position"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export interface ReadBoardOptions extends ReadPositionOptions {
  readonly as?: BoardKind;
  /** Takes the layout of a game in play that shows its mines, where the position is otherwise taken. */
  readonly prefersLayout?: boolean;
}

/** Of a file that reads both ways, whether it is a position: a game in play, with some safe squares open and some not. */
function isPosition(asLayout: LayoutReading, { draft }: PositionReading, mines = draft.mines): boolean {
  const { layout } = asLayout;
  const { squares } = draft;
  const covered = squares.filter((number) => number === COVERED).length;
  // With no mines, a position that is untouched or won is written just as a layout may be. Only a layout has a start.
  if (draft.mines === 0 && layout.mines === 0 && (asLayout.mayBePosition || covered === 0))
    return layout.start === undefined;
  if (asLayout.mayBePosition)
    return covered > layout.mines && covered < squares.length && squares.some((number) => number > 0);
  if (mines !== undefined) return mines !== layout.mines && asLayout.position === null;
  if (covered === 0 || covered === squares.length) return false;
  const text = "There are two readings: a layout, and a position in which its mines are covered squares.";
  throw new InputError("ambiguous-kind", {}, text, "Choose with `as`.");
}

function readEither(input: FileData, options: ReadBoardOptions): LayoutReading | PositionReading {
  const contents = contentsOf(input);
  const [first] = contents;
  let kind = options.as;
  if (first.kind === "game") kind ??= first.isSave ? "position" : "layout";
  if (kind === "position") return theOnePosition(contents, options);
  if (kind === "layout") return theOneLayout(contents, options.join);
  const layout = attempt(() => theOneLayout(contents, options.join));
  const position = attempt(() => theOnePosition(contents, options));
  if (position instanceof InputError) {
    if (layout instanceof InputError) throw position.code === "wrong-kind" ? layout : position;
    return layout;
  }
  if (layout instanceof InputError) return position;
  if (layout.isInPlay) return options.prefersLayout ? layout : position;
  return isPosition(layout, position, options.mines) ? position : layout;
}

/** The layout or the position in a file. A position may still lack its mine total: see `withMineTotal`. */
export function findBoard(input: FileData, options: ReadBoardOptions = {}): Layout | PositionReading {
  const reading = readEither(input, options);
  if ("draft" in reading) return reading;
  for (const note of reading.notes) options.onNote?.(note);
  return reading.layout;
}
