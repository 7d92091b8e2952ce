// Why a click left the wrong board.
import {
  HIDDEN_EMPTY,
  HIDDEN_MINE,
  isValid,
  type MineMap,
  OPEN_EMPTY,
  OPEN_MINE,
  type Square,
  uncovered,
} from "@sweeplab/core";
import { type Click, copyOf, rightClick, valueAt } from "../click.js";
import { type Cause, differences } from "../fault.js";
import { likeliest, type Model } from "./likeliest.js";
import { type Around, allEight, WRONG_NEIGHBOURHOODS } from "./neighbourhoods.js";

/** How a fill goes wrong. What is left out is done right. */
interface Flaws {
  readonly around?: Around;
  readonly spreadsFrom?: (value: number, isClicked: boolean) => boolean;
  readonly spreadsTo?: (value: number) => boolean;
}

function flawedFill({ before, square }: Click, flaws: Flaws): MineMap {
  const {
    around = allEight,
    spreadsFrom = (value) => value === HIDDEN_EMPTY,
    spreadsTo = () => true,
  } = flaws;
  const map = copyOf(before);
  const waiting = [square];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const value = valueAt(map, next);
    const isClicked = next === square;
    if (value > 0 || !(isClicked || spreadsTo(value))) continue;
    map.squares[next[0] * map.width + next[1]] = uncovered(value);
    if (spreadsFrom(value, isClicked)) waiting.push(...around(map, next));
  }
  return map;
}

/** A fill that strays may meet a bomb. Some open it and some pass it by, so a model may do either. */
function spreading(code: Cause["code"], text: string, flaws: Flaws): Model<Click> {
  const reproduces = (click: Click): boolean => {
    const modelled = flawedFill(click, flaws);
    return differences(modelled, click.after).every(
      (at) => modelled.squares[at] === OPEN_MINE && valueAt(click.before, click.square) !== HIDDEN_MINE,
    );
  };
  return { code, text, reproduces };
}

/** A model that opens the right squares, but for the value that it leaves on some. */
function uncovering(
  text: string,
  valueLeft: (right: number, before: number, isClicked: boolean) => number,
): Model<Click> {
  const reproduces = ({ before, square, after }: Click): boolean => {
    const clicked = square[0] * before.width + square[1];
    return rightClick(before, square).after.squares.every(
      (right, at) => after.squares[at] === valueLeft(right, before.squares[at], at === clicked),
    );
  };
  return { code: "wrong-uncovering", text, reproduces };
}

const swapped: Model<Click> = {
  code: "swapped-coordinates",
  text: "The row and the column are swapped.",
  reproduces: ({ before, square: [row, col], after }) => {
    // Where the board is not square, swapping them leads off it, and anything may happen.
    if (before.width !== before.height) return true;
    const other: Square = [col, row];
    return isValid(before, ...other) && differences(rightClick(before, other).after, after).length === 0;
  },
};

const MODELS: readonly Model<Click>[] = [
  ...WRONG_NEIGHBOURHOODS.map(({ code, text, around }) => {
    const lead = code === "missed-bound" ? "A missed bound: the spreading" : "The spreading";
    return spreading(code, `${lead} ${text}`, { around });
  }),
  spreading("wrong-spreading", "An empty square does not open its neighbours.", { spreadsFrom: () => false }),
  spreading(
    "wrong-spreading",
    "An empty square opens its neighbours, but those that are empty do not open theirs.",
    {
      spreadsFrom: (value, isClicked) => isClicked && value === HIDDEN_EMPTY,
    },
  ),
  spreading("wrong-spreading", "The spreading opens only empty squares, and not the numbers around them.", {
    spreadsTo: (value) => value === HIDDEN_EMPTY,
  }),
  spreading(
    "wrong-spreading",
    "The spreading goes on from numbers, and only an empty square should spread.",
    {
      spreadsFrom: (value) => value !== HIDDEN_MINE,
    },
  ),
  uncovering("A bomb that is hit is not uncovered.", (right, before) =>
    right === OPEN_MINE ? before : right,
  ),
  uncovering("An empty square stays 0 when it is uncovered, and it must become 10.", (right, before) =>
    right === OPEN_EMPTY ? before : right,
  ),
  uncovering("A square that is open already is hidden again.", (right, before, isClicked) =>
    isClicked && before > 0 ? -(before % OPEN_EMPTY) : right,
  ),
  swapped,
];

export function causeOfBoard(clicks: readonly Click[]): Cause | null {
  return likeliest(MODELS, clicks);
}
