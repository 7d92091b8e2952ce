// A row and a column in one integer, which unpacks without the division that an index by rows would need.

const COL_BITS = 16;
const COL_MASK = (1 << COL_BITS) - 1;

export function packSquare(row: number, col: number): number {
  return (row << COL_BITS) | col;
}

export function packedRow(square: number): number {
  return square >> COL_BITS;
}

export function packedCol(square: number): number {
  return square & COL_MASK;
}
