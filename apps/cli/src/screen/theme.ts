// The board brings its own background colour, so that the usual number colours read on dark and light terminals alike.
import type { Capabilities, TerminalColour } from "./frame.js";

export const BLACK: TerminalColour = [16, 0];
export const WHITE: TerminalColour = [231, 15];
export const RED: TerminalColour = [160, 9];
export const QUIET: TerminalColour = [244, 8];
export const FLAG_COLOUR: TerminalColour = [124, 1];

/** By number: a faint dot, then blue, green, red, navy, maroon, teal, black and grey. */
export const NUMBER_COLOURS: readonly TerminalColour[] = [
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
type Chequer = readonly [TerminalColour, TerminalColour];

export const OPEN_BACKGROUND: Chequer = [WHITE, [255, 15]];
export const COVERED_BACKGROUND: Chequer = [
  [249, 7],
  [248, 7],
];
export const COVERED_COLOUR: TerminalColour = [245, 8];
export const CURSOR_BACKGROUND: TerminalColour = [226, 11];
export const SAFE_BACKGROUND: TerminalColour = [83, 10];
export const GUESS_BACKGROUND: TerminalColour = [117, 14];
export const CLUE_BACKGROUND: TerminalColour = [219, 13];
export const MINE_BACKGROUND: TerminalColour = [203, 9];
export const BAR_BACKGROUND: TerminalColour = [24, 4];
export const WON_BACKGROUND: TerminalColour = [28, 2];
export const LOST_BACKGROUND: TerminalColour = [124, 1];

/** The background for each step of risk. */
export const HEAT: readonly TerminalColour[] = [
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
