// Fits the shortlist's quick score to the scores that a very wide look-ahead gives in Expert games.
import { Dealer, defaultStart, PRESETS } from "@sweeplab/core";
import { LOOKAHEAD, type Model, type SolverOptions } from "@sweeplab/solver";
import { Lookahead, QUICK_FEATURES, QuickScore } from "@sweeplab/solver/stages";
import { Player } from "./player.js";
import { Ridge } from "./ridge.js";

const SEED = 500;
const GAMES = 3000;
const VERY_WIDE: SolverOptions = { ...LOOKAHEAD, candidates: 28, margin: 0.18 };
/** A guess that scores further behind the best is dead or hopeless, and would only bend the fit. */
const FAR_BEHIND = 0.2;

export function fitQuickScore(model: Model): number[] {
  const ridge = new Ridge(QUICK_FEATURES.length);
  const board = PRESETS.expert;
  for (const firstClick of ["safe", "opening"] as const) {
    const start = defaultStart(board, firstClick);
    const dealer = new Dealer({ board, firstClick, start, seed: SEED });
    const player = new Player(dealer.layout(0), { ...LOOKAHEAD, model });
    const lookahead = new Lookahead(player.reasoner, { ...VERY_WIDE, model });
    const scorer = new QuickScore(player.counter, model);
    const study = (): void => {
      const ranked = lookahead.rank(true);
      const rivals = ranked.filter(({ score }) => score > ranked[0].score - FAR_BEHIND);
      ridge.add(
        rivals.map(({ square, risk, asMember, asWall, score }) => {
          scorer.at(square, risk, Math.min(risk, asMember + asWall));
          return Float64Array.of(...scorer.values, score);
        }),
      );
    };
    for (let game = 0; game < GAMES; game++) {
      player.begin(dealer.layout(game));
      player.field.open(...start);
      for (let guess = player.playToGuess(); guess !== null; guess = player.playToGuess()) {
        if (guess.stage === "lookahead") study();
        player.open(guess.square);
      }
    }
  }
  return ridge.weights(0);
}
