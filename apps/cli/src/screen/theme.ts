// The board brings its own background colour, so that the usual number colours read on dark and light terminals alike.
import type { Capabilities, Colour } from "./frame.js";

export const BLACK: Colour = [16, 0];
export const WHITE: Colour = [231, 15];
export const RED: Colour = [160, 9];
export const QUIET: Colour = [244, 8];
export const FLAG_COLOUR: Colour = [124, 1];

/** By number: a faint dot, then blue, green, red, navy, maroon, teal, black and grey. */
export const NUMBER_COLOURS: readonly Colour[] = [
  [250, 7],
  [21, 12],
  [28, 2],
  RED,
  [18, 4],
  [88, 1],
  [30, 6],
  BLACK,
  [241, 8],
];

/** Each is a pair, laid like a chessboard, so that squares stand apart without grid lines. */
type Chequer = readonly [Colour, Colour];

export const OPEN_BACKGROUND: Chequer = [WHITE, [255, 15]];
export const COVERED_BACKGROUND: Chequer = [
  [249, 7],
  [248, 7],
];
export const COVERED_COLOUR: Colour = [245, 8];
export const CURSOR_BACKGROUND: Colour = [226, 11];
export const SAFE_BACKGROUND: Colour = [83, 10];
export const GUESS_BACKGROUND: Colour = [117, 14];
export const CLUE_BACKGROUND: Colour = [219, 13];
export const MINE_BACKGROUND: Colour = [203, 9];
export const BAR_BACKGROUND: Colour = [24, 4];
export const WON_BACKGROUND: Colour = [28, 2];
export const LOST_BACKGROUND: Colour = [124, 1];

/** The background for each step of risk. */
export const HEAT: readonly Colour[] = [
  [157, 2],
  [193, 6],
  [229, 3],
  [223, 3],
  [216, 13],
  [210, 13],
];

type SignName = "covered" | "zero" | "flag" | "question" | "mine" | "exploded" | "wrong-flag" | "safe";

/** Every state has its own sign, so nothing depends on colour. `arrows` point left, up, down and right. */
export type Signs = Readonly<Record<SignName | "arrows", string>>;

const UNICODE: Signs = {
  covered: "■",
  zero: "·",
  flag: "⚑",
  question: "?",
  mine: "✱",
  exploded: "✹",
  "wrong-flag": "✗",
  safe: "✓",
  arrows: "←↑↓→",
};

const ASCII: Signs = {
  covered: "#",
  zero: ".",
  flag: "F",
  question: "?",
  mine: "*",
  exploded: "@",
  "wrong-flag": "X",
  safe: "o",
  arrows: "<^v>",
};

export function signsOf(capabilities: Capabilities): Signs {
  return capabilities.unicode ? UNICODE : ASCII;
}
