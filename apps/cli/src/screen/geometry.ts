// Shares the window out between the board and the text around it.
import { clamp, type Size, type Square } from "@sweeplab/core";

/** How many lines each part gets, from the top down. */
export interface Lines {
  readonly header: number;
  readonly labels: number;
  readonly board: number;
  readonly message: number;
  readonly footer: number;
  readonly keys: number;
}

export interface Geometry {
  readonly lines: Lines;
  /** The width of a square in characters. */
  readonly squareWidth: number;
  /** The width of the row labels, or 0 where there is no room for them. */
  readonly labelWidth: number;
  /** How many columns of the board show. */
  readonly cols: number;
  /** The column of characters and the line at which the squares begin. */
  readonly left: number;
  readonly top: number;
  readonly textLeft: number;
  readonly textWidth: number;
}

/** The window height from which each line is shown. Expert fits whole in 24 lines with all of them. */
const SHOWN_FROM = {
  header: [2],
  labels: [10],
  message: [4, 12, 18],
  footer: [9],
  keys: [5, 14],
} as const;

/** The most lines that a board's spare room adds to the message. */
const SPARE_MESSAGE_LINES = 2;
const TEXT_WIDTH = 78;
/** Below this width, squares matter more than row labels. */
const NARROW = 16;

function shareLines(board: Size, height: number): Lines {
  const count = (part: keyof typeof SHOWN_FROM): number =>
    SHOWN_FROM[part].filter((from) => height >= from).length;
  const text = {
    header: count("header"),
    labels: count("labels"),
    message: count("message"),
    footer: count("footer"),
    keys: count("keys"),
  };
  const room = height - Object.values(text).reduce((sum, lines) => sum + lines);
  const rows = Math.min(board.height, room);
  return { ...text, board: rows, message: text.message + Math.min(room - rows, SPARE_MESSAGE_LINES) };
}

export function measure(board: Size, window: Size): Geometry {
  const lines = shareLines(board, window.height);
  const labelWidth = window.width < NARROW ? 0 : String(board.height - 1).length + 1;
  const room = window.width - labelWidth;
  const squareWidth = board.width * 3 <= room ? 3 : Math.min(2, room);
  const cols = Math.min(board.width, Math.floor(room / squareWidth));
  const textWidth = Math.min(window.width, Math.max(TEXT_WIDTH, labelWidth + cols * squareWidth));
  return {
    lines,
    squareWidth,
    labelWidth,
    cols,
    left: labelWidth + Math.floor((room - cols * squareWidth) / 2),
    top: lines.header + lines.labels,
    textLeft: Math.floor((window.width - textWidth) / 2),
    textWidth,
  };
}

/** The least scroll along one axis that keeps `margin` squares in sight on both sides of the cursor. */
export function scroll(first: number, cursor: number, shown: number, total: number, margin: number): number {
  const kept = Math.min(margin, Math.floor((shown - 1) / 2));
  return clamp(clamp(first, cursor + kept - shown + 1, cursor - kept), 0, total - shown);
}

/** The square under a character of the window, if there is one. `corner` is the top left square in sight. */
export function squareUnder(geometry: Geometry, corner: Square, x: number, y: number): Square | null {
  const row = y - geometry.top;
  const col = Math.floor((x - geometry.left) / geometry.squareWidth);
  const inSight = row >= 0 && row < geometry.lines.board && col >= 0 && col < geometry.cols;
  return inSight ? [corner[0] + row, corner[1] + col] : null;
}
