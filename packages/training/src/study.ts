// Turns trials into lessons. Features are worked out here, so trials outlast a change of features or weights.
import { COVERED } from "@sweeplab/core";
import { type Reasoner, settlePosition } from "@sweeplab/inference";
import { DEEP, type Model } from "@sweeplab/solver";
import { Lookahead, ThirdPlyFeatures, twoMoveScore, weightedSum } from "@sweeplab/solver/stages";
import { SEARCH, type Trial } from "./collect.js";
import type { Lesson } from "./lessons.js";

/** A guess of a trial, as one model sees it. */
interface Tried {
  readonly lookahead: Float32Array;
  /** Null where the worths are a search's. `deep` searches there too, and needs no third ply. */
  readonly thirdPly: Float32Array | null;
  readonly plain: number;
  readonly score: number;
  /** What it went on to win, on the scale of a score. */
  readonly result: number;
}

export interface Study {
  readonly tried: readonly Tried[];
  /** The chance to win that a score of 1 stands for. The less it is, the noisier the results, and the less they matter. */
  readonly level: number;
}

/** Wide enough to hold the rivals that an earlier round's model chose. */
const WIDE = { candidates: 24, margin: 0.2 } as const;

/** The look-ahead learns this share from noisy rollouts, and the rest from the third ply's scores. */
const FROM_ROLLOUTS = 0.2;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}

export interface Reading {
  readonly model: Model;
  readonly trials: readonly Trial[];
}

export function study({ model, trials }: Reading): Study[] {
  const options = { ...DEEP, ...WIDE, model };
  let tools: { reasoner: Reasoner; lookahead: Lookahead; thirdPly: ThirdPlyFeatures } | undefined;
  return trials.flatMap((trial) => {
    const squares = Int8Array.from(trial.squares, (sign) => (sign === "?" ? COVERED : Number(sign)));
    const reasoner = settlePosition({ ...trial, squares });
    if (tools?.reasoner !== reasoner) {
      const lookahead = new Lookahead(reasoner, options);
      tools = { reasoner, lookahead, thirdPly: new ThirdPlyFeatures(reasoner, lookahead, options) };
    }
    const { counter, knowledge } = reasoner;
    const { lookahead, thirdPly } = tools;
    const worths = new Map(trial.worths.map(([row, col, worth]) => [knowledge.squareAt(row, col), worth]));
    const level =
      mean([...worths.values()]) / mean([...worths.keys()].map((square) => 1 - counter.riskAt(square)));
    const wasSearched = counter.total.layouts <= SEARCH.layouts;
    const tried = lookahead.rank(true).flatMap((candidate): Tried[] => {
      const { square, outlook, score } = candidate;
      const worth = worths.get(square);
      if (worth === undefined || outlook === null || !(wasSearched || thirdPly.describe(candidate)))
        return [];
      lookahead.features.describeGuess(candidate, outlook);
      return [
        {
          lookahead: Float32Array.from(lookahead.features.values),
          thirdPly: wasSearched ? null : Float32Array.from(thirdPly.values),
          plain: twoMoveScore(candidate, outlook),
          score,
          result: worth / level,
        },
      ];
    });
    return tried.length > 1 ? [{ tried, level }] : [];
  });
}

/** The third ply corrects the look-ahead's score. */
export function forThirdPly({ tried, level }: Study): Lesson {
  const rivals = tried.flatMap(({ thirdPly, score, result }) =>
    thirdPly ? [{ values: thirdPly, target: result - score }] : [],
  );
  return { rivals, weight: level };
}

/** The look-ahead corrects the plain score. `weights` are the third ply's, as fitted to these same studies. */
export function forLookahead({ tried, level }: Study, weights: Float64Array): Lesson {
  const rivals = tried.map(({ lookahead, thirdPly, plain, score, result }) => {
    const taught = thirdPly ? score + weightedSum(weights, thirdPly) : result;
    return { values: lookahead, target: taught + FROM_ROLLOUTS * (result - taught) - plain };
  });
  return { rivals, weight: level };
}
