import { MAX_SQUARES } from "./layout-list.js";

// A move is one integer. From the top, it holds in how many layouts its square is safe, three bits that break ties, and
// the square's index. So of two moves, the greater integer is the one to try first.
const SAFE_SHIFT = 11;
export const TIE_SHIFT = 8;
export const BEST_TIE = 7;

/** The most layouts whose number fits in a move. */
export const MAX_LAYOUTS: number = 2 ** (31 - SAFE_SHIFT) - 1;

export function moveOf(index: number, safeLayouts: number): number {
  return (safeLayouts << SAFE_SHIFT) | index;
}

export function indexOf(move: number): number {
  return move & (MAX_SQUARES - 1);
}

export function safeLayoutsOf(move: number): number {
  return move >> SAFE_SHIFT;
}

/**
 * A set of layouts that no safe square tells apart, so that the player must guess. The splitter reuses these objects.
 */
export class Subgame {
  /** Its layouts are those from `first` up to, but not including, `end` in the splitter's `order`. */
  first = 0;
  end = 0;
  /** It cannot win more layouts than this. */
  upperBound = 0;
  /** The moves that are yet to be tried, in no order. At first they are all its living squares. */
  readonly moves: Int32Array = new Int32Array(MAX_SQUARES);
  moveCount = 0;
  /** A bit for each word of a layout's row that holds one of those squares. The other words need not be read again. */
  livingWords = 0;
  /** The two halves of its key in the transposition table. */
  hash = 0;
  check = 0;

  get size(): number {
    return this.end - this.first;
  }

  /** Removes the move to try next, and returns it. */
  takeSafest(): number {
    const { moves, moveCount } = this;
    let safest = 0;
    for (let m = 1; m < moveCount; m++) if (moves[m] > moves[safest]) safest = m;
    const move = moves[safest];
    moves[safest] = moves[--this.moveCount];
    return move;
  }
}
