// An open square's row, column and number in one integer, as a game's history keeps them.

const NUMBER_BITS = 4;
const COL_BITS = 12;

/** The parts are added, so they may be negative: adding `packClue(-1, 1, 0)` to a clue moves it up and to the right. */
export function packClue(row: number, col: number, number: number): number {
  return ((row << (COL_BITS + NUMBER_BITS)) + (col << NUMBER_BITS) + number) | 0;
}

export function clueRow(clue: number): number {
  return clue >> (COL_BITS + NUMBER_BITS);
}

export function clueCol(clue: number): number {
  return (clue >> NUMBER_BITS) & ((1 << COL_BITS) - 1);
}

export function clueNumber(clue: number): number {
  return clue & ((1 << NUMBER_BITS) - 1);
}
