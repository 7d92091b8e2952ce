// The whole of training, which is a form of policy iteration. In each round, the model so far plays games and collects
// *trials*: positions in which several rival guesses are played out, to see what each wins (collect.ts). Its three
// scores are then fitted to those. The same settings give the same model, on any number of threads.
import type { Model, Weights } from "@sweeplab/solver";
import { checkedModel } from "./blank-model.js";
import type { CollectJob, Trial } from "./collect.js";
import { fitQuickScore } from "./fit-quick-score.js";
import { fitLookahead, fitThirdPly } from "./fit-scores.js";
import { lookaheadExample, type ScoredTrial, type ScoreJob, thirdPlyExample } from "./score-trials.js";

export interface TrainingSettings {
  readonly firstSeed: number;
  readonly lastSeed: number;
  /** For each seed. */
  readonly games: number;
  /** Each reads four times as many seeds as the one before, and the last reads all. */
  readonly rounds: number;
}

/** Where training has its long tasks done, and tells of its progress. */
export interface TrainingHost {
  collect(job: CollectJob): Promise<Trial[]>;
  scoreTrials(job: ScoreJob): Promise<ScoredTrial[]>;
  onStep(model: Model): void;
}

/** The quick score's fit needs no trials, and plays the first seed's games: so many times `games`. */
const QUICK_SCORE_GAMES = 10;

function withPart(model: Model, part: keyof Weights, weights: Iterable<number>): Model {
  return checkedModel({
    ...model,
    [part]: Float64Array.from(weights, (weight) => Number(weight.toFixed(5))),
  });
}

function withThirdPly(model: Model, scored: readonly ScoredTrial[]): Model {
  return withPart(model, "thirdPly", fitThirdPly(scored.map(thirdPlyExample)));
}

/**
 * The third ply learns from the rollouts, the network mostly from the third ply, and the quick score from the network.
 */
function afterRound(before: Model, scored: readonly ScoredTrial[], settings: TrainingSettings): Model {
  const teacher = withThirdPly(before, scored);
  const examples = scored.map((trial) => lookaheadExample(trial, teacher.thirdPly));
  const model = withPart(teacher, "lookahead", fitLookahead(examples, teacher));
  const games = QUICK_SCORE_GAMES * settings.games;
  return withPart(model, "quickScore", fitQuickScore(model, settings.firstSeed, games));
}

export async function train(start: Model, settings: TrainingSettings, host: TrainingHost): Promise<Model> {
  const { firstSeed, lastSeed, games, rounds } = settings;
  const seeds = Array.from({ length: lastSeed + 1 - firstSeed }, (_, at) => firstSeed + at);
  const trials: Trial[][] = [];
  let model = start;
  const finishStep = (next: Model, step: string): void => {
    model = { ...next, madeBy: [...next.madeBy, step] };
    host.onStep(model);
  };
  const learn = async (name: string, count: number, fit: (scored: ScoredTrial[]) => Model): Promise<void> => {
    const unplayed = seeds.slice(trials.length, count);
    for (const some of await Promise.all(unplayed.map((seed) => host.collect({ model, seed, games }))))
      trials.push(some);
    const found = await Promise.all(trials.map((some) => host.scoreTrials({ model, trials: some })));
    const scored = found.flat();
    const source = `${games} games on each of the seeds ${firstSeed} to ${seeds[count - 1]}`;
    finishStep(fit(scored), `${name}: ${scored.length} trials, from ${source}`);
  };
  for (let round = 1; round <= rounds; round++) {
    const count = Math.ceil(seeds.length / 4 ** (rounds - round));
    await learn(`round ${round}`, count, (scored) => afterRound(model, scored, settings));
  }
  // The third ply reads the other two scores, which the last round has changed.
  await learn("thirdPly", seeds.length, (scored) => withThirdPly(model, scored));
  return model;
}
