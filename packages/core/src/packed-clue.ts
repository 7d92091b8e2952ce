// An open square and its number in one integer, as a game's history keeps them. geometry.ts says what a square is.

const NUMBER_BITS = 4;

export function packClue(square: number, number: number): number {
  return (square << NUMBER_BITS) | number;
}

export function clueSquare(clue: number): number {
  return clue >> NUMBER_BITS;
}

export function clueNumber(clue: number): number {
  return clue & ((1 << NUMBER_BITS) - 1);
}
