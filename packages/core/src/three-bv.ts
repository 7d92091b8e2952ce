import { COVERED, type Layout, neighbours, type Position, type Square, squareOf } from "./board.js";
import { HIDDEN_EMPTY, HIDDEN_MINE } from "./mine-map.js";
import { Minefield, mapFromLayout } from "./minefield.js";

/**
 * A layout's 3BV: the fewest clicks that clear it without chords, which is the usual measure of its length.
 * Given a position, it is the part that is not yet cleared there. An opening is cleared once all its squares are open.
 */
export function threeBV(layout: Layout, from?: Position): number {
  const field = new Minefield(layout);
  const { squares } = mapFromLayout(layout);
  const isCovered = (index: number): boolean => from === undefined || from.squares[index] === COVERED;
  // A number on an opening's edge may belong to another too, so the squares that open with it may not be all of it.
  const isZeroBesideCovered = (nth: number): boolean => {
    const centre: Square = [field.openedRow(nth), field.openedCol(nth)];
    if (field.numberAt(...centre) !== 0) return false;
    return [centre, ...neighbours(layout, ...centre)].some(([row, col]) =>
      isCovered(row * layout.width + col),
    );
  };
  let clicks = 0;
  squares.forEach((hidden, index) => {
    if (hidden !== HIDDEN_EMPTY) return;
    let nth = field.openedCount;
    field.open(...squareOf(layout, index));
    while (nth < field.openedCount && !isZeroBesideCovered(nth)) nth++;
    if (nth < field.openedCount) clicks++;
  });
  // Each safe square that no opening reaches takes a click of its own.
  squares.forEach((hidden, index) => {
    if (hidden !== HIDDEN_MINE && field.numberAt(...squareOf(layout, index)) === COVERED && isCovered(index))
      clicks++;
  });
  return clicks;
}
