import type { Size, Square } from "@sweeplab/core";
import type { Viewport } from "./draw.js";
import { measure, scroll, squareUnder } from "./geometry.js";

/** How many squares stay in sight beyond the cursor: enough to read the clues around it. */
const MARGIN = 2;
const WHEEL_STEP = 3;
const EDGE = Number.POSITIVE_INFINITY;

/** Rows down and columns right, and the keys that go there. */
const MOVES: readonly (readonly [rows: number, cols: number, ...keys: string[]])[] = [
  [0, -1, "LEFT", "h"],
  [1, 0, "DOWN", "j"],
  [-1, 0, "UP", "k"],
  [0, 1, "RIGHT", "l"],
  [0, -EDGE, "SHIFT_LEFT", "H", "HOME", "0"],
  [EDGE, 0, "SHIFT_DOWN", "J", "G"],
  [-EDGE, 0, "SHIFT_UP", "K", "g"],
  [0, EDGE, "SHIFT_RIGHT", "L", "END", "$"],
  [WHEEL_STEP, 0, "WHEEL_DOWN"],
  [-WHEEL_STEP, 0, "WHEEL_UP"],
  [0, WHEEL_STEP, "SHIFT_WHEEL_DOWN"],
  [0, -WHEEL_STEP, "SHIFT_WHEEL_UP"],
];

/** The part of the board that is in sight, which follows a cursor. */
export class Camera {
  /** As last drawn, which is what a click aims at. */
  private view: Viewport | null = null;
  /** The square that the mouse last chose. While the cursor stays on it, the board stays still under the mouse. */
  private pointed: Square | null = null;

  /** Where a key sends the cursor, which may be past an edge. Null if it is no key that moves. */
  targetOf(key: string, [row, col]: Square): Square | null {
    const page = this.view?.lines.board ?? 1;
    const moves = [...MOVES, [page, 0, "PAGE_DOWN"] as const, [-page, 0, "PAGE_UP"] as const];
    const move = moves.find(([, , ...keys]) => keys.some((name) => name === key));
    return move ? [row + move[0], col + move[1]] : null;
  }

  /** The square under the mouse, if there is one. */
  pointAt(x: number, y: number): Square | null {
    this.pointed = this.view && squareUnder(this.view, this.view.corner, x, y);
    return this.pointed;
  }

  /** Scrolls as far as the cursor needs in a window of this size. */
  follow(board: Size, cursor: Square, window: Size): Viewport {
    const geometry = measure(board, window);
    const margin = String(cursor) === String(this.pointed) ? 0 : MARGIN;
    const [top, left] = this.view?.corner ?? [0, 0];
    const corner: Square = [
      scroll(top, cursor[0], geometry.lines.board, board.height, margin),
      scroll(left, cursor[1], geometry.cols, board.width, margin),
    ];
    this.view = { ...geometry, window, corner };
    return this.view;
  }
}
