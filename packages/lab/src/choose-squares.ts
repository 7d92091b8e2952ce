import {
  HIDDEN_EMPTY,
  HIDDEN_MINE,
  type MineMap,
  openAt,
  type Random,
  type Square,
  squareOf,
} from "@sweeplab/core";
import { copyOf } from "./click.js";

type Wanted = (value: number) => boolean;

const isEmpty: Wanted = (value) => value === HIDDEN_EMPTY;
const isNumber: Wanted = (value) => value < HIDDEN_EMPTY && value !== HIDDEN_MINE;
const isOpen: Wanted = (value) => value > 0;
const isBomb: Wanted = (value) => value === HIDDEN_MINE;

/** Each click draws its kind from these. Most faults are in the spreading, so half go to empty squares. */
const KINDS: readonly Wanted[] = [isEmpty, isEmpty, isEmpty, isNumber, isNumber, isOpen];

function draw(map: MineMap, isWanted: Wanted, random: Random): Square | null {
  const wanted = [...map.squares.keys()].filter((at) => isWanted(map.squares[at]));
  return wanted.length === 0 ? null : squareOf(map, wanted[random.below(wanted.length)]);
}

/** Up to `most` squares to open in turn on a hidden map: empty ones, numbers, open ones again, and half the time a bomb to end. */
export function chooseSquares(hidden: MineMap, most: number, random: Random): Square[] {
  const map = copyOf(hidden);
  const squares: Square[] = [];
  while (squares.length < most - 1) {
    const square = draw(map, KINDS[random.below(KINDS.length)], random) ?? draw(map, isNumber, random);
    if (square === null) break;
    openAt(map, ...square);
    squares.push(square);
  }
  const last = draw(map, random.below(2) === 0 ? isBomb : isOpen, random);
  return last === null ? squares : [...squares, last];
}
