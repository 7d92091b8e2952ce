// Fits the shortlist's quick score to the scores that a very wide look-ahead gives. A small network in its place saved
// one what-if in seven, and cost as much.
import type { Model } from "@sweeplab/solver";
import { type Candidate, Lookahead, QUICK_FEATURES, QuickScore } from "@sweeplab/solver/stages";
import type { Sample } from "./examples.js";
import { gamesOf } from "./games.js";
import { Ridge } from "./ridge.js";
import { LEARNED } from "./rollouts.js";

const VERY_WIDE = { candidates: 28, margin: 0.18 } as const;
/** A guess that scores further behind the best is dead or hopeless, and would only bend the fit. */
const FAR_BEHIND = 0.12;

export function fitQuickScore(model: Model, seed: number, games: number): number[] {
  const ridge = new Ridge(QUICK_FEATURES.length);
  for (const player of gamesOf(seed, games, { ...LEARNED, model })) {
    const lookahead = new Lookahead(player.reasoner, { ...LEARNED, ...VERY_WIDE, model });
    const scorer = new QuickScore(player.counter, model);
    const sampleOf = ({ square, risk, sunkRisk, score }: Candidate): Sample => {
      scorer.at(square, risk, sunkRisk);
      return { values: scorer.values.slice(), target: score };
    };
    for (let guess = player.playToGuess(); guess !== null; guess = player.playToGuess()) {
      if (guess.stage === "lookahead") {
        const ranked = lookahead.rank(true);
        const contenders = ranked.filter(({ score }) => score > ranked[0].score - FAR_BEHIND);
        ridge.add({ samples: contenders.map(sampleOf), weight: 1 });
      }
      player.open(guess.square);
    }
  }
  // There are few features and many rows, so the penalty need only keep the equations solvable.
  return ridge.weights(1e-6);
}
