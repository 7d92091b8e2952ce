import { assert } from "./assert.js";
import type { Board, Layout, Square } from "./board.js";
import { checkBoard, checkSquare } from "./check-board.js";
import { InputError } from "./errors.js";
import { defaultStart, type FirstClick, protectedSquares } from "./first-click.js";
import { Random } from "./random.js";

/** Everything that fixes an endless, numbered series of layouts. */
export interface Deal {
  readonly board: Board;
  readonly firstClick: FirstClick;
  readonly start: Square;
  readonly seed: number;
  /** Whether deduction alone clears every layout from the start. An ordinary deal has no such key. */
  readonly noGuess?: boolean;
}

export type DealOptions = Partial<Omit<Deal, "board">>;

export interface LayoutOptions extends Omit<DealOptions, "noGuess"> {
  /** The layout's index in its series. */
  readonly game?: number;
}

/** The deal that some options choose, with the defaults for the rest. */
export function dealOf({ width, height, mines }: Board, options: DealOptions = {}): Deal {
  const board = { width, height, mines };
  const { firstClick = "safe", start = defaultStart(board, firstClick), seed = 1 } = options;
  // A start that may be a mine would be a guess, so a no-guess deal protects it whatever the rule.
  const deal: Deal = options.noGuess
    ? { board, firstClick: firstClick === "any" ? "safe" : firstClick, start, seed, noGuess: true }
    : { board, firstClick, start, seed };
  checkDeal(deal);
  return deal;
}

/** Refuses a deal that cannot be made, before any memory is taken for it. */
export function checkDeal({ board, firstClick, start }: Deal): void {
  checkBoard(board);
  checkSquare(board, start[0], start[1]);
  const room = board.width * board.height - protectedSquares(board, firstClick, start).length;
  if (board.mines > room) {
    throw new InputError(
      "mines-do-not-fit",
      { mines: board.mines, most: room },
      `${board.mines} mines do not fit: with the first-click rule "${firstClick}" at ${start[0]},${start[1]}, ` +
        `a ${board.width}x${board.height} board holds at most ${room}.`,
      "Use fewer mines or a larger board.",
    );
  }
}

/**
 * Makes the layouts of an ordinary deal, in any order, without allocating.
 * Its hot method is an arrow function, for speed: see "Hot code" in docs/architecture.md.
 */
export class Dealer {
  private readonly seed: number;
  private readonly random = new Random(0);
  private readonly skipped: readonly number[];
  private readonly lastSkipped: number;
  private readonly current: Layout;

  constructor(deal: Deal) {
    assert(() => !deal.noGuess, "a no-guess deal is dealt by the dealer that `dealerFor` gives");
    checkDeal(deal);
    const { width, height, mines } = deal.board;
    this.seed = deal.seed;
    this.skipped = protectedSquares(deal.board, deal.firstClick, deal.start);
    this.lastSkipped = this.skipped.at(-1) ?? 0;
    this.current = { width, height, mines, mined: new Uint8Array(width * height) };
  }

  /**
   * The layout of one game. The next call overwrites it.
   * Floyd's sampling makes every set of squares equally likely, with one pick a mine at any density.
   */
  readonly layout = (game: number): Layout => {
    const { mined, mines } = this.current;
    const allowed = mined.length - this.skipped.length;
    this.random.restart(this.seed, game);
    mined.fill(0);
    for (let last = allowed - mines; last < allowed; last++) {
      const pick = this.allowedSquare(this.random.below(last + 1));
      mined[mined[pick] === 0 ? pick : this.allowedSquare(last)] = 1;
    }
    return this.current;
  };

  /** The square that has `rank` unprotected squares before it. */
  private allowedSquare(rank: number): number {
    const skipped = this.skipped;
    // Most squares lie past all the protected ones.
    if (rank >= this.lastSkipped) return rank + skipped.length;
    let square = rank;
    for (let i = 0; i < skipped.length && skipped[i] <= square; i++) square++;
    return square;
  }
}

/** One seeded layout, uniform over those that the first-click rule allows. */
export function generateLayout(board: Board, options: LayoutOptions = {}): Layout {
  return new Dealer(dealOf(board, options)).layout(options.game ?? 0);
}
