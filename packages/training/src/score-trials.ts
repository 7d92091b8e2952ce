// Turns trials into examples. Features are worked out here and not stored, so trials
// outlast a change of features or weights.
import { COVERED } from "@sweeplab/core";
import { settlePosition } from "@sweeplab/inference";
import { DEEP, type Model, type SolverOptions } from "@sweeplab/solver";
import { Lookahead, ThirdPlyFeatures, twoMoveScore, weightedSum } from "@sweeplab/solver/stages";
import { SEARCH, type Trial } from "./collect.js";
import type { Example } from "./examples.js";

/** A guess of a trial, with the features and scores that one model gives it. */
interface ScoredGuess {
  readonly lookahead: Float32Array;
  /** Null where the trial was searched. `deep` searches there too, and needs no third ply. */
  readonly thirdPly: Float32Array | null;
  /** Its score without the network's correction, and with it. */
  readonly twoMove: number;
  readonly score: number;
  /** What it went on to win, on the scale of a score. */
  readonly result: number;
}

export interface ScoredTrial {
  readonly guesses: readonly ScoredGuess[];
  /**
   * The chance to win that a score of 1 stands for. The less it is, the noisier the results, and the less they matter.
   */
  readonly scale: number;
}

export interface ScoreJob {
  readonly model: Model;
  readonly trials: readonly Trial[];
}

/** Wide enough to hold the rivals that an earlier round's model chose. */
const WIDE = { candidates: 24, margin: 0.2 } as const;

/** The look-ahead learns this share from noisy rollouts, and the rest from the third ply's scores. */
const FROM_ROLLOUTS = 0.2;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}

function scoreTrial(trial: Trial, options: SolverOptions): ScoredTrial {
  const squares = Int8Array.from(trial.squares, (sign) => (sign === "?" ? COVERED : Number(sign)));
  const reasoner = settlePosition({ ...trial, squares });
  const { counter, knowledge } = reasoner;
  const lookahead = new Lookahead(reasoner, options);
  const thirdPly = new ThirdPlyFeatures(reasoner, lookahead);
  const worths = new Map(trial.worths.map(([row, col, worth]) => [knowledge.squareAt(row, col), worth]));
  const safeties = [...worths.keys()].map((square) => 1 - counter.riskAt(square));
  const scale = mean([...worths.values()]) / mean(safeties);
  const wasSearched = counter.total.layouts <= SEARCH.layouts;
  const guesses: ScoredGuess[] = [];
  const rivals = lookahead.rank(true).filter(({ square }) => worths.has(square));
  const described = wasSearched ? [] : thirdPly.describe(rivals);
  for (const [at, candidate] of rivals.entries()) {
    const { square, outlook, score } = candidate;
    if (outlook === null) continue;
    const values = described[at] ?? null;
    if (!wasSearched && values === null) continue;
    lookahead.features.describeGuess(candidate, outlook);
    guesses.push({
      lookahead: Float32Array.from(lookahead.features.values),
      thirdPly: values && Float32Array.from(values),
      twoMove: twoMoveScore(candidate, outlook),
      score,
      result: (worths.get(square) as number) / scale,
    });
  }
  return { guesses, scale };
}

/** The trials in which the model scores two guesses or more, which is the least that can be compared. */
export function scoreTrials({ model, trials }: ScoreJob): ScoredTrial[] {
  const options = { ...DEEP, ...WIDE, model };
  return trials.map((trial) => scoreTrial(trial, options)).filter(({ guesses }) => guesses.length > 1);
}

/** The third ply learns to correct the look-ahead's score. */
export function thirdPlyExample({ guesses, scale }: ScoredTrial): Example {
  const samples = guesses.flatMap(({ thirdPly, score, result }) =>
    thirdPly ? [{ values: thirdPly, target: result - score }] : [],
  );
  return { samples, weight: scale };
}

/**
 * The look-ahead's network learns to correct the two-move score, mostly by distillation from the third ply.
 * `weights` are the third ply's, as fitted to these same trials.
 */
export function lookaheadExample({ guesses, scale }: ScoredTrial, weights: Float64Array): Example {
  const samples = guesses.map(({ lookahead, thirdPly, twoMove, score, result }) => {
    const taught = thirdPly ? score + weightedSum(weights, thirdPly) : result;
    return { values: lookahead, target: taught + FROM_ROLLOUTS * (result - taught) - twoMove };
  });
  return { samples, weight: scale };
}
