// The whole of training. The same settings give the same model, on any number of threads.
import type { Model, Weights } from "@sweeplab/solver";
import { sealed } from "./blank-model.js";
import type { Collection, Trial } from "./collect.js";
import { fitQuickScore } from "./fit-quick-score.js";
import { fitLookahead, fitThirdPly } from "./fit-scores.js";
import { fitWinChance } from "./fit-win-chance.js";
import { forLookahead, forThirdPly, type Reading, type Study } from "./study.js";

export interface Settings {
  readonly firstSeed: number;
  readonly lastSeed: number;
  /** For each seed. */
  readonly games: number;
  /** Each reads four times as many seeds as the one before, and the last reads all. */
  readonly rounds: number;
}

/** Where training has its long tasks done, and tells of its progress. */
export interface Workshop {
  collect(collection: Collection): Promise<Trial[]>;
  study(reading: Reading): Promise<Study[]>;
  onStep(model: Model): void;
}

/** These two fits need no trials, and play the first seed's games: so many times those of a collection. */
const QUICK_SCORE_GAMES = 10;
const WIN_CHANCE_GAMES = 200;

function withPart(model: Model, part: keyof Weights, weights: Iterable<number>): Model {
  return sealed({ ...model, [part]: Float64Array.from(weights, (weight) => Number(weight.toFixed(5))) });
}

function withThirdPly(model: Model, studies: readonly Study[]): Model {
  return withPart(model, "thirdPly", fitThirdPly(studies.map(forThirdPly)));
}

/** The third ply learns from the rollouts, the network mostly from the third ply, and the quick score from the network. */
function afterRound(before: Model, studies: readonly Study[], { firstSeed, games }: Settings): Model {
  const teacher = withThirdPly(before, studies);
  const lessons = studies.map((studied) => forLookahead(studied, teacher.thirdPly));
  const model = withPart(teacher, "lookahead", fitLookahead(lessons, teacher));
  return withPart(model, "quickScore", fitQuickScore(model, firstSeed, QUICK_SCORE_GAMES * games));
}

export async function train(start: Model, settings: Settings, workshop: Workshop): Promise<Model> {
  const { firstSeed, lastSeed, games, rounds } = settings;
  const seeds = Array.from({ length: lastSeed + 1 - firstSeed }, (_, at) => firstSeed + at);
  const trials: Trial[][] = [];
  let model = start;
  const finishStep = (next: Model, step: string): void => {
    model = { ...next, madeBy: [...next.madeBy, step] };
    workshop.onStep(model);
  };
  const learn = async (name: string, count: number, fit: (studies: Study[]) => Model): Promise<void> => {
    const unplayed = seeds.slice(trials.length, count);
    for (const some of await Promise.all(unplayed.map((seed) => workshop.collect({ model, seed, games }))))
      trials.push(some);
    const found = await Promise.all(trials.map((some) => workshop.study({ model, trials: some })));
    const studies = found.flat();
    const source = `${games} games on each of the seeds ${firstSeed} to ${seeds[count - 1]}`;
    finishStep(fit(studies), `${name}: ${studies.length} trials, from ${source}`);
  };
  for (let round = 1; round <= rounds; round++) {
    const count = Math.ceil(seeds.length / 4 ** (rounds - round));
    await learn(`round ${round}`, count, (studies) => afterRound(model, studies, settings));
  }
  // The third ply reads the other two scores, which the last round has changed.
  await learn("thirdPly", seeds.length, (studies) => withThirdPly(model, studies));
  const played = WIN_CHANCE_GAMES * games;
  finishStep(
    withPart(model, "winChance", fitWinChance(model, firstSeed, played)),
    `winChance: ${played} games on seed ${firstSeed}`,
  );
  return model;
}
