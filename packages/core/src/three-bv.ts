import { COVERED, type Layout, neighbours, type Position, type Square } from "./board.js";
import { Minefield } from "./minefield.js";

/**
 * A layout's 3BV: the fewest clicks that clear it without chords, which is the usual measure of its length.
 * Given a position, it is the part that is not yet cleared there. An opening is cleared once all its squares are open.
 */
export function threeBV(layout: Layout, from?: Position): number {
  const field = new Minefield(layout);
  const isCovered = (index: number): boolean => from === undefined || from.squares[index] === COVERED;
  // A number on an opening's edge may belong to another too, so the squares that open with it may not be all of it.
  const isZeroBesideCovered = (nth: number): boolean => {
    const centre: Square = [field.openedRow(nth), field.openedCol(nth)];
    if (field.numberAt(...centre) !== 0) return false;
    return [centre, ...neighbours(layout, ...centre)].some(([row, col]) =>
      isCovered(row * layout.width + col),
    );
  };
  const forEachCoveredSafeSquare = (visit: (row: number, col: number) => void): void => {
    for (let row = 0; row < layout.height; row++)
      for (let col = 0; col < layout.width; col++)
        if (!field.isMine(row, col) && field.numberAt(row, col) === COVERED) visit(row, col);
  };
  let clicks = 0;
  forEachCoveredSafeSquare((row, col) => {
    if (field.minesAround(row, col) !== 0) return;
    let nth = field.openedCount;
    field.open(row, col);
    while (nth < field.openedCount && !isZeroBesideCovered(nth)) nth++;
    if (nth < field.openedCount) clicks++;
  });
  // Each safe square that no opening reaches takes a click of its own.
  forEachCoveredSafeSquare((row, col) => {
    if (isCovered(row * layout.width + col)) clicks++;
  });
  return clicks;
}
