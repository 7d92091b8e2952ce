// Turns trials into what a fit reads. Features are worked out here, so trials outlast a change of features or weights.
import { COVERED } from "@sweeplab/core";
import { type Reasoner, settlePosition } from "@sweeplab/inference";
import { DEEP, type Model, type SolverOptions } from "@sweeplab/solver";
import {
  type Candidate,
  Lookahead,
  ThirdPlyFeatures,
  twoMoveScore,
  weightedSum,
} from "@sweeplab/solver/stages";
import type { Trial } from "./collect.js";

export interface Rival {
  readonly values: Float32Array;
  /** What the fit should add to the rival's score. Only its difference from the other rivals' means anything. */
  target: number;
}

/** The rivals of one position. */
export type Lesson = readonly Rival[];

/** The look-ahead learns this share from the noisy rollouts, and the rest from the third ply's scores. */
const FROM_ROLLOUTS = 0.2;
/** In one position of this many, the guesses that were not tried keep their scores, lest the network forget them. */
const REMINDER_EVERY = 4;

interface Tried {
  readonly candidate: Candidate;
  readonly values: Float32Array;
  /** What it went on to win, on the scale of a score. */
  readonly result: number;
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}

export class Teacher {
  private tools: { reasoner: Reasoner; lookahead: Lookahead; features: ThirdPlyFeatures } | null = null;
  private readonly options: SolverOptions;
  private lessons = 0;

  constructor(model: Model) {
    this.options = { ...DEEP, model };
  }

  forThirdPly(trial: Trial): Lesson {
    return this.study(trial).tried.map(({ candidate, values, result }) => ({
      values,
      target: result - candidate.score,
    }));
  }

  forLookahead(trial: Trial): Lesson {
    const { tried, others, lookahead } = this.study(trial);
    const rival = (candidate: Candidate, change: number): Rival[] => {
      if (candidate.outlook === null || candidate.outlook.numbers === 1) return [];
      lookahead.features.describeGuess(candidate, candidate.outlook);
      const values = Float32Array.from(lookahead.features.values);
      return [{ values, target: candidate.score + change - twoMoveScore(candidate, candidate.outlook) }];
    };
    if (tried.length === 0) return [];
    const changes = tried.map(
      ({ candidate, values, result }) =>
        (1 - FROM_ROLLOUTS) * weightedSum(this.options.model.thirdPly, values) +
        FROM_ROLLOUTS * (result - candidate.score),
    );
    return [
      ...tried.flatMap(({ candidate }, at) => rival(candidate, changes[at] - mean(changes))),
      ...(this.lessons++ % REMINDER_EVERY === 0 ? others.flatMap((candidate) => rival(candidate, 0)) : []),
    ];
  }

  private study(trial: Trial): { tried: Tried[]; others: Candidate[]; lookahead: Lookahead } {
    const squares = Int8Array.from(trial.squares, (sign) => (sign === "?" ? COVERED : Number(sign)));
    const reasoner = settlePosition({ ...trial, squares });
    const { counter, knowledge } = reasoner;
    if (this.tools?.reasoner !== reasoner) {
      const lookahead = new Lookahead(reasoner, this.options);
      this.tools = { reasoner, lookahead, features: new ThirdPlyFeatures(reasoner, lookahead, this.options) };
    }
    const { lookahead, features } = this.tools;
    const safeties = trial.worths.map(([row, col]) => 1 - counter.riskAt(knowledge.squareAt(row, col)));
    const scale = mean(safeties) / mean(trial.worths.map(([, , worth]) => worth));
    const worths = new Map(trial.worths.map(([row, col, worth]) => [knowledge.squareAt(row, col), worth]));
    const tried: Tried[] = [];
    const others: Candidate[] = [];
    for (const candidate of lookahead.rank(true)) {
      const worth = worths.get(candidate.square);
      if (worth === undefined || !features.describe(candidate)) others.push(candidate);
      else tried.push({ candidate, values: Float32Array.from(features.values), result: scale * worth });
    }
    return { tried, others, lookahead };
  }
}
