import { boardName, checkBoard, countOf, InputError, notice, type Position, PRESETS } from "@sweeplab/core";
import { contentsOf } from "./contents.js";
import type { FileData } from "./decode.js";
import {
  type PositionReading,
  type ReadPositionOptions,
  readersOf,
  theOnePosition,
} from "./find-positions.js";

/** Takes the mine total from the options, or the file, or the preset of that size. It also tells how the file was read. */
export function withMineTotal(
  { draft, notes = [], how }: PositionReading,
  { mines: given, onNote = () => {} }: ReadPositionOptions,
): Position {
  const { width, height, squares, flags = [] } = draft;
  const [name, preset] =
    Object.entries(PRESETS).find(([, board]) => board.width === width && board.height === height) ?? [];
  const mines = given ?? draft.mines ?? preset?.mines;
  if (mines === undefined) {
    const text = `The ${width}x${height} position does not say how many mines it has.`;
    throw new InputError("missing-total", { width, height }, text, "Give the total as `mines`.");
  }
  const position = { width, height, mines, squares, flags };
  checkBoard(position);
  for (const note of notes) onNote(note);
  if (draft.mines !== undefined && mines !== draft.mines) {
    const text = `Took ${countOf(mines, "mine")}, as asked, though the file says ${draft.mines}.`;
    onNote(notice("total-replaced", { mines, stated: draft.mines }, text));
  }
  if ((given ?? draft.mines) === undefined) {
    const text = `Assumed the ${name} board, ${boardName(position)}.`;
    onNote(notice("assumed-total", { mines }, text, "Give `mines` if the total is another."));
  }
  onNote(notice("read-as", {}, `Read ${boardName(position)} ${how}.`));
  return position;
}

/** A position in any form, which is told from its content unless it is given. */
export function readPosition(input: FileData, options: ReadPositionOptions = {}): Position {
  return withMineTotal(theOnePosition(contentsOf(input), options), options);
}

/** A reader for each position of a file, so that one that is refused does not cost the rest. */
export function positionReaders(input: FileData, options: ReadPositionOptions = {}): (() => Position)[] {
  const readers = readersOf(contentsOf(input), options, true);
  return readers.map((reader) => () => withMineTotal(reader.read(), options));
}
