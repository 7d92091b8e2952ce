import { clamp, type Size, type Square } from "@sweeplab/core";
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

/** The cursor, and the part of the board that is in sight around it. */
export class Camera {
  cursor: Square;
  private readonly board: Size;
  private margin = MARGIN;
  /** As last drawn, which is what a click aims at. */
  private view: Viewport | null = null;

  constructor(board: Size, cursor: Square) {
    this.board = board;
    this.cursor = cursor;
  }

  moveTo([row, col]: Square): void {
    this.cursor = [clamp(row, 0, this.board.height - 1), clamp(col, 0, this.board.width - 1)];
    this.margin = MARGIN;
  }

  /** Says whether the key is one that moves. */
  press(key: string): boolean {
    const page = this.view?.lines.board ?? 1;
    const moves = [...MOVES, [page, 0, "PAGE_DOWN"] as const, [-page, 0, "PAGE_UP"] as const];
    const move = moves.find(([, , ...keys]) => keys.some((name) => name === key));
    if (move) this.moveTo([this.cursor[0] + move[0], this.cursor[1] + move[1]]);
    return move !== undefined;
  }

  /** Moves to the square under the mouse, and says whether there is one. The board stays still under it. */
  pointAt(x: number, y: number): boolean {
    const square = this.view && squareUnder(this.view, this.view.corner, x, y);
    if (square === null) return false;
    this.cursor = square;
    this.margin = 0;
    return true;
  }

  /** Scrolls as far as the cursor needs in a window of this size. */
  follow(window: Size): Viewport {
    const { board, cursor, margin } = this;
    const geometry = measure(board, window);
    const [top, left] = this.view?.corner ?? [0, 0];
    const corner: Square = [
      scroll(top, cursor[0], geometry.lines.board, board.height, margin),
      scroll(left, cursor[1], geometry.cols, board.width, margin),
    ];
    this.view = { ...geometry, window, corner };
    return this.view;
  }
}
