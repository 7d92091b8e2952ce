// The whole of training. The same settings give the same model, on any number of threads.
import { type Model, readModel, type Weights, writeModel } from "@sweeplab/solver";
import { QUICK_FEATURES, THIRD_PLY_FEATURES } from "@sweeplab/solver/stages";
import type { Collection, Trial } from "./collect.js";
import { fitQuickScore } from "./fit-quick-score.js";
import { fitLookahead, fitThirdPly } from "./fit-scores.js";
import { fitWinChance } from "./fit-win-chance.js";
import { type Lesson, Teacher } from "./lessons.js";

export interface Settings {
  readonly firstSeed: number;
  readonly lastSeed: number;
  /** For each seed. */
  readonly games: number;
  /** Each plays twice as many seeds as the one before. With none, only the chance to win is fitted. */
  readonly generations: number;
}

/** Where training gets its trials, and tells of its progress. */
export interface Workshop {
  collect(collection: Collection): Promise<Trial[]>;
  onStep(model: Model): void;
}

/** These two fits need no trials, and play the first seed's games: so many times those of a collection. */
const QUICK_SCORE_GAMES = 6;
const WIN_CHANCE_GAMES = 200;

/** Passing through its file rounds nothing further, and gives a model its digest. */
function sealed(model: Omit<Model, "digest">): Model {
  return readModel(new TextEncoder().encode(writeModel(model)));
}

/** A model that has learned nothing: it shortlists by risk, and leaves the plain score as it is. */
export function blankModel(name: string): Model {
  return sealed({
    name,
    madeBy: [],
    quickScore: Float64Array.from(QUICK_FEATURES, (feature) =>
      feature === "risk" ? -1 : Number(feature === "refund"),
    ),
    lookahead: new Float64Array(),
    thirdPly: new Float64Array(THIRD_PLY_FEATURES.length),
    winChance: new Float64Array(),
  });
}

function withPart(model: Model, part: keyof Weights, weights: Iterable<number>): Model {
  return sealed({ ...model, [part]: Float64Array.from(weights, (weight) => Number(weight.toFixed(5))) });
}

function lessonsOf(trials: readonly Trial[], model: Model, kind: "forLookahead" | "forThirdPly"): Lesson[] {
  const teacher = new Teacher(model);
  return trials.map((trial) => teacher[kind](trial)).filter((lesson) => lesson.length > 1);
}

/** The third ply learns from the rollouts, the network mostly from the third ply, and the quick score from the network. */
function nextGeneration(before: Model, trials: readonly Trial[], { firstSeed, games }: Settings): Model {
  let model = withPart(before, "thirdPly", fitThirdPly(lessonsOf(trials, before, "forThirdPly")));
  model = withPart(model, "lookahead", fitLookahead(lessonsOf(trials, model, "forLookahead"), model));
  model = withPart(model, "quickScore", fitQuickScore(model, firstSeed, QUICK_SCORE_GAMES * games));
  return withPart(model, "thirdPly", fitThirdPly(lessonsOf(trials, model, "forThirdPly")));
}

export async function train(start: Model, settings: Settings, workshop: Workshop): Promise<Model> {
  const { firstSeed, lastSeed, games, generations } = settings;
  let model = start;
  const finishStep = (next: Model, step: string): void => {
    model = { ...next, madeBy: [...next.madeBy, step] };
    workshop.onStep(model);
  };
  const trials: Trial[] = [];
  for (let generation = 1, first = firstSeed; generation <= generations; generation++) {
    const end =
      firstSeed + Math.ceil(((lastSeed + 1 - firstSeed) * (2 ** generation - 1)) / (2 ** generations - 1));
    const seeds = Array.from({ length: end - first }, (_, at) => first + at);
    for (const found of await Promise.all(seeds.map((seed) => workshop.collect({ model, seed, games }))))
      trials.push(...found);
    finishStep(
      nextGeneration(model, trials, settings),
      `generation ${generation}: ${trials.length} trials, from ${games} games on each of the seeds ${firstSeed} to ${end - 1}`,
    );
    first = end;
  }
  const played = WIN_CHANCE_GAMES * games;
  finishStep(
    withPart(model, "winChance", fitWinChance(model, firstSeed, played)),
    `winChance: ${played} games on seed ${firstSeed}`,
  );
  return model;
}
