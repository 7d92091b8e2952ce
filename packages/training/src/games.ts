import { SelfPlayer } from "@sweeplab/analysis";
import { generateLayout, Random } from "@sweeplab/core";
import type { SolverOptions } from "@sweeplab/solver";
import { randomDeal } from "./boards.js";

/** Setting a player up for a board costs more than a game, so each board is played this many times. */
const GAMES_A_BOARD = 25;

/** A seed's games on many boards, each with its start open. A board keeps its player. */
export function* gamesOf(seed: number, games: number, options: SolverOptions): Generator<SelfPlayer> {
  const random = new Random(seed, 2 ** 40);
  for (let game = 0; game < games; ) {
    const deal = randomDeal(random, seed);
    const player = new SelfPlayer(generateLayout(deal.board, deal), options);
    do {
      player.begin(generateLayout(deal.board, { ...deal, game }));
      player.field.open(...deal.start);
      yield player;
    } while (++game % GAMES_A_BOARD > 0 && game < games);
  }
}
