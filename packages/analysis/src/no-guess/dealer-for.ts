import { type Deal, Dealer, type Layout } from "@sweeplab/core";
import { NoGuessDealer } from "./generate.js";

export interface AnyDealer {
  /** The layout of one game. The next call may overwrite it. */
  layout(game: number): Layout;
}

/**
 * The dealer of any deal, ordinary or no-guess. It refuses a deal whose mines do not fit. Whether a no-guess layout can
 * be found is known only by looking for it, so there `layout` too may throw an `InputError`.
 */
export function dealerFor(deal: Deal): AnyDealer {
  return deal.noGuess ? new NoGuessDealer(deal) : new Dealer(deal);
}
