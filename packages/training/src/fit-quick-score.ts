// Fits the shortlist's quick score to the scores that a very wide look-ahead gives. A small network in its place saved
// one what-if in seven, and cost as much.
import type { Model } from "@sweeplab/solver";
import { Lookahead, QUICK_FEATURES, QuickScore } from "@sweeplab/solver/stages";
import { gamesOf, type Player } from "./player.js";
import { Ridge, rowOf } from "./ridge.js";
import { LEARNED } from "./rollouts.js";

const VERY_WIDE = { candidates: 28, margin: 0.18 } as const;
/** A guess that scores further behind the best is dead or hopeless, and would only bend the fit. */
const FAR_BEHIND = 0.12;

function studyOf({ reasoner, counter }: Player, model: Model): () => Float64Array[] {
  const lookahead = new Lookahead(reasoner, { ...LEARNED, ...VERY_WIDE, model });
  const scorer = new QuickScore(counter, model);
  return () => {
    const ranked = lookahead.rank(true);
    return ranked
      .filter(({ score }) => score > ranked[0].score - FAR_BEHIND)
      .map(({ square, risk, asMember, asWall, score }) => {
        scorer.at(square, risk, Math.min(risk, asMember + asWall));
        return rowOf(scorer.values, score);
      });
  };
}

export function fitQuickScore(model: Model, seed: number, games: number): number[] {
  const ridge = new Ridge(QUICK_FEATURES.length);
  let tools: { player: Player; study: () => Float64Array[] } | undefined;
  for (const player of gamesOf(seed, games, { ...LEARNED, model })) {
    if (tools?.player !== player) tools = { player, study: studyOf(player, model) };
    for (let guess = player.playToGuess(); guess !== null; guess = player.playToGuess()) {
      if (guess.stage === "lookahead") ridge.add(tools.study());
      player.open(guess.square);
    }
  }
  return ridge.weights(1e-6);
}
