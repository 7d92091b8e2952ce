import { HIDDEN_EMPTY, type MineMap, OPEN_EMPTY } from "../mine-map.js";
import type { WorkList } from "./fill.js";

/** One recursive fill. What its calls share lives here, which keeps their frames small. */
class Descent {
  opened = 0;
  deepest = 0;
  private readonly width: number;
  private readonly height: number;
  private readonly squares: Int8Array;

  constructor(
    map: MineMap,
    /** Every square uncovered so far, for `undo`. Copying the board first would cost far more. */
    private readonly trail: Int32Array,
  ) {
    this.width = map.width;
    this.height = map.height;
    this.squares = map.squares;
  }

  openEmpty(row: number, col: number, depth: number): void {
    const { width, squares } = this;
    if (depth > this.deepest) this.deepest = depth;
    squares[row * width + col] = OPEN_EMPTY;
    this.trail[this.opened++] = row * width + col;
    const bottom = row < this.height - 1 ? row + 1 : row;
    const left = col > 0 ? col - 1 : col;
    const right = col < width - 1 ? col + 1 : col;
    for (let r = row > 0 ? row - 1 : row; r <= bottom; r++) {
      for (let c = left; c <= right; c++) {
        const value = squares[r * width + c];
        if (value > 0) continue;
        if (value === HIDDEN_EMPTY) {
          this.openEmpty(r, c, depth + 1);
        } else {
          squares[r * width + c] = -value;
          this.trail[this.opened++] = r * width + c;
        }
      }
    }
  }

  undo(): void {
    const squares = this.squares;
    for (const at of this.trail.subarray(0, this.opened)) {
      squares[at] = squares[at] === OPEN_EMPTY ? HIDDEN_EMPTY : -squares[at];
    }
  }
}

/** The lab's fill: each empty square calls for its neighbours, so a large opening ends the call stack. */
export function fillRecursively(map: MineMap, row: number, col: number, work: WorkList): number {
  const descent = new Descent(map, work.reserve(map.squares.length));
  try {
    descent.openEmpty(row, col, 1);
  } catch (cause) {
    // Engines name the error differently, but running out of stack is all that can go wrong in there.
    descent.undo();
    const message =
      `The recursive fill ran out of call stack ${descent.deepest} calls deep, and the board is unchanged. ` +
      'Use the iterative fill, "stack", which opens a board of any size.';
    throw Object.assign(new RangeError(message, { cause }), {
      code: "out-of-stack",
      data: { depth: descent.deepest },
    });
  }
  work.peak = descent.deepest;
  return descent.opened;
}
