import { binomial } from "./binomial.js";

/** A *choice* is a number of mines for a group, in one byte with the group's size. Both are from 0 to 8. */
export function choiceOf(size: number, mines: number): number {
  return (size << 4) | mines;
}

export function minesIn(choice: number): number {
  return choice & 15;
}

/** Every choice is below this. */
export const CHOICES: number = choiceOf(9, 0);

const WAYS: Uint8Array = Uint8Array.from({ length: CHOICES }, (_, choice) =>
  binomial(choice >> 4, minesIn(choice)),
);

/** In how many ways a choice's mines can lie in its group. */
export function waysOf(choice: number): number {
  return WAYS[choice];
}
