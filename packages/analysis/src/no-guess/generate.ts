// Generates layouts that need no guess, by rejection sampling and then repair.
//
// It draws ordinary layouts, and plays each from the start square by a fixed set of rules. The first that those rules
// clear is the answer. On a dense or large board hardly any would pass, so after some draws each layout is repaired
// first: mines are moved away from where the rules get stuck (see repair.ts).
//
// A seed must give the same layout in every release. So nothing in this folder may change what it draws from the
// random stream, or in what order.
import {
  type Board,
  boardName,
  checkDeal,
  type Deal,
  Dealer,
  dealOf,
  InputError,
  type Layout,
  type LayoutOptions,
  Random,
  type Square,
} from "@sweeplab/core";
import { FixedRules } from "./fixed-rules.js";
import { Repair } from "./repair.js";

/**
 * Draws stop at whichever comes first. About one Expert layout in thirty passes, so repair is left to
 * denser and larger boards. Layouts depend on both numbers, so they must never change.
 */
const MOST_DRAWS = 1000;
const MOST_SQUARES_DRAWN = 500_000;

/** A seed of 53 random bits: the top 21 of one word, and then a whole word. */
function drawSeed(random: Random): number {
  return (random.word() >>> 11) * 2 ** 32 + (random.word() >>> 0);
}

/** Makes the layouts of a no-guess deal, in any order. */
export class NoGuessDealer {
  private readonly rules: FixedRules;

  constructor(private readonly deal: Deal) {
    checkDeal(deal);
    this.rules = new FixedRules(deal.board);
  }

  /** The layout of one game, which carries its start. Throws an `InputError` where none is found within a fixed amount of work. */
  layout(game: number): Layout & { readonly start: Square } {
    const { board, firstClick, start, seed } = this.deal;
    const { rules } = this;
    const random = new Random(seed, game);
    const startSquare = start[0] * board.width + start[1];
    const draws = Math.min(MOST_DRAWS, Math.floor(MOST_SQUARES_DRAWN / (board.width * board.height)));
    const dealer = new Dealer({ board, firstClick, start, seed: drawSeed(random) });
    const repair = new Repair(rules, startSquare, random);
    for (let draw = 0; !repair.exhausted; draw++) {
      const layout = dealer.layout(draw);
      if (draw >= draws && !repair.mend(layout)) continue;
      // A repaired layout takes the same test as a drawn one, so the promise rests on this test alone.
      rules.begin(layout, startSquare);
      if (rules.cleared) return { ...layout, start };
    }
    const text = `Found no ${boardName(board)} layout that can be cleared from ${start} without a guess.`;
    throw new InputError("no-guess-not-found", board, text, "Use fewer mines or a larger board.");
  }
}

/**
 * One seeded layout that deduction alone clears from the start square, which it carries. The same arguments give the same
 * layout in every release. Throws an `InputError` where none is found within a fixed amount of work.
 */
export function generateNoGuessLayout(
  board: Board,
  options: LayoutOptions = {},
): Layout & { readonly start: Square } {
  return new NoGuessDealer(dealOf(board, { ...options, noGuess: true })).layout(options.game ?? 0);
}
